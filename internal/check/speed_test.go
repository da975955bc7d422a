package check_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/testenv/builtin"
)

// small returns the problem with each shape cut to its first sizes, and no samples.
func small(p *problem.Problem) *problem.Problem {
	cut := *p
	cut.Samples, cut.Shapes = nil, slices.Clone(p.Shapes)
	for i, shape := range cut.Shapes {
		cut.Shapes[i].Full = min(shape.Full, max(shape.Min, 3+shape.Full/20))
	}
	return &cut
}

// passes runs the whole check: generating, the truth, the rules and the laws. A few cases fall outside the judge's range.
func passes(b *testing.B, p *problem.Problem, solver run.Solver, references *run.Binary, cases int) int {
	report, err := check.Search(b.Context(), p, []run.Solver{solver}, check.Options{References: references, Out: b.TempDir()}, check.Plan{Cases: cases})
	if err != nil || report.Solvers[0].Result() != "ok" {
		b.Fatalf("%+v, %v", report, err)
	}
	return report.Solvers[0].Passed
}

func BenchmarkSmallCases(b *testing.B) {
	const cases = 20_000
	problems := builtin.Problems(b)
	binary := run.TestBinary(b, problems)
	for _, name := range []string{"caves", "maze"} {
		p := small(problems.Find(name))
		b.Run(name, func(b *testing.B) {
			passed := 0
			for b.Loop() {
				passed += passes(b, p, run.Solvers(p, binary)[p.SolverIndex(p.References[0])], binary, cases)
			}
			b.ReportMetric(float64(passed)/b.Elapsed().Seconds(), "cases/s")
		})
	}
}

// BenchmarkProgram sets checking a C++ program beside merely starting it as often.
func BenchmarkProgram(b *testing.B) {
	const cases = 600
	problems := builtin.Problems(b)
	binary := run.TestBinary(b, problems)
	for _, name := range []string{"caves", "maze"} {
		b.Run(name, func(b *testing.B) {
			p, path := small(problems.Find(name)), filepath.Join(b.TempDir(), "program")
			if out, err := exec.Command("g++", "-O2", "-o", path, "../../cmd/solvebench/testdata/programs/"+name+".cpp").CombinedOutput(); err != nil {
				b.Skipf("g++: %v\n%s", err, out)
			}
			program, err := run.Program(b.Context(), run.Setup{Name: "program", Command: path}, p)
			if err != nil {
				b.Fatal(err)
			}
			inputs := writeInputs(b, p)
			var checking, starting time.Duration
			for b.Loop() {
				began := time.Now()
				passes(b, p, program, binary, cases)
				checking += time.Since(began)

				starting += timeStarts(b, path, inputs, cases)
			}
			b.ReportMetric(starting.Seconds()*1e6/float64(cases*b.N), "µs/start")
			b.ReportMetric(checking.Seconds()/starting.Seconds(), "check/start")
		})
	}
}

// writeInputs saves a small input of each shape.
func writeInputs(b *testing.B, p *problem.Problem) (paths []string) {
	dir := b.TempDir()
	for _, shape := range p.Shapes {
		if shape.Full > 0 {
			paths = append(paths, filepath.Join(dir, shape.Name))
			if err := os.WriteFile(paths[len(paths)-1], problem.Generate(shape, (shape.Min+shape.Full)/2, 1).Text, 0o600); err != nil {
				b.Fatal(err)
			}
		}
	}
	return paths
}

func timeStarts(b *testing.B, path string, inputs []string, starts int) time.Duration {
	began, cores := time.Now(), runtime.GOMAXPROCS(0)
	var wg sync.WaitGroup
	for range cores {
		wg.Go(func() {
			for i := range starts / cores {
				stdin, err := os.Open(inputs[i%len(inputs)])
				if err == nil {
					cmd := exec.Command(path)
					cmd.Stdin = stdin
					err = cmd.Run()
					stdin.Close()
				}
				if err != nil {
					b.Error(err)
				}
			}
		})
	}
	wg.Wait()
	return time.Since(began)
}
