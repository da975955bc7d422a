// Package measure times solvers side by side. It checks their answers first, and
// its only product is a record.
//
// A row is timed on a pool of different inputs of its shape, since a processor learns
// one that is repeated. A round starts a fresh process for each solver, on one core, and
// has them pass over a pool in short batches in random order. Each round gives one sample
// a row, so the process is the statistical unit and the samples of a round are pairs.
package measure

import (
	"context"
	"runtime"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"

	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
)

// A Job is the work on one problem.
type Job struct {
	Problem *problem.Problem
	// Cases are the timed ones of the problem, if it is nil.
	Cases []problem.Case
	// Given is set if the cases are the user's files, which take the place of random ones too.
	Given   bool
	Solvers []run.Solver
	// References holds those that are programs, and Caps the limits that the problem's own settings give.
	References []run.Solver
	Caps       proc.Caps
	// Regression is set if there are two builds, and Base holds the solvers of the old one.
	Regression bool
	Base       []run.Solver
	// Binaries holds the base and the new build, if they are ours to copy; see [run.Recopy].
	Binaries []*run.Binary
	// Unchanged names the solvers that are the same in both builds, each with the reason.
	// They are checked and not timed.
	Unchanged map[string]string

	// share, if set, is the part of the inputs that a shard has been dealt, and isLater says that the first is not among them.
	share   float64
	isLater bool
}

// TinyInput returns an input on which a solver does little but start.
func (job Job) TinyInput() []byte {
	for instance := range job.Problem.Smallest {
		return instance.Text()
	}
	if len(job.Problem.Shapes) == 0 {
		return slices.MinFunc(job.Cases, func(a, b problem.Case) int { return len(a.Text) - len(b.Text) }).Bytes()
	}

	shape := job.Problem.Shapes[0]
	return problem.Generate(shape, shape.Min, 1).Text
}

// Checking returns the options with what the job adds to them.
func (job Job) Checking(opts check.Options) check.Options {
	opts.Programs = job.References
	opts.Caps = job.Caps.With(opts.Caps)
	return opts
}

// deal deals whole inputs to the shards, since only solvers timed side by side compare.
func deal(all []Job, part record.Shard) (jobs []Job) {
	place := 0
	for _, job := range all {
		cases := job.Cases
		if cases == nil {
			cases = job.Problem.Timed()
		}

		job.Cases = nil
		job.isLater = !part.Has(place)
		for _, c := range cases {
			place++
			if part.Has(place - 1) {
				job.Cases = append(job.Cases, c)
			}
		}

		job.share = float64(len(job.Cases)) / float64(max(1, len(cases)))
		if len(job.Cases) > 0 || len(cases) == 0 {
			jobs = append(jobs, job)
		}
	}
	return jobs
}

// Options say how to measure.
type Options struct {
	// Check is for the answers. Its caps hold for the timed calls too; with no time
	// cap, a Go solver gets a second and a program ten.
	Check check.Options
	Seed  uint64
	// Wide gives programs the inputs past the judge's limits too.
	Wide bool
	// Budget is the time for one problem, though every row gets a few rounds. Unless it is the
	// user's, a row that may yet fail the gate runs over it.
	Budget    time.Duration
	HasBudget bool
	// Pool is the number of inputs to time in turn; if 0, as many as are cheap.
	Pool  int
	Shard record.Shard
	// Gate is nil for a ranking. Its count of rows is kept up to date.
	Gate *analysis.Gate
	// Plant is for the self-test.
	Plant Plant

	// Each of these may be nil. Progress is told what is going on, and the share of the run that is done.
	Progress func(doing string, done float64)
	// Learnt is told of each solver whose answers were found among other text.
	Learnt func(record.Coverage)
	// Watch is told of the gate's verdicts whenever they may have been decided.
	Watch func([]analysis.Change)
	// Timed is told of each row that was timed in two builds.
	Timed func(Timed)
	// Ready is told when the record has one more problem.
	Ready func()
}

func (o Options) watch(rows []*record.Row) {
	if o.Watch != nil {
		o.Watch(o.Gate.Changes(rows))
	}
}

// Run measures the jobs, and adds them to the record. If ctx ends, the record gets what there is.
func Run(ctx context.Context, rec *record.Record, jobs []Job, opts Options) error {
	jobs = deal(jobs, opts.Shard)
	sch := &scheduler{cores: 1}
	sch.guard(&opts)

	runs := make([]*problemRun, len(jobs))
	for i, job := range jobs {
		runs[i] = newProblemRun(job, opts)
		runs[i].all = runs
		sch.idle = append(sch.idle, runs[i])
		if opts.Gate != nil {
			opts.Gate.Rows += len(job.Cases) * (len(job.Base) - len(job.Unchanged))
		}
	}

	if opts.Gate == nil {
		sch.cores = min(runtime.GOMAXPROCS(0), mostCores, len(runs))
		shareByRows(runs)
	}

	sch.between = func() {
		for opts.Ready != nil && len(runs) > 0 && sch.isDone(runs[0]) {
			runs[0].addTo(rec)
			runs = runs[1:]
			opts.Ready()
		}
	}

	err := sch.run(ctx)
	for _, s := range runs {
		s.tellTimed()
		s.addTo(rec)
	}
	return err
}
