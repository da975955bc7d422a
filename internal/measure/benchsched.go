package measure

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/analysis/stats"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/results"
)

// BenchOptions say how to time ordinary benchmarks.
type BenchOptions struct {
	// Gate is nil for a ranking. Its count of rows is kept up to date.
	Gate *analysis.Gate
	// Budget is the time for samples, beside the first whole runs. If it is 0, it follows from those.
	Budget time.Duration
	// Watch, if set, is told of the rows of a benchmark whenever they may have been decided.
	Watch    func(rows []*results.Row)
	Progress func(doing string, done float64)
}

// A comparison is the benchmarks that take rounds together: one in two builds, or siblings.
type comparison struct {
	benchmarks []*benchmark
	urgency    analysis.Urgency
	spent      time.Duration
}

type benchScheduler struct {
	BenchOptions
	// pending holds the functions that have not run, of so many in all.
	pending     []*Function
	functions   int
	comparisons []*comparison
	// wholeTime is that of the first whole runs, and spent that of all samples since.
	wholeTime, spent time.Duration
}

// RunBenchmarks gives each function a whole run, in order, and then samples where the gate or
// the ranking is still open. After an error the functions hold what was measured until then.
func RunBenchmarks(ctx context.Context, functions []*Function, opts BenchOptions) error {
	s := &benchScheduler{BenchOptions: opts, pending: functions, functions: len(functions)}
	for ctx.Err() == nil {
		var err error
		if c := s.leastServed(s.comesFirst); c != nil {
			err = s.round(ctx, c)
		} else if len(s.pending) > 0 {
			err = s.startNext(ctx)
		} else if c := s.next(); c != nil {
			err = s.round(ctx, c)
		} else {
			return nil
		}

		if err != nil {
			return err
		}
	}
	return context.Cause(ctx)
}

// budget grows with the suite, which keeps a run to a small part of what go test -count 10 takes.
func (s *benchScheduler) budget() time.Duration {
	return cmp.Or(s.Budget, max(3*time.Second, s.wholeTime*4/5))
}

// overtime is for the rows that look slower and are not decided. A budget of the user's has none.
func (s *benchScheduler) overtime() time.Duration {
	if s.Budget > 0 {
		return 0
	}
	return max(15*time.Second, s.wholeTime)
}

// comesFirst holds for the rounds that every comparison gets, and for those that may decide a slowdown early.
func (s *benchScheduler) comesFirst(c *comparison) bool {
	const fewest, fewestOfSuspect, mostEarly = 4, 8, 32

	switch rounds := c.rounds(); {
	case c.urgency == analysis.Settled:
		return false
	case s.Gate == nil:
		return rounds < fewest
	case c.benchmarks[0].method == short && rounds < fewest:
		return true
	case c.urgency == analysis.Suspect && rounds < fewestOfSuspect:
		return true
	default:
		return c.urgency >= analysis.Failing && rounds < mostEarly && s.fits(c, s.budget())
	}
}

// next prefers what could still fail the gate.
func (s *benchScheduler) next() *comparison {
	within := func(limit time.Duration, least analysis.Urgency) *comparison {
		return s.leastServed(func(c *comparison) bool { return c.urgency >= least && s.fits(c, limit) })
	}
	return cmp.Or(within(s.budget(), analysis.Open), within(s.budget(), analysis.Harmless), within(s.budget()+s.overtime(), analysis.Suspect))
}

func (s *benchScheduler) fits(c *comparison, limit time.Duration) bool {
	return s.spent+c.benchmarks[0].cost() < limit
}

func (s *benchScheduler) leastServed(is func(*comparison) bool) (least *comparison) {
	for _, c := range s.comparisons {
		if (least == nil || c.spent < least.spent) && is(c) {
			least = c
		}
	}
	return least
}

func (s *benchScheduler) report(doing string) {
	started := float64(s.functions-len(s.pending)) / float64(s.functions)
	s.Progress(doing, started*(1+min(1, s.spent.Seconds()/s.budget().Seconds()))/2)
}

func (s *benchScheduler) startNext(ctx context.Context) error {
	f := s.pending[0]
	s.report("running " + f.Name)
	if err := f.start(ctx); err != nil {
		return err
	}
	s.pending, s.wholeTime = s.pending[1:], s.wholeTime+f.took

	first := len(s.comparisons)
	for _, b := range f.benchmarks {
		s.add(b)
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

func (s *benchScheduler) add(b *benchmark) {
	row := b.sides[0].row
	at := slices.IndexFunc(s.comparisons, func(c *comparison) bool {
		other := c.benchmarks[0].sides[0].row
		return s.Gate == nil && other.Problem == row.Problem && other.Input == row.Input
	})

	if at < 0 {
		s.comparisons = append(s.comparisons, &comparison{benchmarks: []*benchmark{b}})
	} else {
		s.comparisons[at].benchmarks = append(s.comparisons[at].benchmarks, b)
	}
}

func (c *comparison) timed() []*benchmark {
	return slices.DeleteFunc(slices.Clone(c.benchmarks), func(b *benchmark) bool { return !b.isTimed() })
}

func (c *comparison) rounds() int {
	least := stats.MostRounds
	for _, b := range c.timed() {
		least = min(least, len(b.sides[0].row.Samples))
	}
	return least
}

func (s *benchScheduler) round(ctx context.Context, c *comparison) error {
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
	if now := c.rounds(); now != rounds+1 || now < 4 || stats.IsLook(now) {
		s.judge(c)
	}
	return nil
}

// judgeSiblings is for a whole run, which may have changed the method of any of them.
func (s *benchScheduler) judgeSiblings(b *benchmark) {
	for _, c := range s.comparisons {
		if other := c.benchmarks[0]; other != b && other.function == b.function {
			s.judge(c)
		}
	}
}

func (s *benchScheduler) judge(c *comparison) {
	var rows []*results.Row
	for _, b := range c.benchmarks {
		rows = append(rows, b.rows()...)
	}

	switch {
	case c.rounds() == stats.MostRounds:
		c.urgency = analysis.Settled
	case s.Gate != nil:
		c.urgency = s.Gate.Urgency(rows)
	case len(analysis.UnsettledRanks(rows, len(rows), c.rounds())) > 0:
		c.urgency = analysis.Open
	default:
		c.urgency = analysis.Settled
	}

	if s.Watch != nil {
		s.Watch(rows)
	}
}

// Pairs calls do for each benchmark that was timed in two builds.
func (f *Function) Pairs(do func(base, now *results.Row, profile Profiling)) {
	for _, b := range f.benchmarks {
		if b.isTimed() && b.sides[0].row.Build == record.BaseBuild {
			do(&b.sides[0].row, &b.sides[1].row, b.profile)
		}
	}
}
