package explore

import (
	"iter"
	"math/bits"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/problem"
)

// A Step is a case that is not made yet, so that each goroutine makes its own.
type Step struct {
	Make  func() problem.Case
	Round int
	// Essential steps should run whatever the budget. Early ones are the small cases without
	// which a pass would say little.
	Essential, Early bool
	Smallest         bool
	Shape            string
	Size             int
}

// Sequence is the endless order of attack, which depends on the seed alone. It goes
// in rounds, so that wherever it is cut, every kind of case has had its share: more
// of the smallest instances, then each shape small, middling, full and wide.
func Sequence(p *problem.Problem, samples []problem.Case, seed uint64, wide bool) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		smallest, stop := iter.Pull(p.Smallest)
		defer stop()
		plan := planner{problem: p, src: shape.Seeded(seed), smallest: smallest}
		for _, c := range samples {
			plan.steps = append(plan.steps, Step{Make: func() problem.Case { return c }, Essential: true})
		}

		for ; ; plan.round++ {
			// A wide check also wants the draws that a shape makes past the judge's limits.
			if p.SmallFirst {
				plan.addSmallFirst()
			} else {
				plan.addJudge(wide && plan.round%2 == 1)
			}
			if wide {
				plan.addWide()
			}

			if len(plan.steps) == 0 {
				return
			}

			for _, s := range plan.steps {
				if !yield(s) {
					return
				}
			}
			plan.steps = plan.steps[:0]
		}
	}
}

type planner struct {
	problem  *problem.Problem
	src      shape.Source
	smallest func() (problem.Instance, bool)
	round    int
	steps    []Step
}

func (p *planner) addJudge(mayStray bool) {
	generate := generateInJudge
	if mayStray {
		generate = problem.Generate
	}

	p.addSmallest(16)
	if p.round == 0 {
		p.addSmallest(32)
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

func (p *planner) addSmallest(count int) {
	for range count {
		if instance, ok := p.smallest(); ok {
			p.steps = append(p.steps, Step{Round: p.round, Smallest: true, Make: func() problem.Case { return problem.NewCase("smallest", instance) }})
		}
	}
}

func (p *planner) addEach(generate func(problem.Shape, int, uint64) problem.Case, sizeOf func(least, full int) int, essential bool) {
	for _, shape := range p.problem.Shapes {
		if shape.Full > 0 {
			p.add(generate, shape, sizeOf(shape.Min, shape.Full), essential)
		}
	}
}

// addSmallFirst makes a long round of small cases, with some of every order of magnitude,
// and then the full sizes. The timed shapes are the typical ones, and count double.
func (p *planner) addSmallFirst() {
	const passes, leastSmall = 24, 80
	p.addSmallest(6)
	for pass := range passes {
		sizeOf := func(least, full int) int {
			most := least + 4 + pass/2
			if pass%4 == 3 {
				most = 16 << p.src.IntN(1+min(pass/2, bits.Len(uint(full/16))))
			}
			most = max(least, min(most, full))
			return random.Between(p.src, max(least, most/2), most)
		}

		p.addSmallest(2)
		p.addEach(generateInJudge, sizeOf, false)
		for _, shape := range p.problem.Shapes {
			if len(shape.Timed) > 0 && shape.Full > 0 {
				p.add(generateInJudge, shape, sizeOf(shape.Min, shape.Full), false)
			}
		}

		for i := 0; p.round == 0 && i < min(len(p.steps), leastSmall); i++ {
			p.steps[i].Early = true
		}
	}
	p.addEach(generateInJudge, inFull, p.round == 0)
}

// addWide takes every wide size in the first round, and later one of each shape,
// more often a cheap one.
func (p *planner) addWide() {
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
	p.steps = append(p.steps, Step{Round: p.round, Essential: essential, Shape: shape.Name, Size: size, Make: func() problem.Case {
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
