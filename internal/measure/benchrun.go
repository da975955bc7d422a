package measure

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/kit/xslices"

	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run/proc"
)

// A benchRun is the timing of some functions. It is the [sampler] that gives each its first whole run.
type benchRun struct {
	Options
	// pending holds the functions that have not run, of so many in all.
	pending     []*Function
	functions   int
	comparisons []*comparison
	// wholeTime is that of the first whole runs, and spent that of all samples since.
	wholeTime, spent time.Duration
}

// A comparison is the benchmarks that take rounds together: one in two builds, or siblings.
type comparison struct {
	run        *benchRun
	benchmarks []*benchmark
	urgency    analysis.Urgency
	spent      time.Duration
}

// RunBenchmarks gives each function a whole run, in order, and then samples where the gate or
// the ranking is still open. After an error the functions hold what was measured until then.
func RunBenchmarks(ctx context.Context, functions []*Function, opts Options) error {
	sch := &scheduler{cores: 1, idle: []sampler{&benchRun{Options: opts, pending: functions, functions: len(functions)}}}
	return sch.run(ctx)
}

// budget is the time for samples. It grows with the suite, which keeps a run to a small part of what go test -count 10 takes.
func (s *benchRun) budget() time.Duration {
	if s.HasBudget {
		return s.Budget
	}
	return max(3*time.Second, s.wholeTime*4/5)
}

func (s *benchRun) due() (priority, bool) { return priority{class: required}, len(s.pending) > 0 }

// due prefers what could still fail the gate.
func (c *comparison) due() (priority, bool) {
	s, served := c.run, c.spent.Seconds()
	switch {
	case c.urgency == analysis.Settled:
		return priority{}, false
	case c.comesFirst():
		return priority{urgent, served}, true
	case !c.fits(s.budget()):
		hasTime := !s.HasBudget && c.fits(s.budget()+max(15*time.Second, s.wholeTime))
		return priority{overtime, served}, hasTime && c.urgency == analysis.Suspect
	case c.urgency == analysis.Harmless:
		return priority{harmless, served}, true
	}
	return priority{usual, served}, true
}

// comesFirst holds for the rounds that every comparison gets, and for those that may decide a slowdown early.
func (c *comparison) comesFirst() bool {
	const fewest, fewestOfSuspect, mostEarly = 4, 8, 32

	switch rounds := c.rounds(); {
	case c.run.Gate == nil:
		return rounds < fewest
	case c.benchmarks[0].method == short && rounds < fewest:
		return true
	case c.urgency == analysis.Suspect && rounds < fewestOfSuspect:
		return true
	default:
		return c.urgency >= analysis.Failing && rounds < mostEarly && c.fits(c.run.budget())
	}
}

func (c *comparison) fits(limit time.Duration) bool {
	return c.run.spent+c.benchmarks[0].cost() < limit
}

func (s *benchRun) report(doing string) {
	started := float64(s.functions-len(s.pending)) / float64(s.functions)
	s.Progress(doing, started*(1+min(1, s.spent.Seconds()/s.budget().Seconds()))/2)
}

func (s *benchRun) step(ctx context.Context, sch *scheduler, _ int) error {
	f := s.pending[0]
	s.report("running " + f.Name)
	if err := f.start(ctx); err != nil {
		return err
	}
	s.pending = s.pending[1:]
	s.wholeTime += f.took

	first := len(s.comparisons)
	for _, b := range f.benchmarks {
		s.add(b)
	}
	for _, c := range s.comparisons[first:] {
		sch.idle = append(sch.idle, c) // there is one core, so no lock is needed
	}

	if s.Gate != nil {
		s.Gate.Rows = len(s.comparisons) + len(s.pending)
	}
	if len(s.pending) == 0 {
		first = 0 // the intervals have grown with the number of rows
	}

	for _, c := range s.comparisons[first:] {
		s.judge(c)
	}
	return nil
}

func (s *benchRun) add(b *benchmark) {
	row := b.sides[0].row
	at := slices.IndexFunc(s.comparisons, func(c *comparison) bool {
		other := c.benchmarks[0].sides[0].row
		return s.Gate == nil && other.Problem == row.Problem && other.Input == row.Input
	})

	if at < 0 {
		s.comparisons = append(s.comparisons, &comparison{run: s, benchmarks: []*benchmark{b}})
	} else {
		s.comparisons[at].benchmarks = append(s.comparisons[at].benchmarks, b)
	}
}

func (c *comparison) timed() []*benchmark {
	return xslices.Filter(c.benchmarks, func(b *benchmark) bool { return b.isTimed() })
}

func (c *comparison) rounds() int {
	least := analysis.MostRounds
	for _, b := range c.timed() {
		least = min(least, len(b.sides[0].row.Samples))
	}
	return least
}

func (c *comparison) step(ctx context.Context, _ *scheduler, _ int) error {
	s := c.run

	// Those that are ahead wait, so that samples with the same index are taken close together.
	rounds := c.rounds()
	isAhead := func(b *benchmark) bool { return len(b.sides[0].row.Samples) > rounds }

	benchmarks, began := c.timed(), proc.Awake()
	for _, i := range rand.Perm(len(benchmarks)) {
		b := benchmarks[i]
		if isAhead(b) {
			continue
		}

		s.report("timing " + b.sides[0].row.Solver)
		wasWhole := b.method == whole
		if err := b.sample(ctx); err != nil {
			return err
		}
		if wasWhole {
			s.judgeSiblings(b)
		}
	}

	took := proc.Awake() - began
	c.spent, s.spent = c.spent+took, s.spent+took

	// The data may decide only as often as the intervals allow for.
	if now := c.rounds(); now != rounds+1 || now < 4 || analysis.IsLook(now) {
		s.judge(c)
	}
	return nil
}

// judgeSiblings is for a whole run, which may have changed the method of any of them.
func (s *benchRun) judgeSiblings(b *benchmark) {
	for _, c := range s.comparisons {
		if other := c.benchmarks[0]; other != b && other.function == b.function {
			s.judge(c)
		}
	}
}

func (s *benchRun) judge(c *comparison) {
	var rows []*record.Row
	for _, b := range c.benchmarks {
		rows = append(rows, b.rows()...)
	}

	switch {
	case c.rounds() == analysis.MostRounds:
		c.urgency = analysis.Settled
	case s.Gate != nil:
		c.urgency = s.Gate.Urgency(rows)
	case len(analysis.UnsettledRanks(rows, len(rows), c.rounds())) > 0:
		c.urgency = analysis.Open
	default:
		c.urgency = analysis.Settled
	}

	s.watch(rows)
}

// Pairs calls do for each benchmark that was timed in two builds.
func (f *Function) Pairs(do func(base, now *record.Row, profile Profiling)) {
	for _, b := range f.benchmarks {
		if b.isTimed() && b.sides[0].row.Build == record.BaseBuild {
			do(&b.sides[0].row, &b.sides[1].row, b.profile)
		}
	}
}
