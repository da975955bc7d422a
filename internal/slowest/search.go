package slowest

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/kit/random"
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

// A search looks for the dearest input of one solver.
type search struct {
	problem *problem.Problem
	meter   meter
	budget  time.Duration
	// surveyBudget is the longer time that the shapes may take, since no verdict is whole without them.
	surveyBudget time.Duration
	rng          *rand.Rand
	show         func()

	makers []*maker
	// untried holds the shapes that have not been run at their full size, and untimed those that
	// gave no time there.
	untried, untimed []*maker
	// small holds the candidates at the size where tries are cheap, if that is not the full one.
	small, full elite
	best        *candidate
	// smallBytes is the length of a typical input at the small size.
	smallBytes int
	// latest is the candidate of the last try.
	latest *candidate
}

func newSearch(p *problem.Problem, m meter, budget time.Duration, seed uint64) *search {
	s := &search{problem: p, meter: m, budget: budget, surveyBudget: budget, rng: rand.New(rand.NewPCG(seed, 0)), show: func() {}}
	for _, shape := range p.JudgeShapes() {
		s.makers = append(s.makers, &maker{shape, 1, map[[4]uintptr]site{}})
	}
	s.untried = slices.Clone(s.makers)
	return s
}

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
		for _, m := range s.makers {
			m.level(share, 2*s.smallBytes)
		}
		if err := s.breed(ctx, &s.small, share, 1-0.5*left); err != nil {
			return err
		}
		if err := s.grow(ctx, share, 1-0.15*left); err != nil {
			return err
		}
	}
	return s.breed(ctx, &s.full, 1, 1)
}

// try measures a candidate, and keeps it if it beats its niche. One that seems to is measured
// again, or the elite would fill with the machine's stalls.
func (s *search) try(ctx context.Context, c *candidate, among *elite) (err error) {
	if s.latest = c; c.Err != nil {
		return c.Err
	}
	defer s.show()
	if c.cost, err = s.meter.first(ctx, c.Case); err != nil || c.cost == 0 || among == nil {
		return err
	}
	bar := among.bar(c)
	for repeat := 0; c.cost >= bar && repeat < s.repeats(c); repeat++ {
		cost, err := s.meter.again(ctx, c.Case)
		if err != nil {
			return err
		}
		c.cost = min(c.cost, cost)
	}
	if c.cost >= bar {
		among.add(c)
	}
	if s.best == nil || c.cost > s.best.cost {
		s.best = c
	}
	return nil
}

