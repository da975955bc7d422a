package slowest

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/explore"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/problem"
)

// A meter says what inputs cost a solver. An error ends the search.
type meter interface {
	// first returns 0 for an input that is out of range or declined.
	first(context.Context, problem.Case) (time.Duration, error)
	again(context.Context, problem.Case) (time.Duration, error)
	// spent is the time since the search began.
	spent() time.Duration
}

// A search looks for the slowest input of one solver.
type search struct {
	explore.Mutator
	meter  meter
	budget time.Duration
	// surveyBudget is the longer time that the shapes may take, since no verdict is whole without them.
	surveyBudget time.Duration
	show         func()

	// untried holds the shapes that have not been run at their full size, and untimed those that
	// gave no time there.
	untried, untimed []*explore.Maker
	// small holds the candidates at the size where tries are cheap, if that is not the full one.
	small, full explore.Corpus
	best        *explore.Candidate
	// smallBytes is the length of a typical input at the small size.
	smallBytes int
	// latest is the candidate of the last try.
	latest *explore.Candidate
}

func newSearch(p *problem.Problem, m meter, budget time.Duration, seed uint64) *search {
	b := explore.NewMutator(p, seed)
	return &search{Mutator: b, meter: m, budget: budget, surveyBudget: budget, show: func() {}, untried: slices.Clone(b.Makers)}
}

// costOf returns a candidate's score as what it is here.
func costOf(c *explore.Candidate) time.Duration { return time.Duration(c.Score) }

// before reports whether less than a share of the budget is spent.
func (s *search) before(share float64) bool {
	return s.meter.spent().Seconds() < share*s.budget.Seconds()
}

// run gets through the shapes first, and shares what is left of the budget among the other stages.
func (s *search) run(ctx context.Context) error {
	share, err := s.cheapShare(ctx)
	if err != nil {
		return err
	}
	if err := s.survey(ctx, share); err != nil {
		return err
	}

	left := 1 - s.meter.spent().Seconds()/s.budget.Seconds()
	if share < 1 && left > 0 {
		for _, m := range s.Makers {
			m.Level(share, 2*s.smallBytes)
		}
		if err := s.mutate(ctx, &s.small, share, 1-0.5*left); err != nil {
			return err
		}
		if err := s.grow(ctx, share, 1-0.15*left); err != nil {
			return err
		}
	}
	return s.mutate(ctx, &s.full, 1, 1)
}

// try measures a candidate, and keeps it if it beats its category. One that seems to is measured
// again, or the corpus would fill with the machine's stalls.
func (s *search) try(ctx context.Context, c *explore.Candidate, among *explore.Corpus) error {
	s.latest = c
	if c.Err != nil {
		return c.Err
	}
	defer s.show()

	cost, err := s.meter.first(ctx, c.Case)
	c.Score = int64(cost)
	if err != nil || cost == 0 || among == nil {
		return err
	}

	bar := among.Bar(c)
	for repeat := 0; c.Score >= bar && repeat < s.repeats(c); repeat++ {
		cost, err := s.meter.again(ctx, c.Case)
		if err != nil {
			return err
		}
		c.Score = min(c.Score, int64(cost))
	}

	if c.Score >= bar {
		among.Add(c)
	}
	if s.best == nil || c.Score > s.best.Score {
		s.best = c
	}
	return nil
}

// repeats returns how often a candidate is worth measuring again. A slow one is if it would be the
// best, since a stall would then hide an input that is truly slow.
func (s *search) repeats(c *explore.Candidate) int {
	switch {
	case costOf(c) < s.budget/200:
		return 2
	case s.best != nil && costOf(c) > costOf(s.best) && costOf(c) < s.budget/10:
		return 1
	}
	return 0
}

