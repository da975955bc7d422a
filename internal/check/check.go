// Package check finds an input on which a solver breaks a rule. It has three parts: [Fit] learns
// how a program wants to be run, [Search] tries cases, and [Minimize] shrinks, confirms and saves a
// failure. Search calls the other two when it needs them. The cases come from explore, and every
// verdict from the judge.
package check

import (
	"cmp"
	"context"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/judge"
	"github.com/solvebench/solvebench/internal/kit/files"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"

	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
)

// The defaults: the time for one problem, and the folder for records and failures.
const (
	DefaultBudget = 5 * time.Second
	DefaultOut    = "results"
)

// Options say how solvers are called, and where failures go.
type Options struct {
	// References is the binary whose reference solvers give the truth, and Programs holds those that are not in it.
	References *run.Binary
	Programs   []run.Solver
	// Caps limit each call; a zero field takes its default.
	Caps proc.Caps
	// Jobs is the number of calls at a time; if 0, one for each core.
	Jobs int

	// Out is the folder that holds failures/.
	Out string
	// Command is how the user starts solvebench, for the line that replays a failure.
	Command []string
	// ShrunkEnough, if set, ends shrinking in the place of the clock, so that it ends alike on any machine.
	ShrunkEnough func(tries int, best []byte) bool
	// Progress, if set, is told what is going on and the share of the check that is done.
	Progress func(doing string, done float64)
}

// A Plan says which cases a search tries, and for how long.
type Plan struct {
	Seed uint64
	Wide bool
	// Inputs, if set, take the place of generated cases, and so does every input if Exhaustive is set.
	Inputs     []problem.Case
	Exhaustive bool
	// Shard is the part of the cases to run. The saved failures all fall to the first.
	Shard record.Shard
	// Also holds cases to try after the saved failures.
	Also []problem.Case

	// Budget is shared by the solvers. The essential cases run even when it is spent.
	Budget time.Duration
	// Stretches lets a search run past its budget while a pass would say little.
	Stretches bool
	// Cases, if set, ends the search at this count instead.
	Cases int
	// Least is a number of random cases to try whatever the budget. Most, if set, ends a search of Go values before that.
	Least, Most int
	// Quick is for the check before a measurement. It gives up even the essential
	// cases a second past the budget, and neither shrinks nor saves a breach of the caps.
	Quick bool
	Needs Evidence
}

// Evidence is what a pass must rest on.
type Evidence int

// The levels of evidence.
const (
	NoFailure Evidence = iota
	SomeCompared
	ManyCompared
)

// InModule returns the options of a Go test, which keeps its failures under its module, or with none under its folder.
func InModule(references *run.Binary) Options {
	root, _ := files.ModuleRoot(run.StartDir)
	return Options{References: references, Out: filepath.Join(root, DefaultOut)}
}

// Judge returns a judge that has the references.
func (o Options) Judge(p *problem.Problem) *judge.Judge {
	return judge.New(p, append(run.Solvers(p, o.References), o.Programs...), o.Caps)
}

// Fit tries a solver on a few small cases, and teaches it where its answers stand. That may show a failure too.
func Fit(ctx context.Context, p *problem.Problem, solver run.Solver, opts Options) (record.Coverage, error) {
	return checkOne(ctx, p, solver, opts, []problem.Case{})
}

// Minimize shrinks, confirms and saves the failure of a solver on a case, if that comes again.
func Minimize(ctx context.Context, p *problem.Problem, solver run.Solver, opts Options, c problem.Case) (record.Coverage, error) {
	return checkOne(ctx, p, solver, opts, []problem.Case{c})
}

func checkOne(ctx context.Context, p *problem.Problem, solver run.Solver, opts Options, cases []problem.Case) (record.Coverage, error) {
	report, err := Search(ctx, p, []run.Solver{solver}, opts, Plan{Inputs: cases, Budget: DefaultBudget})
	return report.Solvers[0], err
}

// Search checks each solver in turn. If it is interrupted, the report holds what was done.
func Search(ctx context.Context, p *problem.Problem, solvers []run.Solver, opts Options, plan Plan) (record.Check, error) {
	plan.Wide = plan.Wide && !p.Bounded
	report := record.Check{
		Problem: p.Name, Wide: plan.Wide, Seed: plan.Seed, Bounded: p.Bounded, Given: plan.Inputs != nil,
		Shard: plan.Shard.String(), Inputs: p.Every.Count, Exhaustive: plan.Exhaustive,
	}
	files, samples, err := openingCases(p, opts, plan)
	if err != nil {
		return report, err
	}

	judges := make([]*judge.Judge, cmp.Or(opts.Jobs, runtime.GOMAXPROCS(0)))
	first := opts.Judge(p)
	first.Quick = plan.Quick
	for i := range judges {
		judges[i] = first.Fork()
		defer judges[i].Close()
	}

	hints := hintsIn(p, slices.Concat(solvers, opts.Programs), opts.References)

	// A reference that has nothing to be compared with comes last, for the inputs on which it has crashed.
	isIdle := func(solver run.Solver) bool { return p.HasValues() && isOnlyReference(p, solver) }
	busy := xslices.Without(solvers, isIdle)
	order := slices.Concat(busy, xslices.Filter(solvers, isIdle))

	var checks []*solverCheck
	for i := 0; i < len(order) && err == nil; i++ {
		c := &solverCheck{problem: p, solver: order[i], opts: opts, plan: plan, files: files, samples: samples, hints: hints}
		c.coverage = newCoverage(p, c.solver.Name)
		if isIdle(c.solver) {
			c.files = slices.Concat(files, ReferenceCrashes(p, xslices.Map(checks, func(other *solverCheck) record.Coverage {
				return other.coverage.Coverage
			})))
		}

		c.show = func(doing string, done float64) {
			if opts.Progress != nil {
				opts.Progress(doing, (float64(i)+min(done, 1))/float64(len(solvers)))
			}
		}

		checks = append(checks, c)
		err = c.run(ctx, judges, plan.Budget/time.Duration(max(1, len(busy))))
		if ctx.Err() != nil {
			// Whatever a call that was killed made of that, it is no verdict.
			err, c.SetUpError = context.Cause(ctx), nil
		}
		err = c.takeSetUpError(err)
	}
	if err == nil {
		err = findDisputes(ctx, judges[0], checks)
	}

	slices.SortStableFunc(checks, func(a, b *solverCheck) int { return slices.Index(solvers, a.solver) - slices.Index(solvers, b.solver) })
	report.Interrupted = err != nil && ctx.Err() != nil
	for _, c := range checks {
		report.Solvers = append(report.Solvers, c.summary(first.ShortestUnanswered(), checks, report.Interrupted))
	}
	return report, err
}

// ReferenceCrashes returns the cases on which the reference crashed while other solvers were checked.
func ReferenceCrashes(p *problem.Problem, checked []record.Coverage) (cases []problem.Case) {
	for _, c := range checked {
		if instance, err := p.Read(c.ReferenceCrash); c.ReferenceCrash != nil && err == nil {
			cases = append(cases, problem.NewCase("a drawn case", instance))
		}
	}
	return cases
}

// openingCases returns those that come before any that is generated.
func openingCases(p *problem.Problem, opts Options, plan Plan) (files, samples []problem.Case, err error) {
	if plan.Inputs != nil {
		return plan.Inputs, nil, nil
	}

	files, err = savedFailures(p, opts, plan.Wide)
	if err != nil {
		return nil, nil, err
	}
	samples, err = p.SampleCases()
	return slices.Concat(files, p.Tests, plan.Also), samples, err
}