// repeats returns how often a candidate is worth measuring again. A dear one is if it would be the
// best, since a stall would then hide an input that is truly slow.
func (s *search) repeats(c *candidate) int {
	switch {
	case c.cost < s.budget/200:
		return 2
	case s.best != nil && c.cost > s.best.cost && c.cost < s.budget/10:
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
	if cheapShare < 1 && len(s.untried) > 1 && began+aShape*time.Duration(len(s.makers)) > 2*s.surveyBudget {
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
	m, isMeantForJudge := s.untried[0], s.problem.Bounded
	for miss := range mostMisses {
		if miss > 0 && !s.maySurvey() {
			return nil
		}

		c := &candidate{seed: s.rng.Uint64N(1 << 30), share: 1}
		c.Case = problem.Generate(m.Shape, max(m.Min, m.Full-miss/4), c.seed)
		if err := s.try(ctx, c, &s.full); err != nil {
			return err
		}
		if c.cost > 0 {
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
	costs := map[*maker]time.Duration{}
	for _, m := range s.untried {
		if !s.maySurvey() {
			break
		}
		c := made(m.fresh(s.rng), share)
		if err := s.try(ctx, c, nil); err != nil {
			return err
		}
		costs[m] = c.cost
	}

	slices.SortStableFunc(s.untried, func(a, b *maker) int { return cmp.Compare(costs[b], costs[a]) })
	return nil
}

// cheapShare returns the largest share of the full size at which there is time for hundreds of
// tries, or at which a try is still mostly the starting of processes.
func (s *search) cheapShare(ctx context.Context) (share float64, _ error) {
	const tries, leastSize = 500, 8
	usual := s.makers[0]
	share = math.Exp2(-math.Floor(math.Log2(max(1, float64(usual.Full)/leastSize))))
	for quickest := time.Duration(math.MaxInt64); ; share *= 2 {
		// The second try is in case the first met a stall, or built a solver's tables.
		took := time.Duration(math.MaxInt64)
		for try := 0; try < 2 && took > s.budget/tries; try++ {
			began := s.meter.spent()
			if err := s.try(ctx, made(usual.fresh(s.rng), share), nil); err != nil {
				return 0, err
			}
			took = min(took, s.meter.spent()-began)
		}
		if quickest = min(quickest, took); took > max(s.budget/tries, 2*quickest) {
			return share / 2, nil
		}
		s.smallBytes = len(s.latest.Text)
		if share == 1 || !s.before(0.2) {
			return share, nil
		}
	}
}

func made(r recipe, share float64) *candidate {
	c := &candidate{recipe: &r, share: share}
	c.Case, c.used = r.make(share)
	return c
}

// breed starts recipes of each shape, and then mostly mutates the elite.
func (s *search) breed(ctx context.Context, among *elite, share, until float64) error {
	for turn := 0; s.before(until); turn++ {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		var c *candidate
		isEarly := turn < len(s.makers) || turn < 12*len(s.makers) && random.Chance(s.rng, 60)
		if isEarly && (share < 1 || len(s.small) == 0) {
			c = made(s.makers[turn%len(s.makers)].fresh(s.rng), share)
		} else if c = s.child(*among, share); c == nil {
			continue
		}
		if err := s.try(ctx, c, among); err != nil {
			return err
		}
	}
	return nil
}

// child returns nil if its edit was not valid. An edit cannot be grown, so it waits for the full size.
func (s *search) child(among elite, share float64) *candidate {
	if len(among) == 0 || random.Chance(s.rng, 10) {
		return made(random.Pick(s.rng, s.makers).fresh(s.rng), share)
	}
	parent := among.pick(s.rng)
	switch {
	case share == 1 && (parent.isEdited || random.Chance(s.rng, 25)):
		instance, ok := edited(s.problem, parent.Case, s.rng)
		if !ok {
			return nil
		}
		c := &candidate{Case: problem.NewCase(parent.Name, instance), isEdited: true, share: 1}
		c.Shape, c.Size = parent.Shape, parent.Size
		return c
	case parent.recipe == nil:
		return made(s.makers[slices.IndexFunc(s.makers, func(m *maker) bool { return m.Name == parent.Shape })].fresh(s.rng), share)
	}
	return made(parent.recipe.mutated(s.rng, parent.used), share)
}

// grow takes the best small candidates up a ladder of sizes. At each rung it keeps the half that
// promise most, by their cost and by how fast that has grown.
func (s *search) grow(ctx context.Context, share, until float64) error {
	const mostClimbers, step = 8, 4
	climbers := slices.Clone(s.small[:min(len(s.small), mostClimbers)])
	for share < 1 {
		among, promise := new(elite), map[*candidate]float64{}
		if share *= step; share > 0.4 {
			share, among = 1, &s.full
		}
		var grown []*candidate
		for i, small := range climbers {
			if i > 0 && !s.before(until) {
				break
			}
			c := made(*small.recipe, share)
			if err := s.try(ctx, c, among); err != nil {
				return err
			}
			power := math.Log(float64(c.cost+1)/float64(small.cost+1)) / math.Log(share/small.share)
			grown, promise[c] = append(grown, c), float64(c.cost)/math.Pow(share, max(1, power))
		}
		slices.SortStableFunc(grown, func(a, b *candidate) int { return cmp.Compare(promise[b], promise[a]) })
		climbers = grown[:min(len(grown), max(3, len(grown)/2))]
	}
	return nil
}
