package measure

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
)

// An input gets leastRounds whatever the budget, and what is slow gets fewestRounds.
const leastRounds, fewestRounds = 5, 3

// An inputGroup is the rows of one input.
type inputGroup struct {
	cells  []*timedRow
	rounds int
	// spent is the time of all rounds, and latest that of the last.
	spent, latest time.Duration
	// isCompared is set once its short samples have been held against the long ones.
	isCompared bool
	// undecided is what the rule for overtime said, once it was asked.
	asked, undecided bool
}

func (g *inputGroup) rows() []*record.Row {
	rows := make([]*record.Row, len(g.cells))
	for i, c := range g.cells {
		rows[i] = &c.row
	}
	return rows
}

func (g *inputGroup) active() []*timedRow {
	return slices.DeleteFunc(working(g.cells), func(c *timedRow) bool { return c.settled })
}

func (g *inputGroup) hasHadEnough() bool {
	return g.rounds >= leastRounds || g.rounds >= fewestRounds && g.spent > 2*time.Second
}

// open returns the groups that are to get more rounds.
func (s *problemRun) open() []*inputGroup {
	return xslices.Without(s.groups, func(g *inputGroup) bool {
		limit := s.opts.Budget
		if g.undecided {
			limit += s.overtime()
		}
		return len(g.active()) == 0 || s.spent > limit && g.hasHadEnough()
	})
}

// nextRound times the input that has had the least time, and with it those that would
// fall behind it. They share the processes, whose start costs more than a sample.
func (s *problemRun) nextRound(ctx context.Context) error {
	open := s.open()
	if err := s.takeLongSamples(ctx, open); err != nil {
		return err
	}

	least := slices.MinFunc(open, func(a, b *inputGroup) int { return cmp.Compare(a.spent, b.spent) })
	most := least.spent + least.latest
	if s.isRanking() {
		most *= 2 // a ranking has more solvers to start
	}

	due := slices.DeleteFunc(open, func(g *inputGroup) bool { return g.spent > most })
	rand.Shuffle(len(due), func(i, j int) { due[i], due[j] = due[j], due[i] })
	if err := s.round(ctx, due); err != nil {
		return err
	}

	for _, g := range due {
		s.settle(g)
	}
	s.allowOvertime()
	s.publish()
	return nil
}

// allowOvertime asks once of each input, when its budget ends. In overtime it stops at a look
// like any other, so the question adds no chances to be wrong.
func (s *problemRun) allowOvertime() {
	for _, g := range s.groups {
		if !s.isRanking() && s.spent > s.opts.Budget && g.hasHadEnough() && !g.asked {
			g.asked, g.undecided = true, s.opts.Gate.Undecided(g.rows())
		}
	}
}

func (s *problemRun) round(ctx context.Context, groups []*inputGroup) error {
	core := s.core()
	timers := map[run.Solver]run.Timer{}
	began := proc.Awake()
	defer func() {
		for _, timer := range timers {
			timer.Close()
		}
		s.spent += proc.Awake() - began
	}()

	for _, binary := range s.Binaries {
		if err := run.Recopy(binary.Path); err != nil {
			return err
		}
	}

	for _, g := range groups {
		s.report("timing " + g.cells[0].row.Input)
		cells := g.active()
		began := proc.Awake()
		pauses := s.pauses()
		for _, c := range cells {
			if timers[c.solver] == nil {
				timers[c.solver] = c.solver.Timer(core)
			}
		}

		if err := takeSamples(ctx, cells, timers); err != nil {
			return err
		}

		for _, c := range cells {
			if !c.isBase() && c.fault.Failed() && !c.fault.BrokeCap() {
				s.disqualify(c.fault.Failure(s.Problem))
			}
		}

		if s.pauses() != pauses {
			// A stop or a sleep lengthened one batch and cooled the caches for the rest.
			for _, c := range cells {
				c.rounds = c.rounds[:len(c.rounds)-1]
			}
			continue
		}

		for _, c := range g.cells {
			c.sample()
		}
		g.latest = proc.Awake() - began
		g.rounds, g.spent = g.rounds+1, g.spent+g.latest
	}
	return nil
}

