// Package check attacks a solver with cases until one breaks a rule, then shrinks
// that case and saves it. The command line and `go test` both come here. It takes its cases
// from explore, and leaves every verdict to the judge.
package check

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/solvebench/solvebench/internal/judge"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/record/shard"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
)

// The defaults: the time for one problem, and the folder for records and failures.
const (
	DefaultBudget = 5 * time.Second
	DefaultOut    = "results"
)

// Options say how to check.
type Options struct {
	// References is the binary whose reference solvers give the truth.
	References *run.Binary
	// Programs holds the references that are not in it.
	Programs []run.Solver
	Wide     bool
	Seed     uint64
	// Budget is shared by the solvers. The essential cases run even when it is spent.
	Budget time.Duration
	// Stretches lets a check run on while a pass would say little, and NeedsEnough withholds such a pass.
	Stretches, NeedsEnough bool
	// Cases, if set, ends the sequence at this count instead.
	Cases int
	// Exhaustive puts all the inputs of the problem in the place of the sequence.
	Exhaustive bool
	// FitFirst fits each solver at once, where a check would wait for trouble.
	FitFirst bool
	// Jobs is the number of calls at a time; if 0, one for each core.
	Jobs int
	// Shard is the part of the cases to run. The saved failures all fall to the first.
	Shard shard.Shard
	// Hurried is for the check before a measurement. It gives up even the essential
	// cases a second past the budget, and neither shrinks nor saves a breach of the caps.
	Hurried bool
	// ShrunkEnough, if set, ends shrinking in the place of the clock, so that it ends alike on any machine.
	ShrunkEnough func(tries int, best []byte) bool
	// Caps limit each call; a zero field takes its default.
	Caps proc.Caps
	// Inputs, if set, take the place of the sequence. Each sets its own range.
	Inputs []problem.Case
	// Then, if set, is called for a solver that passed, and may try further cases on it.
	Then func(try func(problem.Case) (goesOn bool))
	// Out is the folder that holds failures/.
	Out string
	// Command is how the user starts solvebench, for the line that replays a failure.
	Command []string
	// Progress, if set, is told what is going on and the share of the check that is done.
	Progress func(doing string, done float64)
}

// Judge returns a judge that has the references.
func (o Options) Judge(p *problem.Problem) *judge.Judge {
	return judge.New(p, append(run.Solvers(p, o.References), o.Programs...), o.Caps)
}

// Run checks each solver in turn. If it is interrupted, the report holds what was done.
func Run(ctx context.Context, p *problem.Problem, solvers []run.Solver, opts Options) (record.Check, error) {
	report := record.Check{
		Problem: p.Name, Wide: opts.Wide, Seed: opts.Seed, Bounded: p.Bounded, Given: opts.Inputs != nil,
		Shard: opts.Shard.String(), Inputs: p.Every.Count, Exhaustive: opts.Exhaustive,
	}
	files, samples, err := openingCases(p, opts)
	if err != nil {
		return report, err
	}

	judges := make([]*judge.Judge, cmp.Or(opts.Jobs, runtime.GOMAXPROCS(0)))
	first := opts.Judge(p)
	first.Hurried = opts.Hurried
	for i := range judges {
		judges[i] = first.Fork()
		defer judges[i].Close()
	}

	var campaigns []*campaign
	hints := hintsIn(slices.Concat(solvers, opts.Programs))
	for i := 0; i < len(solvers) && err == nil; i++ {
		c := &campaign{problem: p, solver: solvers[i], opts: opts, files: files, samples: samples, hints: hints, coverage: newCoverage(p, solvers[i].Name)}
		c.show = func(doing string, done float64) {
			if opts.Progress != nil {
				opts.Progress(doing, (float64(i)+min(done, 1))/float64(len(solvers)))
			}
		}

		campaigns = append(campaigns, c)
		err = c.run(ctx, judges, opts.Budget/time.Duration(len(solvers)))
		if ctx.Err() != nil {
			// Whatever a call that was killed made of that, it is no verdict.
			err, c.Doubt = context.Cause(ctx), nil
		}
		err = c.takeDoubt(err)
	}
	if err == nil {
		err = findDisputes(ctx, judges[0], campaigns)
	}

	report.Interrupted = err != nil && ctx.Err() != nil
	for _, c := range campaigns {
		report.Solvers = append(report.Solvers, c.account(ctx, first.GaveOut(), campaigns, report.Interrupted))
	}
	return report, err
}

// hintsIn reads the constants of all the solvers, so that each meets the same inputs.
func hintsIn(solvers []run.Solver) (hints random.Hints) {
	const mostBytes = 1 << 20
	for _, solver := range solvers {
		for _, path := range solver.Sources() {
			code, _ := text.ReadFile(path) // it may be on another machine
			if plain := text.Plain(code[:min(len(code), mostBytes)]); !strings.Contains(plain, "\x00") {
				hints.Read(plain)
			}
		}
	}
	return hints
}

// openingCases returns those that come before any that is generated.
func openingCases(p *problem.Problem, opts Options) (files, samples []problem.Case, err error) {
	if opts.Inputs != nil {
		return opts.Inputs, nil, nil
	}

	files, err = savedFailures(p, opts)
	if err != nil {
		return nil, nil, err
	}
	samples, err = p.SampleCases()
	return append(files, p.Tests...), samples, err
}
