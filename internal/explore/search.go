package explore

import (
	"cmp"
	"iter"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/problem"
)

// A Step is a case that is not made yet, so that each goroutine makes its own.
type Step struct {
	Make func() problem.Case
	// Essential steps should run whatever the budget. Opening ones come before the last of those.
	Essential, Opening bool
	// Smallest is set for one of the problem's smallest inputs, and Listed for one of all that there are.
	Smallest, Listed bool
	Shape            string
	Size             int

	strategy *strategy
	charged  time.Duration
	reached  []problem.Bound
	// made is filled by Make, if the case can be mutated by its choices.
	made *Candidate
}

func stepOf(shape string, size int, make func() *Candidate) Step {
	made := new(Candidate)
	return Step{Shape: shape, Size: size, made: made, Make: func() problem.Case {
		*made = *make()
		return made.Case
	}}
}

// A Plan is what a search starts from.
type Plan struct {
	Samples []problem.Case
	Seed    uint64
	Wide    bool
	Hints   random.Hints
}

// A Search is the endless order of attack of one check. It depends on the plan, and on what it is
// told of the steps so far: time goes to the inputs that get answers soon, and to rare answers.
type Search struct {
	Plan
	problem *problem.Problem
	// Few is the number of inputs that there are, if they are few enough to list.
	Few int

	mu         sync.Mutex
	rounds     *planner
	strategies []*strategy
	mutator    *strategy
	costs      costs
	chance     *rand.Rand
	rare       rareAnswers
	// first are dealt before any strategy's, and owed after so many steps or at the end.
	first, owed   []Step
	dealt, listed int
	stop          func()
}

// openingSteps is how many come before a problem's full sizes or, if its shapes were made for
// its solvers' bugs, before any input that is varied blindly.
const openingSteps = 400

// NewSearch returns one that must be closed.
func NewSearch(p *problem.Problem, plan Plan) *Search {
	s := &Search{Plan: plan, problem: p, chance: rand.New(rand.NewPCG(plan.Seed, math.MaxUint64))}
	for _, c := range plan.Samples {
		s.first = append(s.first, Step{Make: func() problem.Case { return c }, Essential: true, Opening: true})
	}

	rounds := &planner{problem: p, src: shape.Seeded(plan.Seed), isWide: plan.Wide}
	s.rounds = rounds
	rounds.smallest, s.stop = iter.Pull(p.Smallest)
	if p.SmallFirst {
		s.first = append(s.first, rounds.smallestSteps(8)...)
		s.add(0.05, func() (Step, bool) { return first(rounds.smallestSteps(1)) })
		s.addFullSizes()
	} else {
		s.add(1, rounds.next)
	}

	s.addVariety()
	s.addListing()
	return s
}

func first(steps []Step) (Step, bool) {
	if len(steps) == 0 {
		return Step{}, false
	}
	return steps[0], true
}

// addFullSizes lets the extra shapes follow the others, as far as their time goes.
func (s *Search) addFullSizes() {
	var extra []Step
	s.owed, extra = s.rounds.fullSizes()
	s.add(0.25, func() (next Step, ok bool) {
		if s.owed == nil && len(extra) > 0 {
			next, extra, ok = extra[0], extra[1:], true
		}
		return next, ok
	})
}

func (s *Search) addVariety() {
	shapes := s.problem.JudgeShapes()
	if len(shapes) == 0 {
		return
	}
	s.mutator = s.add(leastMutation, s.mutating())

	varied, hasVaried := s.problem.Shape(s.problem.Varied)
	if !hasVaried {
		s.addSpecialSizes(0.1, shapes[0], s.addSizeBands(0.75, shapes, 0, nil))
		return
	}

	// A brute force may be slow for large numbers, as much as for many.
	small := s.addSizeBands(0.08, []problem.Shape{varied}, 16, nil)
	middling := s.addSizeBands(0.08, []problem.Shape{varied}, 1200, small)
	large := s.addSizeBands(0.44, []problem.Shape{varied}, 0, middling)
	s.addSizeBands(0.15, shapes, 0, large)
	s.addSpecialSizes(0.08, varied, large)
}

func (s *Search) addListing() {
	var nth func(int) problem.Case
	if !s.Wide {
		s.Few, nth = fewInputs(s.problem)
	}

	s.add(2, func() (Step, bool) {
		n := s.listed
		s.listed = min(n+1, s.Few)
		return Step{Make: func() problem.Case { return nth(n) }, Listed: true}, n < s.Few
	})
}

// Close frees the search.
func (s *Search) Close() { s.stop() }

// Listed returns the share of the few inputs that has been dealt, or 0 if they are many.
func (s *Search) Listed() float64 { return float64(s.listed) / float64(max(1, s.Few)) }

// Next returns false if there is nothing to try.
func (s *Search) Next() (next Step, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()

	s.dealt++
	if s.dealt > openingSteps {
		s.first = append(s.first, s.owed...)
		s.owed = nil
	}
	if len(s.first) > 0 {
		next, s.first = s.first[0], s.first[1:]
		return next, true
	}

	strategies := slices.Clone(s.strategies)
	if s.problem.SmallFirst || s.rounds.round > 1 && (s.dealt > openingSteps || s.Few > 0) {
		slices.SortStableFunc(strategies, func(a, b *strategy) int { return cmp.Compare(a.turn(), b.turn()) })
	}

	for _, a := range strategies {
		next, ok = a.next()
		if ok {
			next.strategy = a
			next.charged, _ = a.estimate()
			a.spent += next.charged
			break
		}
	}
	return next, ok
}

// Owed returns the essential steps that have not been dealt.
func (s *Search) Owed() []Step { return s.owed }

// IsWorth reports whether to try the case of a step. Inputs that are likely to be slow are let
// through so seldom that they take little more time than the usual ones.
func (s *Search) IsWorth(step *Step, c problem.Case) bool {
	const tolerated = 2
	if step.Essential || step.Listed || s.problem.Reached == nil || c.Err != nil {
		return true
	}
	reached := s.problem.Reached(c.Instance)

	s.mu.Lock()
	defer s.mu.Unlock()
	if s.chance.Float64()*s.costs.excess(reached) > tolerated {
		return false
	}
	step.reached = reached
	return true
}

// Charge tells what a step cost. One that brought no new answer counts for more.
func (s *Search) Charge(step Step, cost time.Duration, isInVain bool) {
	const inVain = 3
	s.mu.Lock()
	defer s.mu.Unlock()

	if isInVain {
		cost *= inVain
	}
	if step.reached != nil {
		s.costs.note(step.reached, cost)
	}

	if a := step.strategy; a != nil {
		a.spent -= step.charged
		if !step.Essential {
			a.spent += cost
			a.learnt += cost
			a.steps++
		}
	}
}

// Keep tells the case of a step that was new, and whose answer is known, for it may be rare.
func (s *Search) Keep(step Step, c problem.Case) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.rare.add(cmp.Or(step.made, &Candidate{Case: c}), c.Want.Text)

	if step.strategy == s.mutator && s.mutator != nil {
		s.mutator.weight = s.rare.mutationWeight(step.made)
	}
}
