package gen_test

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/solvebench/solvebench/gen"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/testenv"
	"github.com/solvebench/solvebench/internal/testenv/builtin"
)

var pin = flag.Bool("pin", false, "write the hashes of the shapes to testdata")

// A shape's bytes are a promise: records and bug reports name inputs by shape, size
// and seed. Use -pin only to add a shape.
func TestShapesKeepTheirBytes(t *testing.T) {
	for _, p := range builtin.Problems(t).Wholes() {
		var got strings.Builder
		for _, shape := range p.Shapes {
			hash := sha256.New()
			for _, size := range append([]int{shape.Min, max(shape.Min, shape.Full)}, shape.Wide[:min(2, len(shape.Wide))]...) {
				for seed := range uint64(3) {
					hash.Write(problem.Generate(shape, size, seed).Text)
				}
			}
			fmt.Fprintf(&got, "%s %x\n", shape.Name, hash.Sum(nil)[:8])
		}
		path := filepath.Join("testdata", p.Name+".txt")
		if *pin {
			if err := os.WriteFile(path, []byte(got.String()), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if want, err := os.ReadFile(path); err != nil || !problem.SameAnswer(got.String(), string(want)) {
			t.Errorf("%s: got\n%swant\n%s(error: %v)", p.Name, &got, want, err)
		}
	}
}

func answerOf(t *testing.T, p *problem.Problem, instance problem.Instance) string {
	answer, err := instance.Solve(p.SolverIndex(instance.Default()))
	if err != nil {
		t.Fatalf("%v on:\n%s", err, instance.Text())
	}
	return answer.String()
}

// mayStray reports whether a case is from a shape that is bound by a looser load than the
// judge's. Such a case has its answer, by which a check knows to draw again.
func mayStray(p *problem.Problem, c problem.Case) bool {
	loose := []string{"puzzle", "sparse", "hub", "grid", "limits", "weave", "star"}
	return strings.HasPrefix(p.Name, "caves") && slices.Contains(loose, c.Shape) && c.Size > 3 && c.Want.Known
}

func TestRandomCasesAreInRangeAndSeldomTrivial(t *testing.T) {
	for _, p := range builtin.Problems(t) {
		src, cases, trivial := gen.Seeded(1), 0, 0
		for _, shape := range p.Shapes {
			for i := 0; i < 60 && shape.Full > 0; i++ {
				c := problem.Draw(shape, random.Between(src, shape.Min, shape.Full), src)
				answer := answerOf(t, p, c.Instance)
				if !c.Instance.InJudge(answer) && !mayStray(p, c) {
					t.Fatalf("%s %s is outside the judge range:\n%s", p.Name, c.Name, c.Text)
				}
				if c.Want.Known && !problem.SameAnswer(c.Want.Text, answer) {
					t.Fatalf("%s %s was built to give %s but gives %s:\n%s", p.Name, c.Name, c.Want.Text, answer, c.Text)
				}
				if cases++; p.Trivial(answer) {
					trivial++
				}
			}
		}
		t.Logf("%s: %d of %d cases are trivial", p.Name, trivial, cases)
		if trivial*100 >= cases*15 {
			t.Errorf("%s: want under 15%% trivial", p.Name)
		}
	}
}

func TestSmallestInstancesAreDistinctAndInRange(t *testing.T) {
	for _, p := range builtin.Problems(t).Wholes() {
		seen := map[string]bool{}
		for instance := range p.Smallest {
			text := string(instance.Text())
			if seen[text] || !instance.InJudge(answerOf(t, p, instance)) {
				t.Fatalf("%s: repeated or out of range:\n%s", p.Name, text)
			}
			if seen[text] = true; len(seen) == 1000 {
				break
			}
		}
		if len(seen) < 100 {
			t.Errorf("%s has only %d smallest instances", p.Name, len(seen))
		}
	}
}

func TestLargestSizesAreWithinTheLimits(t *testing.T) {
	testenv.OnlyDeep(t)
	for _, p := range builtin.Problems(t).Wholes() {
		for _, shape := range p.Shapes {
			if _, err := p.Read(problem.Generate(shape, shape.Max, 1).Text); err != nil {
				t.Errorf("%s %s: %v", p.Name, shape.Name, err)
			}
		}
	}
}
