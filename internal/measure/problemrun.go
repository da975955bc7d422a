package measure

import (
	"cmp"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"github.com/solvebench/solvebench/internal/judge"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run/proc"
)

// A problemRun is the measuring of one job.
type problemRun struct {
	Job
	opts Options
	// all holds the runs of the run, for the progress.
	all      []*problemRun
	judge    *judge.Judge
	groups   []*inputGroup
	failures []record.Failure
	// The pools start at firstSeed, and a pass over one should take pass.
	firstSeed uint64
	pass      time.Duration
	// pauses counts the times that the run was stopped or the machine slept.
	pauses func() uint64
	// spent is the time that counts against the budget, of which preparing took prepared.
	spent, prepared time.Duration
	// core chooses one for a round.
	core func() int
	// done and expected are times for the progress, which other runs read.
	done, expected atomic.Int64
}

func newProblemRun(job Job, opts Options) *problemRun {
	share := cmp.Or(job.share, 1)
	pass := min(max(passTime/20, opts.Budget/10), passTime)
	opts.Budget = time.Duration(share * float64(opts.Budget))
	opts.Wide = opts.Wide && !job.Problem.Bounded
	opts.Check = job.Checking(opts.Check)
	s := &problemRun{Job: job, opts: opts, firstSeed: problem.TimedSeed, pass: pass, pauses: proc.Pauses, core: rand.Int}
	s.expected.Store(int64(opts.Budget))
	s.all = []*problemRun{s}
	s.judge = opts.Check.Judge(job.Problem)
	return s
}

func (s *problemRun) isRanking() bool { return s.opts.Gate == nil }

// overtime is for the rows that may yet fail the gate.
func (s *problemRun) overtime() time.Duration {
	if s.isRanking() || s.opts.HasBudget {
		return 0
	}
	return 2 * s.opts.Budget
}

// used is the share of the budget that is spent.
func (s *problemRun) used() float64 { return float64(s.spent) / float64(max(1, s.opts.Budget)) }

func (s *problemRun) report(doing string) {
	if s.opts.Progress == nil {
		return
	}

	s.publish()
	var done, total int64
	for _, other := range s.all {
		done += other.done.Load()
		total += other.expected.Load()
	}
	s.opts.Progress(s.Problem.Name+": "+doing, float64(done)/float64(max(1, total)))
}

func (s *problemRun) publish() {
	expected := s.opts.Budget
	switch {
	case s.prepared > 0 && len(s.open()) == 0:
		expected = s.spent
	case s.used() > 1:
		expected = max(s.spent, s.opts.Budget+s.overtime())
	}

	s.done.Store(int64(s.spent))
	s.expected.Store(int64(expected))
}

func (s *problemRun) cells() (all []*timedRow) {
	for _, g := range s.groups {
		all = append(all, g.cells...)
	}
	return all
}

func (s *problemRun) addTo(rec *record.Record) {
	for _, c := range s.cells() {
		rec.Rows = append(rec.Rows, c.row)
	}

	for _, g := range s.groups {
		// A climb has many inputs, and the small ones show its shape best.
		const mostClimbed = 4 << 10
		input := g.cells[0].input
		if record.KindOf(rec) == record.ScaleKind && len(input.Text) > mostClimbed {
			continue
		}
		if picture := input.Sketch(); picture != nil {
			rec.Inputs = append(rec.Inputs, record.Input{Problem: s.Problem.Name, Hash: input.Hash(), Picture: *picture})
		}
	}
	rec.Failures = append(rec.Failures, s.failures...)
}
