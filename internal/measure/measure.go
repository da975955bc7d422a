// Package measure times solvers side by side. It checks their answers first, and
// its only product is a record.
//
// A row is timed on a pool of different inputs of its shape, since a processor learns
// one that is repeated. A round starts a fresh process for each solver, on one core, and
// has them pass over a pool in short batches in random order. Each round gives one sample
// a row, so the process is the statistical unit and the samples of a round are pairs.
package measure

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/record/shard"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/results"
)

// A Job is the work on one problem.
type Job struct {
	Problem *problem.Problem
	Cases   []problem.Case
	// Given is set if the cases are the user's files, which take the place of random ones too.
	Given   bool
	Solvers []run.Solver
	// References holds those that are programs, and Caps the limits that the problem's own settings give.
	References []run.Solver
	Caps       proc.Caps
	// Share, if set, is the part of the problem's inputs that Cases holds, and Later says
	// that the first is not among them.
	Share float64
	Later bool
	// Regression is set if there are two builds, and Base holds the solvers of the old one.
	Regression bool
	Base       []run.Solver
	// Binaries holds the paths of the two builds, if they are ours to copy; see [run.Recopy].
	Binaries []string
	// Unchanged names the solvers that are the same in both builds, each with the reason.
	// They are checked and not timed.
	Unchanged map[string]string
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
	opts.Programs, opts.Wide = job.References, opts.Wide && !job.Problem.Bounded
	opts.Caps = proc.Caps{Time: cmp.Or(job.Caps.Time, opts.Caps.Time), Memory: cmp.Or(job.Caps.Memory, opts.Caps.Memory)}
	return opts
}

// Deal deals whole inputs to the shards, since only solvers timed side by side compare.
func Deal(all []Job, part shard.Shard) (jobs []Job) {
	place := 0
	for _, job := range all {
		cases := job.Cases
		if !job.Given {
			cases = job.Problem.Timed()
		}

		job.Cases, job.Later = nil, !part.Has(place)
		for _, c := range cases {
			place++
			if part.Has(place - 1) {
				job.Cases = append(job.Cases, c)
			}
		}

		job.Share = float64(len(job.Cases)) / float64(max(1, len(cases)))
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
	// Budget is the most time for one problem, though every row gets a few rounds.
	Budget time.Duration
	// Pool is the number of inputs to time in turn; if 0, as many as are cheap.
	Pool int
	// Unsettled is the stopping rule: it returns the rows of an input that need more rounds.
	Unsettled func(input []*results.Row, tableRows, rounds int) []*results.Row
	// Undecided, if set, reports whether an input is worth rounds past the budget, for
	// at most Overtime.
	Undecided func(input []*results.Row) bool
	Overtime  time.Duration
	// Learnt, if set, is told of each solver whose answers were found among other text.
	Learnt func(record.Coverage)
	// Timed, if set, is told of each row that was timed in two builds, before it is recorded.
	Timed func(base, now *results.Row, profile Profiling)
	// Watch, if set, is told of the rows of an input whenever they may have been decided.
	Watch func(rows []*results.Row)
	// Ready, if set, has the problems measured side by side, and is told when the record has one more.
	Ready func()
	// Plant is for the self-test.
	Plant Plant
	// Progress, if set, is told what is going on and the share of the run that is done.
	Progress func(doing string, done float64)
}

// Run measures the jobs, and adds them to the record. They take rounds in turn, so that a passing
// state of the machine meets few rounds of any one. If ctx ends, the record gets what there is.
func Run(ctx context.Context, rec *results.Record, jobs []Job, opts Options) error {
	sessions := make([]*session, len(jobs))
	for i, job := range jobs {
		sessions[i] = newSession(job, opts)
		sessions[i].all = sessions
	}
	if opts.Ready != nil {
		return runInLanes(ctx, rec, sessions, opts)
	}

	err := runInTurn(ctx, sessions)
	for _, s := range sessions {
		s.tellTimed()
		s.addTo(rec)
	}
	return err
}

func runInTurn(ctx context.Context, sessions []*session) error {
	for _, s := range sessions {
		if err := s.prepare(ctx); err != nil {
			return err
		}
		for _, g := range s.groups {
			s.watch(g)
		}
	}

	for open := due(sessions); len(open) > 0; open = due(sessions) {
		if err := slices.MinFunc(open, func(a, b *session) int { return cmp.Compare(a.used(), b.used()) }).nextRound(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (s *session) watch(g *group) {
	if s.opts.Watch != nil {
		s.opts.Watch(g.rows())
	}
}

func (s *session) tellTimed() {
	for _, c := range s.cells() {
		if s.opts.Timed != nil && c.twin != nil && !c.isBase() && len(c.row.Samples) > 0 && len(c.twin.row.Samples) > 0 {
			s.opts.Timed(&c.twin.row, &c.row, c.profile)
		}
	}
}

// due returns the sessions that may take the next round. The rounds that every input must have
// come first, so that on a slow machine they take from the other problems and not from the user.
func due(sessions []*session) []*session {
	var spent, budget time.Duration
	for _, s := range sessions {
		spent, budget = spent+s.spent, budget+s.opts.Budget+s.opts.Overtime
	}

	open := slices.DeleteFunc(slices.Clone(sessions), func(s *session) bool { return len(s.open()) == 0 })
	behind := slices.DeleteFunc(slices.Clone(open), func(s *session) bool {
		return !slices.ContainsFunc(s.open(), func(g *group) bool { return !g.hasHadEnough() })
	})

	if len(behind) > 0 || spent > budget {
		return behind
	}
	return open
}
