package check

import (
	"cmp"
	"iter"
	"math"
	"time"

	"github.com/solvebench/solvebench/gen/shape"

	"github.com/solvebench/solvebench/internal/explore"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/problem"
)

// A step is one of explore's, with its place in a check.
type step struct {
	explore.Step
	index int
	// elsewhere is set if another shard runs it.
	elsewhere bool
	// search is told how it went.
	search *explore.Search
}

func stepsOf(cases ...problem.Case) iter.Seq[step] {
	return func(yield func(step) bool) {
		for _, c := range cases {
			if !yield(step{Step: explore.Step{Make: func() problem.Case { return c }, Shape: c.Shape, Size: c.Size}}) {
				return
			}
		}
	}
}

// every yields all the inputs of the problem, or as many as were asked for.
func (c *solverCheck) every(yield func(step) bool) {
	count := min(c.problem.Every.Count, cmp.Or(c.plan.Cases, math.MaxInt))
	for n := range count {
		if !yield(step{Step: explore.Step{Make: func() problem.Case { return c.problem.Nth(n) }, Listed: true}}) {
			return
		}
		c.show("checking "+c.solver.Name, float64(n)/float64(count))
	}
	c.isListed = count == c.problem.Every.Count
}

func (c *solverCheck) newSearch() *explore.Search {
	return explore.NewSearch(c.problem, explore.Plan{Samples: c.samples, Seed: c.plan.Seed, Wide: c.plan.Wide, Hints: c.hints})
}

// searched yields the steps of a search up to the budget.
func (c *solverCheck) searched(yield func(step) bool) {
	search := c.newSearch()
	defer search.Close()

	for {
		next, ok := search.Next()
		c.isListed = search.Listed() == 1
		c.show("checking "+c.solver.Name, c.spent().Seconds()/c.budget.Seconds())

		isLate := c.isLate(next, search.Listed())
		if ok && !isLate && !yield(step{Step: next, search: search}) {
			return
		}
		if !ok || !next.Opening && (isLate || c.isListed) {
			break
		}
	}

	for _, owed := range search.Owed() {
		if !c.isLate(owed, 0) && !yield(step{Step: owed}) {
			return
		}
	}
}

// counted deals in groups, and lets the search learn of one only when all of it has been run.
// Neither the clock nor the threads then have a say, and a seed names the same cases anywhere.
func (c *solverCheck) counted(search *explore.Search, count int) iter.Seq[step] {
	const group = 64
	return func(yield func(step) bool) {
		for c.taken < count {
			var steps []explore.Step
			for len(steps) < min(group, count-c.taken) {
				next, ok := search.Next()
				if !ok {
					return
				}
				search.Charge(next, time.Millisecond+time.Duration(next.Size)*10*time.Microsecond, false)
				steps = append(steps, next)
			}

			first := c.taken
			for _, next := range steps {
				c.show("checking "+c.solver.Name, float64(c.taken)/float64(c.plan.Cases))
				if !yield(step{Step: next}) {
					return
				}
			}

			c.running.Wait()
			c.isListed = search.Listed() == 1
			for i, next := range steps {
				// Shards must go on alike, though each has seen other answers.
				if tried, ok := c.tried[first+i]; ok && c.plan.Shard.N <= 1 {
					search.Keep(next, tried)
				}
			}
			clear(c.tried)
		}
	}
}

// dealt marks the steps that fall to other shards, one by one or else all as the first does.
func (c *solverCheck) dealt(steps iter.Seq[step], oneByOne bool) iter.Seq[step] {
	return func(yield func(step) bool) {
		place := 0
		for s := range steps {
			s.elsewhere = !c.plan.Shard.Has(place)
			if !yield(s) {
				return
			}
			if oneByOne {
				place++
			}
		}
	}
}

// drawn yields cases of any shape and size, which the seed alone names.
func (c *solverCheck) drawn(count int) iter.Seq[step] {
	shapes := c.problem.JudgeShapes()
	src := shape.Seeded(c.plan.Seed)

	return func(yield func(step) bool) {
		for nth := 0; nth < count && len(shapes) > 0; nth++ {
			from := random.Pick(src, shapes)

			// A value's full size has its own step, and a failure there is slow to shrink.
			most := from.Full
			if c.problem.HasValues() {
				most = min(most, 1+nth)
			}

			size, seed := random.Between(src, from.Min, most), uint64(src.IntN(1<<30))
			if !yield(step{Step: explore.Step{Make: func() problem.Case { return problem.Generate(from, size, seed) }, Shape: from.Name, Size: size}}) {
				return
			}
		}
	}
}