// survey runs each shape as it comes, at the judge's limits. If the first shows that there is
// not nearly time for all, the rest go in the order of their promise.
func (s *search) survey(ctx context.Context, cheapShare float64) error {
	began := s.meter.spent()
	if err := s.surveyNext(ctx); err != nil {
		return err
	}

	aShape := s.meter.spent() - began
	if cheapShare < 1 && len(s.untried) > 1 && began+aShape*time.Duration(len(s.Makers)) > 2*s.surveyBudget {
		if err := s.rank(ctx, max(cheapShare, 1.0/16)); err != nil {
			return err
		}
		// The likeliest is run even if the ranking took all the time.
		if err := s.surveyNext(ctx); err != nil {
			return err
		}
	}

	for len(s.untried) > 0 && s.maySurvey() {
		if err := s.surveyNext(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (s *search) maySurvey() bool { return s.best == nil || s.meter.spent() < s.surveyBudget }

// surveyNext draws from the first untried shape until an input is timed.
func (s *search) surveyNext(ctx context.Context) error {
	const mostMisses = 8
	// Only where the range is not all that is valid may a shape be made to lie past it.
	m, isMeantForJudge := s.untried[0], s.Problem.Bounded
	for miss := range mostMisses {
		if miss > 0 && !s.maySurvey() {
			return nil
		}

		c := &explore.Candidate{Case: problem.Generate(m.Shape, max(m.Min, m.Full-miss/4), s.Rng.Uint64N(1<<30)), Share: 1}
		if err := s.try(ctx, c, &s.full); err != nil {
			return err
		}
		if costOf(c) > 0 {
			s.untried = s.untried[1:]
			return nil
		}
		isMeantForJudge = isMeantForJudge || c.InJudge()
	}

	s.untried = s.untried[1:]
	if isMeantForJudge {
		s.untimed = append(s.untimed, m)
	}
	return nil
}

// rank puts the untried shapes in the order of their cost at a share of the full size.
func (s *search) rank(ctx context.Context, share float64) error {
	costs := map[*explore.Maker]time.Duration{}
	for _, m := range s.untried {
		if !s.maySurvey() {
			break
		}
		c := m.Fresh(s.Rng, share)
		if err := s.try(ctx, c, nil); err != nil {
			return err
		}
		costs[m] = costOf(c)
	}

	slices.SortStableFunc(s.untried, func(a, b *explore.Maker) int { return cmp.Compare(costs[b], costs[a]) })
	return nil
}

// cheapShare returns the largest share of the full size at which there is time for hundreds of
// tries, or at which a try is still mostly the starting of processes.
func (s *search) cheapShare(ctx context.Context) (share float64, _ error) {
	const tries, leastSize = 500, 8
	usual := s.Makers[0]
	share = math.Exp2(-math.Floor(math.Log2(max(1, float64(usual.Full)/leastSize))))
	for quickest := time.Duration(math.MaxInt64); ; share *= 2 {
		// The second try is in case the first met a stall, or built a solver's tables.
		took := time.Duration(math.MaxInt64)
		for try := 0; try < 2 && took > s.budget/tries; try++ {
			began := s.meter.spent()
			if err := s.try(ctx, usual.Fresh(s.Rng, share), nil); err != nil {
				return 0, err
			}
			took = min(took, s.meter.spent()-began)
		}

		quickest = min(quickest, took)
		if took > max(s.budget/tries, 2*quickest) {
			return share / 2, nil
		}

		s.smallBytes = len(s.latest.Text)
		if share == 1 || !s.before(0.2) {
			return share, nil
		}
	}
}

// mutate starts biases of each shape, and then mostly mutates the corpus.
func (s *search) mutate(ctx context.Context, among *explore.Corpus, share, until float64) error {
	for turn := 0; s.before(until); turn++ {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}

		var c *explore.Candidate
		isEarly := turn < len(s.Makers) || turn < 12*len(s.Makers) && random.Chance(s.Rng, 60)
		if isEarly && (share < 1 || len(s.small) == 0) {
			c = s.makerFor(turn, *among).Fresh(s.Rng, share)
		} else {
			c = s.Child(*among, share)
		}
		if c == nil {
			continue
		}

		if err := s.try(ctx, c, among); err != nil {
			return err
		}
	}
	return nil
}

// makerFor takes each shape twice, and then more often one of the slower half, so that more shapes do not thin the search.
func (s *search) makerFor(turn int, among explore.Corpus) *explore.Maker {
	if turn < 2*len(s.Makers) || len(among) < 2 || random.Chance(s.Rng, 40) {
		return s.Makers[turn%len(s.Makers)]
	}

	slow := random.Pick(s.Rng, among[:len(among)/2])
	return s.Makers[max(0, slices.IndexFunc(s.Makers, func(m *explore.Maker) bool { return m.Name == slow.Shape }))]
}

// grow takes the best small candidates through rising sizes. At each band it keeps the half that
// promise most, by their cost and by how fast that has grown.
func (s *search) grow(ctx context.Context, share, until float64) error {
	const mostClimbers, step = 8, 4
	climbers := slices.Clone(xslices.Head(s.small, mostClimbers))
	for share < 1 {
		among := new(explore.Corpus)
		promise := map[*explore.Candidate]float64{}
		share *= step
		if share > 0.4 {
			share, among = 1, &s.full
		}

		var grown []*explore.Candidate
		for i, small := range climbers {
			if i > 0 && !s.before(until) {
				break
			}
			c := small.Grown(share)
			if err := s.try(ctx, c, among); err != nil {
				return err
			}
			power := math.Log(float64(costOf(c)+1)/float64(costOf(small)+1)) / math.Log(share/small.Share)
			grown = append(grown, c)
			promise[c] = float64(costOf(c)) / math.Pow(share, max(1, power))
		}
		slices.SortStableFunc(grown, func(a, b *explore.Candidate) int { return cmp.Compare(promise[b], promise[a]) })
		climbers = xslices.Head(grown, max(3, len(grown)/2))
	}
	return nil
}
