package describe

import (
	"cmp"
	"math"
	"slices"
)

// An extreme is values that hold together, with some integers at the top of their ranges. Where
// integers share a cap, no one input has them all there, so a description has several extremes.
type extreme struct {
	// of is the integer that no earlier extreme has at its top.
	of     *variable
	values env
}

// floors holds the least value that a search may give each of some names.
type floors struct {
	names nameSet
	least env
}

func (f floors) with(v *variable, least int64) floors {
	f.names |= 1 << v.slot
	f.least[v.slot] = least
	return f
}

func aimHigh(_ *variable, _, hi int64) int64 { return hi }

// meet looks for any values that keep the floors, in each block and the first round of each repeat.
func (d *Description) meet(f floors) (e env, ok bool) { return d.meetBy(f, aimHigh, aimLow) }

func (d *Description) meetBy(f floors, aims ...aim) (e env, ok bool) {
	const mostTries = 3000
	for _, aim := range aims {
		s := solver{env: &e, aim: aim, work: mostTries, floors: &f}
		_, ok = s.enter(d.top)
		if ok {
			break
		}
	}
	return e, ok
}

// highestWhere returns the greatest number from good to most for which a test holds.
func highestWhere(good, most int64, holds func(int64) bool) int64 {
	if good == most || holds(most) {
		return most
	}
	if !holds(good + 1) {
		return good
	}

	for bad := most; ; {
		middle := halfway(good, bad)
		switch {
		case middle == good || middle == bad:
			return good
		case holds(middle):
			good = middle
		default:
			bad = middle
		}
	}
}

// raise returns values in which an integer is as high as it can be.
func (d *Description) raise(v *variable, values env) env {
	most := int64(math.MaxInt64)
	if v.hi.uses == 0 {
		most = v.hi.eval(&values)
	}

	highestWhere(values[v.slot], most, func(least int64) bool {
		higher, ok := d.meet(floors{}.with(v, least))
		if ok && higher[v.slot] > values[v.slot] {
			values = higher
		}
		return ok
	})
	return values
}

// findExtremes finds the top of each integer, and values with which it is there.
func (d *Description) findExtremes() {
	var own []extreme
	for _, v := range d.vars {
		// It has no value at all if it stands in a repeat that cannot have a round.
		values, ok := d.meet(floors{}.with(v, -math.MaxInt64))
		if ok {
			values = d.raise(v, values)
			v.most, own = values[v.slot], append(own, extreme{v, values})
		}
	}

	// An extreme takes along all the later integers that fit beside its own.
	var topped nameSet
	for i, p := range own {
		if topped.has(p.of.slot) {
			continue
		}

		tops := floors{}.with(p.of, p.of.most)
		for _, later := range own[i+1:] {
			more := tops.with(later.of, later.of.most)
			if values, ok := d.meet(more); ok {
				tops, p.values = more, values
			}
		}
		topped |= tops.names
		d.extremes = append(d.extremes, p)
	}
}

// findShares splits each cap evenly among the counts that share it. They all rise together,
// and each stops where it can rise no more.
func (d *Description) findShares() {
	var rising []*variable
	for _, v := range d.vars {
		v.share = v.most
		if v.role == size || v.role == edgeCount {
			rising = append(rising, v)
		}
	}

	var settled floors
	byTop := func(a, b *variable) int { return cmp.Compare(a.most, b.most) }
	at := func(level int64) floors {
		f := settled
		for _, v := range rising {
			f = f.with(v, min(level, v.most))
		}
		return f
	}

	holds := func(f floors) bool {
		_, ok := d.meet(f)
		return ok
	}

	for len(rising) > 0 && !holds(at(math.MaxInt64)) {
		level := highestWhere(0, slices.MaxFunc(rising, byTop).most, func(level int64) bool { return holds(at(level)) })

		// Each in turn takes what is left over, if that is only a remainder.
		reached, before := at(level), len(rising)
		rising = slices.DeleteFunc(rising, func(v *variable) bool {
			if level < v.most && holds(reached.with(v, level+1)) {
				reached = reached.with(v, level+1)
				return false
			}
			v.share = min(level, v.most)
			settled = settled.with(v, v.share)
			return true
		})

		if len(rising) == before {
			return
		}
	}
}

func (d *Description) extremeStyles() (styles []style) {
	for i, p := range d.extremes {
		s := style{name: "top", about: "at full size, the integers at the top of their ranges", extreme: &p}
		if i > 0 {
			s.name, s.about = "top-"+p.of.name, "at full size, "+p.of.name+" takes all of a cap that it shares"
		}

		// Two repeats may each set the same name.
		for slices.ContainsFunc(styles, func(other style) bool { return other.name == s.name }) {
			s.name += "-again"
		}
		styles = append(styles, s)
	}
	return styles
}
