package describe

import (
	"cmp"
	"iter"
	"slices"
)

// Smaller yields simpler valid inputs, the boldest first. Each has lower counts, or the same
// counts and simpler values, so shrinking ends.
func (in *Input) Smaller() iter.Seq[*Input] {
	return func(yield func(*Input) bool) {
		s := shrinking{block: in.d.top, scope: in.top, yield: func(top scope) bool {
			smaller := &Input{d: in.d, top: top}
			return smaller.validate() != nil || yield(smaller)
		}}
		_ = s.structure() && s.values()
	}
}

// A shrinking proposes simpler versions of one scope, valid or not. Its methods report whether to go on.
type shrinking struct {
	*block
	scope scope
	env   env
	yield func(scope) bool
}

// mostParts keeps a pass over a large input short. Finer cuts come once it is smaller.
const mostParts = 128

// fewItems is the length of a list whose items are each worth many tries.
const fewItems = 4

func (s shrinking) structure() bool {
	s.load(&s.env, s.scope)
	for _, v := range s.vars {
		if !s.dropUnused(v) {
			return false
		}
	}

	for parts := int64(2); parts <= mostParts; parts *= 2 {
		for _, v := range s.vars {
			if !s.cutEach(v, parts) {
				return false
			}
		}
	}
	return s.inData(kind.trim)
}

func (s shrinking) inData(shrink func(kind, shrinking, value) bool) bool {
	return !slices.ContainsFunc(s.data, func(l *line) bool { return !shrink(l.kind, s, s.scope.data[l.at]) })
}

func (s shrinking) with(l *line, v value) scope {
	changed := scope{s.scope.names, slices.Clone(s.scope.data)}
	changed.data[l.at] = v
	return changed
}

// propose brings the block's counts into line with what is left of its data.
func (s shrinking) propose(smaller scope) bool {
	e := s.env
	s.load(&e, smaller)

	for i, l := range s.data {
		s.recount(&e, l.count, l.kind.length(smaller.data[i]))
		s.recount(&e, l.cols, int64(smaller.data[i].grid.Cols))
		smaller.data[i] = l.kind.repaired(&e, smaller.data[i])
	}
	return s.yield(scope{s.namesIn(&e), smaller.data})
}

func (s shrinking) recount(e *env, count expr, length int64) {
	if count.uses != 0 && count.eval(e) != length {
		count.solveFor(e, count.uses.last(), length)
	}
}

// positions returns how many a variable counts.
func (s shrinking) positions(v *variable) int64 {
	if !v.counts {
		return 0
	}
	return max(0, s.env[v.slot])
}

func (s shrinking) graphOn(v *variable) *line {
	if at := slices.IndexFunc(s.lines, func(l *line) bool { return l.vertices.hi.uses.has(v.slot) }); at >= 0 {
		return s.lines[at]
	}
	return nil
}

// withNamed adds the positions that the block's integers name, such as the ends of a route.
func (s shrinking) withNamed(counted *variable, stays []run) []run {
	n := s.positions(counted)
	for _, v := range s.vars {
		at := s.env[v.slot] - v.hi.eval(&s.env) + n - 1
		if !v.counts && v.hi.uses.has(counted.slot) && 0 <= at && at < n {
			stays = append(stays, run{from: at, to: at + 1})
		}
	}
	return stays
}

func (s shrinking) apply(c *cut) bool {
	return c.taken() == 0 || s.propose(c.block(s.block, s.scope))
}

// dropUnused takes away all vertices that have no edge.
func (s shrinking) dropUnused(v *variable) bool {
	l, n := s.graphOn(v), s.positions(v)
	if l == nil || n == 0 {
		return true
	}

	var used []run
	first := l.vertices.hi.eval(&s.env) - n + 1
	for from, to := range l.kind.(joining).pairs(s.scope.data[l.at]) {
		for _, vertex := range []int64{from, to} {
			if at := vertex - first; 0 <= at && at < n {
				used = append(used, run{from: at, to: at + 1})
			}
		}
	}
	return s.apply(newCut(&s.env, v.slot, s.withNamed(v, used)))
}

// cutEach takes away each of so many runs of a variable's positions, the last first.
func (s shrinking) cutEach(v *variable, parts int64) bool {
	n := s.positions(v)
	if n == 0 || parts > 2 && parts/2 >= n {
		return true
	}

	length, graph := (n-1)/parts+1, s.graphOn(v)
	for end := n; end > 0; end -= length {
		rest := []run{{to: end - length}, {from: end, to: n}}
		whole := newCut(&s.env, v.slot, rest)
		if graph != nil {
			whole.mergeAlong(graph, s.scope.data[graph.at])
		}

		sparing := newCut(&s.env, v.slot, s.withNamed(v, rest))
		if (graph != nil || sparing.taken() != whole.taken()) && !s.apply(sparing) || !s.apply(whole) {
			return false
		}
	}
	return true
}

func (s shrinking) values() bool {
	s.load(&s.env, s.scope)
	return s.lowerIntegers() && s.inData(kind.lower)
}

// outright yields the small values, and the small ones that leave the same remainders as x does. A
// failure that rests on a remainder is lost at nearly every step that goes by halves.
func outright(goal, x int64) iter.Seq[int64] {
	const small = 12
	return func(yield func(int64) bool) {
		sign := int64(cmp.Compare(x, goal))
		for distance := int64(0); distance <= small && goal+sign*distance != x; distance++ {
			if !yield(goal + sign*distance) {
				return
			}
		}

		for _, modulus := range []int64{60, 1000, 1024, 720_720} {
			if nearer := goal + (x-goal)%modulus; nearer != x && !yield(nearer) {
				return
			}
		}
		towards(goal, x)(yield)
	}
}

// towards yields the goal, and then values ever nearer to x.
func towards(goal, x int64) iter.Seq[int64] {
	return func(yield func(int64) bool) {
		for step := x - goal; step != 0 && yield(x-step); step /= 2 {
		}
	}
}

// lower simplifies each step'th of a line's numbers: all together, in runs, and then singly.
func (s shrinking) lower(l *line, within span, first, step int) bool {
	v := s.scope.data[l.at]
	goal := simplest(within.bounds(&s.env))
	count := (len(v.ints) - first + step - 1) / step
	try := func(from, to int, lowered func(int64) int64) bool {
		changed := v
		changed.ints = slices.Clone(v.ints)
		for i := from; i < min(to, count); i++ {
			changed.ints[first+i*step] = lowered(v.ints[first+i*step])
		}
		return slices.Equal(changed.ints, v.ints) || s.yield(s.with(l, changed))
	}

	for length := count; length > 1 && count/length < mostParts; length = (length + 1) / 2 {
		for from := 0; from < count; from += length {
			if !try(from, from+length, func(int64) int64 { return goal }) {
				return false
			}
		}
	}

	for _, divisor := range []int64{1 << 20, 1 << 8, 2} {
		if count > 1 && !try(0, count, func(x int64) int64 { return goal + (x-goal)/divisor }) {
			return false
		}
	}

	simpler := towards
	if count <= fewItems {
		simpler = outright
	}

	for i := range min(count, mostParts) {
		for x := range simpler(goal, v.ints[first+i*step]) {
			if !try(i, i+1, func(int64) int64 { return x }) {
				return false
			}
		}
	}
	return true
}
