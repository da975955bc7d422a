package describe

import (
	"math"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/text"
)

// checkLimits refuses a description that no input meets, or whose inputs grow too large. It
// also finds the largest value of each count.
func (d *Description) checkLimits() error {
	if blocker, ok := d.top.solve(&env{}, aimLow); !ok {
		return blocker.errorf("no values were found with which %s; widen the ranges before it", blocker.holding())
	}
	for _, v := range d.vars {
		if lo, hi := v.bounds(&env{}); v.names() == 0 && lo > hi {
			return v.errorf("the range %s of %s is empty; put the lower bound first", v.span, v.name)
		}
	}

	d.findExtremes()
	d.findShares()
	for _, aim := range d.heavyAims() {
		bytes, heaviest := d.top.weigh(&env{}, aim)
		if bytes <= text.MostBytes {
			continue
		}

		remedy := "lower its bounds"
		if slices.ContainsFunc(d.all, func(l *line) bool { return l.leastFull > 0 }) {
			remedy += ", or give its rule a lower depth"
		}
		if heaviest.holdsCases() {
			remedy = "if the statement caps a sum over the cases, add a line such as require sum(n) <= 2e5 inside the repeat"
		}
		return heaviest.errorf("an input could pass the limit of %s; %s", text.Size(text.MostBytes), remedy)
	}

	d.full = 1
	for _, v := range d.vars {
		if v.role >= caseCount {
			d.full = max(d.full, min(v.most, math.MaxInt32))
		}
	}
	for _, l := range d.all {
		d.full = max(d.full, l.leastFull)
	}
	if !d.top.holdsData() {
		d.full = max(d.full, 1000) // with nothing to count, the size bounds the numbers
	}
	return nil
}

// heavyAims lists the ways in which an input may grow large.
func (d *Description) heavyAims() (aims []aim) {
	for size := int64(1); size > 0; size *= 2 {
		aims = append(aims, aimAt(size))
	}
	for _, p := range d.extremes {
		aims = append(aims, func(v *variable, _, _ int64) int64 { return p.values[v.slot] })
	}
	return append(aims, func(v *variable, _, _ int64) int64 { return v.share })
}

func aimAt(size int64) aim { return func(*variable, int64, int64) int64 { return size } }

func (c *condition) holding() string {
	if c.isRequired() {
		return "this holds"
	}
	return c.promise
}

// weigh returns the bytes of a block whose integers are as near an aim as they may be, and
// the line that has most of them.
func (b *block) weigh(e *env, aim aim) (total float64, heaviest *line) {
	b.clearSums(e)
	if _, ok := b.solve(e, aim); !ok {
		b.solve(e, aimLow)
	}

	most := -1.0
	for _, l := range b.lines {
		var bytes float64
		for _, v := range l.vars {
			bytes += textBytes(v.span, e)
		}
		if l.quoted != nil {
			bytes = float64(1 + len(*l.quoted))
		}
		if l.kind != nil {
			bytes = l.kind.weigh(e, float64(l.count.eval(e)), aim)
		}

		total += bytes
		if bytes > most {
			most, heaviest = bytes, l
		}
	}
	return total, heaviest
}
