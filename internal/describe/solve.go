package describe

import (
	"cmp"
	"math"
	"slices"
)

// An aim says which value a variable should have, if the conditions allow.
type aim func(v *variable, lo, hi int64) int64

func aimLow(_ *variable, lo, hi int64) int64 { return simplest(lo, hi) }

// A solver sets the integers of a block so that all its conditions hold, each as near its aim
// as a short search finds. On a dead end it goes back to the last name that had a part in it.
type solver struct {
	env  *env
	aim  aim
	work int
	// floors, if set, are kept too, in the first round of each repeat as well. Any values that
	// keep them will do, however far from the aim.
	floors *floors
	// blocker is the first condition that failed; that of an empty range has no expression.
	blocker *condition
}

func (b *block) solve(e *env, aim aim) (blocker *condition, ok bool) {
	const mostTries = 100_000
	s := solver{env: e, aim: aim, work: mostTries}
	_, ok = s.enter(b)
	return s.blocker, ok
}

func (s *solver) enter(b *block) (culprits nameSet, ok bool) {
	culprits, ok = s.holds(b.entry)
	if !ok {
		return culprits, false
	}
	return s.assign(b, 0)
}

func (s *solver) holds(conditions []*condition) (culprits nameSet, ok bool) {
	for _, c := range conditions {
		if c.eval(s.env) == 0 {
			s.blocker = cmp.Or(s.blocker, c)
			return c.uses, false
		}
	}
	return 0, true
}

func (s *solver) try(b *block, i int, x int64) (culprits nameSet, ok bool) {
	s.work--
	s.env[b.vars[i].slot] = x
	culprits, ok = s.holds(b.vars[i].conditions)
	if !ok {
		return culprits, false
	}
	return s.assign(b, i+1)
}

func (s *solver) assign(b *block, i int) (culprits nameSet, ok bool) {
	if i == len(b.vars) {
		return s.allowsRepeats(b)
	}

	v := b.vars[i]
	lo, hi := v.bounds(s.env)
	if s.floors != nil && s.floors.names.has(v.slot) {
		lo = max(lo, s.floors.least[v.slot])
	}

	if lo > hi {
		s.blocker = cmp.Or(s.blocker, &condition{origin: v.origin, promise: "the range " + v.span.String() + " of " + v.name + " is not empty"})
		return v.names(), false
	}

	if x, c := s.forced(v); c != nil && lo <= x && x <= hi {
		culprits, ok = s.try(b, i, x)
		return culprits | c.uses, ok
	} else if c != nil {
		s.work--
		s.blocker = cmp.Or(s.blocker, c)
		return c.uses | v.names(), false
	}

	// A second draw is cheaper than a search, and piles no values up at the edge of a condition.
	const draws = 4
	aimed := lo
	for draw := range draws {
		earlier := aimed
		aimed = clamp(s.aim(v, lo, hi), lo, hi)
		if draw > 0 && aimed == earlier {
			break
		}
		culprits, ok = s.try(b, i, aimed)
		if ok || !culprits.has(v.slot) || s.work < 0 {
			return culprits, ok
		}
	}

	alternatives := s.alternatives(v, aimed, lo, hi)
	if s.floors != nil {
		alternatives = append([]int64{lo, hi}, alternatives...)
	}

	for _, x := range alternatives {
		others, ok := s.try(b, i, x)
		if ok && s.floors == nil {
			s.approach(b, i, x, aimed)
		}
		if ok {
			return 0, true
		}

		culprits |= others
		if s.work < 0 {
			break
		}
	}
	return culprits | v.names(), false
}

// forced returns the only value that an equation can leave a variable, and that equation.
func (s *solver) forced(v *variable) (x int64, by *condition) {
	for _, c := range v.conditions {
		if !c.isEquality || c.curved.has(v.slot) || c.isHuge {
			continue
		}

		gap := func(x int64) int64 {
			s.env[v.slot] = x
			return add(c.sides[0].eval(s.env), -c.sides[1].eval(s.env))
		}
		if start, next := gap(0), gap(1); start != next && max(start, next, -start, -next) < math.MaxInt64/2 {
			return start / (start - next), c
		}
	}
	return 0, nil
}

// alternatives lists other values to try, the nearest first.
func (s *solver) alternatives(v *variable, aimed, lo, hi int64) []int64 {
	values := []int64{lo, hi}
	for step := int64(1); step > 0 && step <= add(hi, -lo); step = nextStep(step) {
		values = append(values, add(aimed, step), add(aimed, -step), add(lo, step))
	}

	for _, c := range v.conditions {
		for _, side := range c.sides {
			if x := side.eval(s.env); !side.uses.has(v.slot) {
				values = append(values, add(x, -1), x, add(x, 1))
			}
		}
	}

	distance := func(x int64) int64 { return max(add(x, -aimed), add(aimed, -x)) }
	values = slices.DeleteFunc(values, func(x int64) bool { return x < lo || x > hi || x == aimed })
	slices.SortFunc(values, func(a, b int64) int { return cmp.Or(cmp.Compare(distance(a), distance(b)), cmp.Compare(a, b)) })
	return slices.Compact(values)
}

// nextStep counts at first, for a condition on remainders, and then doubles.
func nextStep(step int64) int64 {
	if step < 16 {
		return step + 1
	}
	return 2 * step
}

// approach moves a value that works towards one that does not.
func (s *solver) approach(b *block, i int, good, bad int64) {
	best := *s.env
	for s.work > 0 {
		middle := halfway(good, bad)
		if middle == good || middle == bad {
			break
		}
		if _, ok := s.try(b, i, middle); ok {
			good, best = middle, *s.env
		} else {
			bad = middle
		}
	}
	*s.env = best
}

func halfway(a, b int64) int64 { return a/2 + b/2 + (a%2+b%2)/2 }

// allowsRepeats reports whether the rounds of each repeat can be filled.
func (s *solver) allowsRepeats(b *block) (culprits nameSet, ok bool) {
	for _, l := range b.data {
		if l.body == nil {
			continue
		}

		culprits, ok = s.allowsRounds(l)
		if !ok {
			return culprits, false
		}
	}
	return 0, true
}

func (s *solver) allowsRounds(l *line) (culprits nameSet, ok bool) {
	rounds := l.count.eval(s.env)
	needsOne := s.floors != nil && s.floors.names&l.body.names() != 0
	if rounds == 0 {
		return l.count.uses, !needsOne
	}

	least := solver{env: s.env, aim: aimLow, work: s.work, blocker: s.blocker}
	l.body.clearSums(s.env)
	culprits, ok = least.enter(l.body)
	s.work, s.blocker = least.work, least.blocker
	if !ok {
		return culprits | l.count.uses, false
	}

	if l.isDistinct && !s.hasRoom(l.body, rounds) {
		s.blocker = cmp.Or(s.blocker, &condition{origin: l.origin, promise: "there are enough different rounds"})
		return ^nameSet(0), false
	}

	for _, total := range l.body.sums {
		s.env[total.slot] = multiply(rounds-1, total.term.eval(s.env))
		if add(s.env[total.slot], total.term.eval(s.env)) > total.cap.eval(s.env) {
			s.blocker = cmp.Or(s.blocker, &condition{origin: l.origin, promise: "the rounds stay within their sum"})
			return ^nameSet(0), false
		}
	}

	if s.floors == nil {
		return 0, true
	}

	culprits, ok = s.enter(l.body)
	if l.body.sums != nil || !needsOne {
		culprits |= l.count.uses // fewer rounds may help
	}
	return culprits, ok
}
