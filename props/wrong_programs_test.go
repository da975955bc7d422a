package props_test

import (
	"fmt"
	"io"
	"log"
	"os"
	"slices"
	"testing"

	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report/block"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/status"
	"github.com/solvebench/solvebench/internal/testenv"
	"github.com/solvebench/solvebench/solvers"
)

// scriptCases is about what an interpreter gets through in the default budget. The
// test binary starts quicker, so it is held to this count.
const scriptCases = 400

const programArg = "as-a-program"

// TestWrongPrograms runs the known-wrong solvers as outside programs, which get far
// fewer cases: each on one seed, and the one that held out longest on all.
func TestWrongPrograms(t *testing.T) {
	testenv.OnlyDeep(t)
	for _, table := range tables() {
		t.Run(table.name(), table.testPrograms)
	}
}

// actAsProgram answers stdin with a mutant and exits, if the arguments name one.
func actAsProgram() {
	if len(os.Args) != 4 || os.Args[1] != programArg {
		return
	}
	all := tables()
	input, err := io.ReadAll(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	answer, err := all[slices.IndexFunc(all, func(t table) bool { return t.name() == os.Args[2] })].answer(input, bug(os.Args[3]))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer)
	os.Exit(0)
}

func (ms mutants[I]) answer(input []byte, b bug) (solvers.Answer, error) {
	instance, err := ms.spec.Read(input)
	if err != nil {
		return nil, err
	}
	return ms.solve(instance, b)
}

// showsInProgram leaves out the bugs that need a process to outlive a call, the caps,
// which are the same for every input, and a crash past the judge's limits.
func (m mutant) showsInProgram() bool {
	return m.verdict == status.Wrong && m.detail == "" || m.verdict == status.Crash && m.detail != stackOverflow && !m.wide
}

func (ms mutants[I]) testPrograms(t *testing.T) {
	t.Parallel()
	spec := ms.spec
	problems, err := spec.Erase()
	if err != nil {
		t.Fatal(err)
	}
	binary := run.TestBinary(t, problems)
	if binary == nil {
		return
	}
	checkProgram := func(m mutant, seed uint64) record.Coverage {
		program, err := run.Program(t.Context(), run.Setup{Name: string(m.bug), Command: safe.Command(binary.Path, programArg, spec.Name, string(m.bug))}, problems[0])
		if err != nil {
			t.Fatal(err)
		}

		opts := check.Options{References: binary, ShrunkEnough: atOnce, Out: t.TempDir()}
		opts.Jobs = 1 // as in checkBug
		plan := check.Plan{Wide: m.wide, Seed: seed, Cases: scriptCases}
		if m.exhaustive {
			plan.Exhaustive, plan.Cases = true, 0
		}

		checked, err := check.Search(t.Context(), problems[0], []run.Solver{program}, opts, plan)
		if err != nil {
			t.Fatal(err)
		}
		return checked.Solvers[0]
	}
	if f := checkProgram(mutant{bug: noBug}, 1).Failure; f != nil {
		t.Fatalf("with no bug:\n%s", block.Failure(*f))
	}
	casesToCatch := func(m mutant, seed uint64) int {
		coverage := checkProgram(m, seed)
		if coverage.Failure == nil {
			t.Errorf("%s survived %d cases of seed %d", m.bug, coverage.Cases, seed)
		}
		return coverage.Cases
	}
	hardest, most := mutant{}, 0
	for _, m := range ms.list {
		if m.showsInProgram() {
			if cases := casesToCatch(m, 1); cases > most && !m.exhaustive {
				hardest, most = m, cases
			}
		}
	}
	for seed := uint64(2); seed <= seeds(); seed++ {
		most = max(most, casesToCatch(hardest, seed))
	}
	t.Logf("the hardest is %s, caught within %d cases on each of %d seeds", hardest.bug, most, seeds())
}
