package explore

import (
	"maps"
	"math"
	"math/rand/v2"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/problem"
)

// A bias steers the choices of a shape. It knows a choice by its site, and so
// means the same at any size: "never shuffle", "few walls", "this
// knob at its top". That is what lets a family be found small and then grown.
type bias struct {
	maker *Maker
	seed  uint64
	// scale is the share that it takes of the size that is asked for.
	scale float64
	rules map[site]rule
	// pins holds single draws, as shares of their range.
	pins map[draw]float64
	// isVaried gives some of the other sites a rule of their own, and keepsChoices lets the case be shrunk by them.
	isVaried, keepsChoices bool
}

// A draw is one visit to a site.
type draw struct {
	site site
	nth  int
}

// A rule makes the nth draw of a site, out of n values, from a number in [0, 1).
type rule func(nth, n int, chance float64) int

// A usage says how often a site was visited in the making of one case.
type usage struct {
	site  site
	draws int
}

func (r bias) makeAt(size int) (problem.Case, []usage) {
	src := &steered{bias: r}
	c := problem.Draw(r.maker.Shape, size, src)
	c.Choices, c.Hints = src.given, r.maker.hints

	var used []usage
	for at, s := range src.streams {
		if s.draws > 0 {
			used = append(used, usage{site(at), s.draws})
		}
	}
	return c, used
}

// steered gives each site a stream of its own, so that a change at one leaves the others as they were.
type steered struct {
	bias
	streams []stream
	variety *random.Variety
	given   []int
}

// Hints is for a shape that uses them.
func (s *steered) Hints() random.Hints { return s.maker.hints }

type stream struct {
	shape.Source
	rule   rule
	pinned bool
	draws  int
	varied random.Distribution
	origin int
}

func (s *steered) IntN(n int) int {
	value := s.draw(s.maker.caller(), n)
	if s.keepsChoices {
		s.given = append(s.given, value)
	}
	return value
}

func (s *steered) draw(at site, n int) int {
	// A shape that draws until it is content might never be so with a rule.
	const mostSteered, mostVaried, grain = 1 << 23, 1 << 12, 1 << 30
	stream := s.stream(at)
	nth, value := stream.draws, stream.IntN(n)
	stream.draws++
	if stream.pinned {
		if share, ok := s.pins[draw{at, nth}]; ok {
			return pick(share, n)
		}
	}

	switch {
	case stream.rule != nil && nth <= mostSteered:
		return stream.rule(nth, n, float64(stream.IntN(grain))/grain)
	case stream.varied != nil && nth <= mostVaried:
		// Only the shape knows where its range begins. It is most often at 0, at 1, or half below 0.
		lo := []int64{0, 1, int64(-(n / 2))}[stream.origin]
		return int(stream.varied(lo, lo+int64(n-1)) - lo)
	}
	return value
}

// vary gives about half of the sites a rule.
func (s *steered) vary(st *stream) {
	if s.variety == nil {
		s.variety = random.NewVariety(shape.Seeded(^s.seed))
		s.variety.Hints = s.maker.hints
	}
	if random.Chance(st, 50) {
		st.varied, st.origin = random.Pick(st,
			[]random.Distribution{s.variety.Number, s.variety.Distribution()}), random.Pick(st, []int{0, 0, 1, 2})
	}
}

func (s *steered) stream(at site) *stream {
	for next := site(len(s.streams)); next <= at; next++ {
		s.streams = append(s.streams, stream{Source: shape.Seeded(s.seed + uint64(next)), rule: s.rules[next]})
		for pin := range s.pins {
			s.streams[next].pinned = s.streams[next].pinned || pin.site == next
		}
		if s.isVaried {
			s.vary(&s.streams[next])
		}
	}
	return &s.streams[at]
}

func pick(share float64, n int) int { return min(int(share*float64(n)), n-1) }

// mutated returns the bias with a few changes to the sites that it used.
func (r bias) mutated(rng *rand.Rand, used []usage) bias {
	const knobs = 32
	rules, pins := map[site]rule{}, map[draw]float64{}
	maps.Copy(rules, r.rules)
	maps.Copy(pins, r.pins)

	r.rules, r.pins = rules, pins
	for more := true; more; more = random.Chance(rng, 35) {
		if len(used) == 0 || random.Chance(rng, 5) {
			r.seed = rng.Uint64()
			continue
		}
		switch u := random.Pick(rng, used); {
		case random.Chance(rng, 5):
			r.scale = min(1, r.scale*(0.5+rng.Float64()))
		case u.draws == 1 || u.draws <= knobs && random.Chance(rng, 70) || random.Chance(rng, 15):
			r.pins[draw{u.site, rng.IntN(u.draws)}] = anyShare(rng)
		default:
			r.rules[u.site] = anyRule(rng)
		}
	}
	return r
}

// anyShare favours the two ends of a range.
func anyShare(rng *rand.Rand) float64 {
	return random.Pick(rng, []float64{0, 1, rng.Float64(), rng.Float64()})
}

func anyRule(rng *rand.Rand) rule {
	cycle := make([]float64, random.Pick(rng, []int{1, 1, 1, 2, 3, 4}))
	for i := range cycle {
		cycle[i] = anyShare(rng)
	}

	skew := math.Exp(3 * rng.Float64())
	stride := 1 << random.Pick(rng, []int{0, 1, rng.IntN(20)})
	repeating := func(nth, n int, _ float64) int { return pick(cycle[nth%len(cycle)], n) }
	return random.Pick(rng, []rule{
		nil, repeating, repeating, repeating,
		func(_, n int, chance float64) int { return pick(math.Pow(chance, skew), n) },
		func(_, n int, chance float64) int { return pick(1-math.Pow(chance, skew), n) },
		func(nth, n int, _ float64) int { return nth * stride % n },
		func(nth, n int, _ float64) int { return n - 1 - nth*stride%n },
	})
}
