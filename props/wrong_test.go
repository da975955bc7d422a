package props_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report/block"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/status"
	"github.com/solvebench/solvebench/internal/testenv"
	"github.com/solvebench/solvebench/props"
	"github.com/solvebench/solvebench/solvers"
)

// TestWrongSolvers proves the power of the check: each known-wrong solver must be
// caught, with the right verdict and a small input.
func TestWrongSolvers(t *testing.T) {
	for _, table := range tables() {
		t.Run(table.name(), table.test)
	}
}

// A table is the [mutants] of any problem.
type table interface {
	name() string
	test(*testing.T)
	testPrograms(*testing.T)
	answer(input []byte, b bug) (solvers.Answer, error)
}

func tables() []table {
	return []table{
		caveMutants(),
		mazeMutants(),
		fourInRowMutants(),
		toysMutants(),
		eightMutants(),
		ralphMutants(),
		cowtravelMutants(),
		obstacleMutants(),
		maxdistMutants(),
		lilyPadMutants(),
		groveMutants(),
	}
}

// A bug names a switch in a test-only solver. A misspelt one switches nothing on,
// so its mutant survives and the test fails.
type bug string

const noBug bug = "no-bug"

// A mutant is a solver with one bug, and what the check must make of it.
type mutant struct {
	bug     bug
	wide    bool // the bug shows only outside the judge range
	verdict status.Status
	// detail is a part of the failure's description, where a verdict has several causes.
	detail string
	// most bounds the size of the shrunk input, and of any call before it.
	most int
	// nearMinimum says that most is one above the least size among the spec's
	// smallest instances on which the bug shows. The test confirms it.
	nearMinimum bool
	// slowToShrink marks a bug that needs a large input, which takes seconds to shrink.
	// It must be caught on every seed, but is shrunk only on a few of the deep run.
	slowToShrink bool
	// exhaustive marks a bug that shows on too few inputs for a draw to meet it.
	exhaustive bool
}

const slowShrinkSeeds = 3

// shrinkTries stands in for the clock, so that a busy machine shrinks as far as an idle one.
const shrinkTries = 5000

// stackOverflow is the detail of a runaway recursion.
const stackOverflow = "stack overflow"

// mutants is the table of one problem.
type mutants[I any] struct {
	spec  props.Spec[I]
	solve func(I, bug) (solvers.Answer, error)
	size  func(I) int
	list  []mutant
}

func (ms mutants[I]) name() string { return ms.spec.Name }

func (ms mutants[I]) test(t *testing.T) {
	t.Parallel()
	spec := ms.spec
	for _, m := range append([]mutant{{bug: noBug}}, ms.list...) {
		spec = spec.With(string(m.bug), func(instance I) (solvers.Answer, error) { return ms.solve(instance, m.bug) })
	}
	problems, err := spec.Erase()
	if err != nil {
		t.Fatal(err)
	}
	binary := run.TestBinary(t, problems)
	if binary == nil {
		return
	}
	t.Run(string(noBug), func(t *testing.T) {
		t.Parallel()
		opts := attack{Plan: check.Plan{Wide: true, Seed: 1, Budget: 50 * time.Millisecond}}
		if testenv.Deep() {
			opts.Budget = check.DefaultBudget
		}
		if coverage := checkBug(t, problems[0], binary, noBug, opts); coverage.Failure != nil {
			t.Errorf("\n%s", block.Failure(*coverage.Failure))
		} else if coverage.Passed == 0 {
			t.Errorf("it answered no case: %s", coverage.Reason)
		}
	})
	for _, m := range ms.list {
		t.Run(string(m.bug), func(t *testing.T) {
			if (m.wide || m.slowToShrink || m.exhaustive) && !testenv.Deep() && m.bug != ms.firstWide() {
				t.Skip("it needs large inputs; make test-deep runs it")
			}
			t.Parallel()
			if m.nearMinimum {
				ms.confirmMinimum(t, m)
			}

			p := problems[0]
			for seed := range seeds() {
				t.Run(fmt.Sprint("seed-", seed+1), func(t *testing.T) { p = ms.testSeed(t, m, p, binary, seed) })
			}
		})
	}
}

// testSeed returns the problem for the later seeds. Samples come first on every seed, so if one of
// them catches the bug, what is left to prove is the generators.
func (ms mutants[I]) testSeed(t *testing.T, m mutant, p *problem.Problem, binary *run.Binary, seed uint64) *problem.Problem {
	opts := m.options(seed + 1)
	if m.slowToShrink && seed >= slowShrinkSeeds {
		opts.ShrunkEnough = atOnce
		m.catch(t, p, binary, opts)
		return p
	}

	opts.ShrunkEnough = ms.shrunkEnough(m)
	f := m.catch(t, p, binary, opts)
	ms.confirmSmall(t, m, f)
	if !testenv.Deep() || !strings.HasPrefix(f.FoundOn, "sample") {
		return p
	}

	bare := *p
	bare.Samples = nil
	return ms.testSeed(t, m, &bare, binary, seed)
}

