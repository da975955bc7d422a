package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"
)

const gainSettings = `input = "n:1..100\nlist n of -1e9..1e9"
reference = "right"
programs.right.run = "`

var gainPrograms = map[string]struct{ file, code, build, run string }{
	"python": {"gain.py", "input()\na = [*map(int, input().split())]\nprint(max(a) - min(a))\n", "", "python3 gain.py"},
	"cpp": {"gain.cpp", `#include <iostream>
int main() { long n, x, lo = 2e9, hi = -2e9; std::cin >> n; while (std::cin >> x) lo = std::min(lo, x), hi = std::max(hi, x); std::cout << hi - lo; }
`, "g++ -O2 -o gain gain.cpp", "./gain"},
}

// BenchmarkInputs checks a program against itself at the default settings, in turn with the
// build of the command that SOLVEBENCH_OTHER names.
func BenchmarkInputs(b *testing.B) {
	other := os.Getenv("SOLVEBENCH_OTHER")
	if other == "" {
		b.Skip("SOLVEBENCH_OTHER names no build to compare with")
	}

	for language, program := range gainPrograms {
		b.Run(language, func(b *testing.B) {
			b.Chdir(b.TempDir())
			settings := gainSettings + program.run + "\"\nprograms.mine.run = \"" + program.run + "\"\n"
			for name, text := range map[string]string{"solvebench.toml": settings, program.file: program.code} {
				if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
					b.Fatal(err)
				}
			}
			if out, err := exec.Command("sh", "-c", program.build).CombinedOutput(); err != nil {
				b.Skipf("%v\n%s", err, out)
			}

			var ours, theirs float64
			for seed := 1; b.Loop(); seed++ {
				ours, theirs = ours+inputsASecond(b, "solvebench", seed), theirs+inputsASecond(b, other, seed)
			}
			b.ReportMetric(ours/float64(b.N), "inputs/s")
			b.ReportMetric(ours/theirs, "times-the-other")
		})
	}
}

func inputsASecond(b *testing.B, command string, seed int) float64 {
	began := time.Now()
	out, err := exec.Command(command, "check", "--json", "--seed", strconv.Itoa(seed)).Output()
	took := time.Since(began)

	var checked struct{ Cases float64 }
	if err != nil || json.Unmarshal(out, &checked) != nil {
		b.Fatalf("%s: %v\n%s", command, err, out)
	}
	return checked.Cases / took.Seconds()
}
