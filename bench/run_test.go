package bench_test

import (
	"os"
	"os/exec"
	"regexp"
	"testing"

	"pgregory.net/rapid"

	"github.com/solvebench/solvebench/bench"
	"github.com/solvebench/solvebench/props"
)

const isSubject = "SOLVEBENCH_TEST_SUBJECT"

// BenchmarkDoubling is the subject of the test below.
func BenchmarkDoubling(b *testing.B) {
	if os.Getenv(isSubject) == "" {
		b.Skip("only a test runs this")
	}

	bench.Run(b, props.From("double", rapid.IntRange(0, 99), func(n int) int { return 2 * n }).
		With("sum", func(n int) int { return n + n }).
		With("square", func(n int) int { return n * n }))
}

func TestOnlyARightFunctionGetsATime(t *testing.T) {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}

	cmd := exec.Command(self, "-test.run=^$", "-test.bench=Doubling", "-test.benchtime=1x")
	cmd.Dir, cmd.Env = t.TempDir(), append(os.Environ(), isSubject+"=1")
	out, err := cmd.CombinedOutput()

	for pattern, want := range map[string]bool{`solver=sum.* ns/op`: true, `WRONG: square on double`: true, `solver=square.* ns/op`: false} {
		if regexp.MustCompile(pattern).Match(out) != want || err == nil {
			t.Errorf("want a failure, and %v for %s in:\n%s", want, pattern, out)
		}
	}
}