// shrunkEnough lets a bug on which each try is slow stop at its bound, which is all that is asked of it.
func (ms mutants[I]) shrunkEnough(m mutant) func(int, []byte) bool {
	var measured []byte
	return func(tries int, best []byte) bool {
		if !m.slowToShrink && !m.verdict.IsCap() || bytes.Equal(best, measured) {
			return tries >= shrinkTries
		}

		measured = best
		instance, err := ms.spec.Read(best)
		return err != nil || ms.size(instance) <= m.most
	}
}

func atOnce(int, []byte) bool { return true }

// firstWide is the one bug past the judge's limits that every run looks for.
func (ms mutants[I]) firstWide() bug {
	for _, m := range ms.list {
		if m.wide && !m.slowToShrink {
			return m.bug
		}
	}
	return noBug
}

func seeds() uint64 {
	if testenv.Deep() {
		return 20
	}
	return 1
}

// An attack says how to check one solver.
type attack struct {
	check.Options
	check.Plan
}

// options are the defaults, but that only the first deep seed waits out a hang or a
// hog under the full caps.
func (m mutant) options(seed uint64) attack {
	opts := attack{Plan: check.Plan{Wide: m.wide, Seed: seed, Budget: check.DefaultBudget, Exhaustive: m.exhaustive}}
	if !testenv.Deep() {
		opts.Budget *= 4 // a busy machine needs it, and a catch ends the check anyway
	}
	switch {
	case testenv.Deep() && seed == 1:
	case m.verdict == status.Timeout:
		opts.Caps = proc.Caps{Time: 500 * time.Millisecond}
	case m.verdict == status.Memory, m.detail == stackOverflow:
		opts.Caps = proc.Caps{Memory: 64 << 20}
	}
	return opts
}

func checkBug(t *testing.T, p *problem.Problem, binary *run.Binary, b bug, opts attack) record.Coverage {
	opts.References, opts.Out = binary, t.TempDir()
	opts.Jobs = 1 // the tests run side by side, and each job starts processes of its own
	checked, err := check.Search(t.Context(), p, run.Solvers(p, binary)[p.SolverIndex(string(b)):][:1], opts.Options, opts.Plan)
	if err != nil {
		t.Fatal(err)
	}
	return checked.Solvers[0]
}

func (m mutant) catch(t *testing.T, p *problem.Problem, binary *run.Binary, opts attack) record.Failure {
	coverage := checkBug(t, p, binary, m.bug, opts)
	if coverage.Failure == nil {
		t.Fatalf("it survived %d cases", coverage.Cases)
	}
	f := *coverage.Failure
	t.Logf("caught within %d cases\n%s", coverage.Cases, block.Failure(f))
	if f.Verdict != string(m.verdict) || !strings.Contains(f.Detail, m.detail) {
		t.Errorf("got %s (%s), want %s (%s)", f.Verdict, f.Detail, m.verdict, m.detail)
	}
	return f
}

func (ms mutants[I]) confirmSmall(t *testing.T, m mutant, f record.Failure) {
	if len(f.Earlier) > 1 {
		t.Errorf("%d earlier calls are shown, where one is enough", len(f.Earlier))
	}
	for _, input := range append(slices.Clip(f.Earlier), f.Input) {
		instance, err := ms.spec.Read([]byte(input))
		if err != nil {
			t.Fatalf("the shrunk input is not valid: %v", err)
		}
		size := ms.size(instance)
		t.Logf("shrunk to size %d", size)
		if size > m.most {
			t.Errorf("want a size of at most %d", m.most)
		}
		if input == f.Input && ms.spec.InJudge != nil && ms.spec.InJudge(instance, f.Want) == m.wide {
			t.Errorf("the shrunk input is in the other range; want wide = %v", m.wide)
		}
	}
}

// confirmMinimum relies on the smallest instances coming in order of size.
func (ms mutants[I]) confirmMinimum(t *testing.T, m mutant) {
	for instance := range ms.spec.Smallest {
		if ms.shows(instance, m.bug) {
			if least := ms.size(instance); m.most != least+1 {
				t.Errorf("the minimum is %d, so the bound should be %d, not %d", least, least+1, m.most)
			}
			return
		}
	}
	t.Error("the bug shows on none of the smallest instances")
}

func (ms mutants[I]) shows(instance I, b bug) (shown bool) {
	want, wantErr := ms.solve(instance, noBug)
	defer func() { shown = recover() != nil || shown }()
	got, err := ms.solve(instance, b)
	return wantErr == nil && err == nil && !problem.SameAnswer(got.String(), want.String())
}
