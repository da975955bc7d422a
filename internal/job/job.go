// Package job does a command's work where the problems are. That is in the command's own process,
// or for a Go package in its test binary, since only that has the generators. So a [Job] and its
// [Event]s are plain data, and nothing here knows a flag, a table, git or a profile.
package job

import (
	"context"
	"fmt"
	"time"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/measure"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/settings"
)

// A Job is what a command asks for. Most fields are the flags of their names.
type Job struct {
	// Kind names the command, as the kinds in record do.
	Kind string
	// Names are those of problems and folders. With none, all are meant.
	Names []string
	// Package is the argument that names the host's package, if it is one's. IsOneOfMany lets it lack some of the Names.
	Package     string
	IsOneOfMany bool
	// Invocation is how the user starts solvebench.
	Invocation []string

	Solvers, Execs, Inputs []string
	Wiring                 run.Wiring
	Own                    settings.Flags
	Form, Out              string
	Caps                   proc.Caps
	Wide                   bool
	Seed                   uint64
	Shard                  record.Shard
	Budget                 time.Duration
	HasBudget              bool

	Cases, Jobs, Pool int
	Exhaustive        bool
	Shape             string
	Size              int
	HasSize           bool
	// File holds the input to solve; "-" is stdin.
	File string
	Show bool

	// A regression has a gate, the base and the new binary, and a pair for each problem.
	Gate     analysis.Gate
	Binaries []*run.Binary
	Pairs    map[string]Pair
}

// A Pair names a problem's solvers in two builds; see [measure.Job].
type Pair struct {
	Base, New []string
	Unchanged map[string]string
}

// An Event is one thing that a job has to tell.
type Event struct {
	Warning string
	// Doing and Done are the progress, and Waited is set for a long wait on what it is doing.
	Doing  string
	Done   float64
	Waited time.Duration
	Learnt *record.Coverage
	// Found is the next part of the result.
	Found *record.Result
	// Changes and Timed are for the gate; see [measure.Options].
	Changes []analysis.Change
	Timed   *measure.Timed
}

// A Host has problems.
type Host interface {
	// Do tells of a job's events one at a time. If ctx ends, it tells what it has, and returns an error.
	Do(ctx context.Context, j Job, tell func(Event)) error
	// Problems returns those that a job names, with no solver, for the gate to fill and to give to Measure.
	Problems(ctx context.Context, j Job, tell func(Event)) ([]measure.Job, *settings.Folder, error)
	// Measure is [measure.Run] for those.
	Measure(ctx context.Context, j Job, rec *record.Record, jobs []measure.Job, opts measure.Options) error
}

// Local is this process as a [Host].
type Local struct {
	List problem.List
	// Self runs the Go solvers.
	Self *run.Binary
	// Load reads the settings of a folder. A test binary has no way to.
	Load func(dir string) (*settings.Folder, error)
}

// A work is a job in hand.
type work struct {
	Local
	Job
	tell func(Event)
}

// Do is for [Host].
func (l Local) Do(ctx context.Context, j Job, tell func(Event)) error {
	w := &work{l, j, tell}
	switch j.Kind {
	case record.ListKind:
		return w.list(ctx)
	case record.GenKind:
		return w.generate(ctx)
	case record.SolveKind:
		return w.solve(ctx)
	case record.CheckKind:
		return w.check(ctx)
	case record.CompareKind:
		return w.compare(ctx)
	case record.ScaleKind:
		return w.scale(ctx)
	case record.SlowestKind:
		return w.slowest(ctx)
	}
	return w.regress(ctx)
}

func (w *work) warn(format string, args ...any) { w.tell(Event{Warning: fmt.Sprintf(format, args...)}) }

func (w *work) found(r record.Result) {
	r.Kind = w.Kind
	w.tell(Event{Found: &r})
}

func (j Job) checkOptions(references *run.Binary) check.Options {
	return check.Options{References: references, Caps: j.Caps, Jobs: j.Jobs, Out: j.Out, Command: j.Invocation}
}

// MeasureOptions returns those that the flags give.
func (j Job) MeasureOptions(references *run.Binary, tell func(Event)) measure.Options {
	return measure.Options{
		Check: j.checkOptions(references),
		Seed:  j.Seed, Wide: j.Wide, Pool: j.Pool, Shard: j.Shard,
		Budget: j.Budget, HasBudget: j.HasBudget,

		Progress: func(doing string, done float64) { tell(Event{Doing: doing, Done: done}) },
		Learnt:   func(c record.Coverage) { tell(Event{Learnt: &c}) },
	}
}
