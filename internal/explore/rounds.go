package explore

import (
	"slices"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/problem"
)

// A planner deals the shapes as they are. It goes in rounds, so that wherever it is cut, every kind
// of case has had its share: more of the smallest instances, then each shape small, middling, full and wide.
type planner struct {
	problem  *problem.Problem
	src      shape.Source
	isWide   bool
	smallest func() (problem.Instance, bool)
	// round counts those that have been planned, and steps holds the rest of the last.
	round int
	steps []Step
}

func (p *planner) next() (Step, bool) {
	if len(p.steps) == 0 {
		// A wide check also wants the draws that a shape makes past the judge's limits.
		p.addJudge(p.isWide && p.round%2 == 1)
		p.addWide()
		p.round++
	}

	step, ok := first(p.steps)
	p.steps = p.steps[min(1, len(p.steps)):]
	return step, ok
}

// fullSizes is for a problem that has no rounds.
func (p *planner) fullSizes() (owed, extra []Step) {
	p.addEach(generateInJudge, inFull, true)
	p.addWide()
	for _, s := range p.steps {
		if s.Essential && slices.Contains(p.problem.Extra, s.Shape) {
			s.Essential, s.Opening = false, false
			extra = append(extra, s)
		} else if s.Essential {
			owed = append(owed, s)
		}
	}

	random.Shuffle(p.src, extra)
	return owed, extra
}

func (p *planner) addJudge(mayStray bool) {
	generate := generateInJudge
	if mayStray {
		generate = problem.Generate
	}

	p.steps = p.smallestSteps(16)
	if p.round == 0 {
		p.steps = append(p.steps, p.smallestSteps(32)...)
	}

	for _, sizeOf := range []func(least, full int) int{
		func(least, full int) int { return random.Between(p.src, least, min(full, least+3+full/10)) },
		func(least, full int) int { return random.Between(p.src, least, full) },
	} {
		p.addEach(generate, sizeOf, false)
	}
	p.addEach(generate, inFull, p.round == 0)
}

func inFull(_, full int) int { return full }

func (p *planner) smallestSteps(count int) (steps []Step) {
	for range count {
		if instance, ok := p.smallest(); ok {
			steps = append(steps, Step{Opening: p.round == 0 && !p.problem.SmallFirst, Smallest: true, Make: func() problem.Case { return problem.NewCase("smallest", instance) }})
		}
	}
	return steps
}

func (p *planner) addEach(generate func(problem.Shape, int, uint64) problem.Case, sizeOf func(least, full int) int, essential bool) {
	for _, shape := range p.problem.Shapes {
		if shape.Full > 0 {
			p.add(generate, shape, sizeOf(shape.Min, shape.Full), essential)
		}
	}
}

// addWide takes every wide size in the first round, and later one of each shape,
// more often a cheap one.
func (p *planner) addWide() {
	if !p.isWide {
		return
	}

	for rank, more := 0, p.round == 0; more; rank++ {
		more = false
		for _, shape := range p.problem.Shapes {
			if rank < len(shape.Wide) {
				p.add(problem.Generate, shape, shape.Wide[rank], true)
				more = true
			}
		}
	}
	for _, shape := range p.problem.Shapes {
		if n := len(shape.Wide); n > 0 {
			p.add(problem.Generate, shape, shape.Wide[min(p.src.IntN(n), p.src.IntN(n))], false)
		}
	}
}

func (p *planner) add(generate func(problem.Shape, int, uint64) problem.Case, shape problem.Shape, size int, essential bool) {
	seed := uint64(p.src.IntN(1 << 30))
	p.steps = append(p.steps, Step{Opening: p.round == 0, Essential: essential, Shape: shape.Name, Size: size, Make: func() problem.Case {
		return generate(shape, size, seed)
	}})
}

// generateInJudge draws until the case is in the judge range. Its step keeps the size
// asked for, since a shape is covered by the largest cases that the range has of it.
func generateInJudge(shape problem.Shape, size int, seed uint64) (c problem.Case) {
	for size := range random.Redraws(shape.Min, size) {
		// With no answer the range may be unknown, and is left to the judge.
		c = problem.Generate(shape, size, seed)
		if !c.Want.Known || c.InJudge() {
			break
		}
		seed++
	}
	return c
}
