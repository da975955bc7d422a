package explore

import (
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/problem"
)

// A strategy is one way to get inputs. The strategies share the time by their weights, so a cheap one gives many.
type strategy struct {
	weight float64
	// next returns false if the strategy has nothing now.
	next func() (Step, bool)
	// easier holds the strategies whose inputs are like these but smaller. This one waits for what they cost.
	easier []*strategy

	spent, learnt time.Duration
	steps         int
}

// estimate is the likely cost of the next step, if anything is known of that.
func (a *strategy) estimate() (cost time.Duration, ok bool) {
	const growth = 2
	if a.steps > 0 {
		return a.learnt / time.Duration(a.steps), true
	}

	cost = time.Millisecond
	for _, easier := range a.easier {
		if easier.steps == 0 {
			return 0, false
		}
		known, _ := easier.estimate()
		cost = max(cost, growth*known)
	}
	return cost, true
}

// turn says how soon the strategy is due.
func (a *strategy) turn() float64 {
	cost, ok := a.estimate()
	if !ok {
		return math.Inf(1)
	}
	return float64(a.spent+cost) / a.weight
}

// rng returns a stream for a new strategy. With one each, solvers meet the same inputs however they share their time.
func (s *Search) rng() *rand.Rand { return rand.New(rand.NewPCG(s.Seed, uint64(len(s.strategies)))) }

func (s *Search) add(weight float64, next func() (Step, bool)) *strategy {
	s.strategies = append(s.strategies, &strategy{weight: weight, next: next})
	return s.strategies[len(s.strategies)-1]
}

// addSizeBands adds a strategy for each band of sizes, which share a weight. Most goes to the small ones,
// where most bugs show. No band is tried before the same one of an easier set of bands.
func (s *Search) addSizeBands(weight float64, shapes []problem.Shape, most int64, easier []*strategy) (bands []*strategy) {
	const small = 160
	full := slices.MaxFunc(shapes, func(a, b problem.Shape) int { return a.Full - b.Full }).Full

	var total float64
	for from, to := 0, 5; from < full; from, to = to, 2*to {
		if from >= small {
			to *= 2
		}

		band := s.add(1, s.drawing(shapes, most, s.inBand(from+1, to)))
		if from >= small {
			band.weight /= 3
		}
		if len(bands) < len(easier) {
			band.easier = []*strategy{easier[len(bands)]}
		}
		band.easier = append(band.easier, bands[max(0, len(bands)-1):]...)
		bands = append(bands, band)
		total += band.weight
	}

	for _, band := range bands {
		band.weight *= weight / total
	}
	return bands
}

// drawing takes the shapes in turn, each at the next size if it has that.
func (s *Search) drawing(shapes []problem.Shape, most int64, nextSize func(*rand.Rand, problem.Shape) int) func() (Step, bool) {
	rng, hints := s.rng(), s.Hints
	hints.Most = most
	turn := rng.IntN(len(shapes))

	return func() (Step, bool) {
		turn++
		maker := NewMaker(shapes[turn%len(shapes)])
		maker.hints = hints
		maker.isOneSite = maker.Name == s.problem.Varied

		size := max(maker.Min, min(nextSize(rng, maker.Shape), maker.Full))
		r := bias{maker: maker, seed: rng.Uint64(), keepsChoices: true}
		r.isVaried = !maker.isOneSite && (s.problem.Varied == "" || random.Chance(rng, 40))
		return stepOf(maker.Name, size, func() *Candidate { return r.forked().sized(size) }), true
	}
}

// specialSizes returns the powers of two and of ten and the constants of the programs, each with its neighbours, in rising order.
func (s *Search) specialSizes(full int) (sizes []int) {
	special := slices.Clone(s.Hints.Numbers)
	for power := range 31 {
		special = append(special, 1<<power, int64(math.Pow10(power%10)))
	}

	for _, x := range special {
		for _, size := range []int64{x - 1, x, x + 1} {
			if 1 <= size && size <= int64(full) {
				sizes = append(sizes, int(size))
			}
		}
	}
	return xslices.Set(sizes)
}

// inBand draws sizes, a third of them special.
func (s *Search) inBand(from, to int) func(*rand.Rand, problem.Shape) int {
	special := slices.DeleteFunc(s.specialSizes(to), func(size int) bool { return size < from })
	return func(rng *rand.Rand, of problem.Shape) int {
		if len(special) > 0 && random.Chance(rng, 33) {
			return random.Pick(rng, special)
		}
		return random.Between(rng, min(from, of.Full), min(to, of.Full))
	}
}

// addSpecialSizes climbs through them all, again and again, as far as its time goes.
func (s *Search) addSpecialSizes(weight float64, typical problem.Shape, easier []*strategy) {
	const leftToChance = 20
	sizes := slices.DeleteFunc(s.specialSizes(typical.Full), func(size int) bool { return size < leftToChance })
	climbed := -1
	if len(sizes) == 0 {
		return
	}

	s.add(weight, s.drawing([]problem.Shape{typical}, 0, func(*rand.Rand, problem.Shape) int {
		climbed++
		return sizes[climbed%len(sizes)]
	})).easier = xslices.Head(easier, 3)
}

// mutating changes the inputs whose answers are rare.
func (s *Search) mutating() func() (Step, bool) {
	// No solver may be blamed for a text that only a lax reader takes, so only a description may pass an edit.
	rng, edited := s.rng(), *s.problem
	if edited.Reached == nil {
		edited.ReadStrictly = nil
	}

	return func() (Step, bool) {
		if len(s.rare.kinds) == 0 {
			return Step{}, false
		}

		parent := s.rare.pick(rng)
		seed := rng.Uint64()
		border := s.rare.border
		s.rare.border = nil

		return stepOf("", 0, func() *Candidate {
			if border != nil && edited.ReadStrictly != nil {
				if middle := border.middle(&edited); middle != nil {
					return middle
				}
			}
			return Mutator{Problem: &edited, Rng: rand.New(rand.NewPCG(seed, 0))}.near(parent)
		}), true
	}
}