// takeSamples spreads each row's batches evenly over the same stretch of time.
func takeSamples(ctx context.Context, cells []*timedRow, timers map[run.Solver]run.Timer) error {
	start, turns := rand.N(1<<20), 0
	for _, c := range shuffled(cells) {
		if err := c.begin(ctx, timers[c.solver], start); err != nil {
			return err
		}
		turns = max(turns, c.plan().batches)
	}

	for turn := range turns {
		for _, c := range shuffled(cells) {
			p := c.plan()
			nth := p.batchesBefore(turn, turns)
			if !c.ok() || p.batchesBefore(turn+1, turns) == nth {
				continue
			}

			from, calls := p.batch(nth)
			if err := c.batch(ctx, start+from, calls); err != nil {
				return err
			}
		}
	}
	return nil
}

// shuffled returns the rows in random order, with the two builds of a solver next
// to each other, so that they meet the same noise.
func shuffled(cells []*timedRow) []*timedRow {
	keys := map[string]int{}
	cells = slices.Clone(cells)
	rand.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	for i, c := range cells {
		keys[c.row.Solver] = i
	}
	slices.SortStableFunc(cells, func(a, b *timedRow) int { return keys[a.row.Solver] - keys[b.row.Solver] })
	return cells
}

// settle retires the rows that are decided. None comes back, so the samples of any
// two rows stay paired by their index.
func (s *problemRun) settle(g *inputGroup) {
	g.lengthenIfMisled()
	if analysis.IsLook(g.rounds) || len(g.active()) == 0 {
		s.opts.watch(g.rows())
	}

	var needed []*record.Row
	if s.isRanking() {
		needed = analysis.UnsettledRanks(g.rows(), len(s.cells()), g.rounds)
	} else {
		needed = s.opts.Gate.Unsettled(g.rows(), g.rounds)
	}

	for _, c := range g.cells {
		c.settled = c.settled || !slices.Contains(needed, &c.row)
		if s.isRanking() {
			c.refit()
		}
	}
	if s.isRanking() && g.rounds >= fewestRounds {
		g.stopFarBehind()
	}
	if s.isRanking() && g.rounds >= leastRounds {
		g.stopSlowest((s.opts.Budget - s.prepared) / time.Duration(len(s.groups)))
	}
}

// stopFarBehind stops the slow rows that are far behind; soonest if no rank depends on their digits.
func (g *inputGroup) stopFarBehind() {
	const slow, farBehind, apart = 5 * batchesPerSample * run.BatchTime / 2, 5, 1.5
	cells := working(g.cells)
	typical := func(c *timedRow) (sum float64) {
		for _, sample := range c.row.Samples[:fewestRounds] {
			sum += sample.NsPerOp
		}
		return sum
	}

	for _, c := range g.active() {
		isBehind := slices.ContainsFunc(cells, func(other *timedRow) bool { return farBehind*typical(other) < typical(c) })
		hasNeighbour := slices.ContainsFunc(cells, func(other *timedRow) bool {
			return other != c && max(typical(c)/typical(other), typical(other)/typical(c)) < apart
		})
		c.settled = len(cells) > 2 && c.rounds[len(c.rounds)-1].wall > slow && isBehind && (!hasNeighbour || g.rounds >= leastRounds)
	}
}

// stopSlowest stops a row whose samples cost much more than most, once it has had its
// share of the input's time. Shares by the cube root of the cost make the sum of the
// intervals' widths least.
func (g *inputGroup) stopSlowest(budget time.Duration) {
	cost := func(c *timedRow) float64 { return float64(c.rounds[len(c.rounds)-1].wall) }
	cells := g.active()
	if len(cells) < 3 {
		return
	}

	slices.SortFunc(cells, func(a, b *timedRow) int { return cmp.Compare(cost(a), cost(b)) })
	var weights float64
	for _, c := range working(g.cells) {
		weights += math.Cbrt(cost(c))
	}

	slowest := cells[len(cells)-1]
	share := float64(budget) * math.Cbrt(cost(slowest)) / weights
	slowest.settled = cost(slowest) > 2*cost(cells[1]) && cost(slowest)*float64(g.rounds) > share
}
