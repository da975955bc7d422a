package describe

import (
	"math"

	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/problem"
)

// Bounds returns how far each integer can go, and the numbers of each line whose range is fixed.
func (d *Description) Bounds() (bounds []problem.Bound) {
	lowest, _ := d.meetBy(floors{}, func(_ *variable, lo, _ int64) int64 { return lo })
	for _, v := range d.reported() {
		bounds = append(bounds, problem.Bound{Name: v.name, Least: min(lowest[v.slot], v.most), Most: v.most})
		if v.lo.uses == 0 {
			bounds[len(bounds)-1].Least = max(lowest[v.slot], v.lo.eval(&env{}))
		}
	}

	for _, l := range d.all {
		if l.numbers != "" && l.values.names() == 0 && l.values.isWhole() {
			lo, hi := l.values.bounds(&env{})
			bounds = append(bounds, problem.Bound{Name: l.numbers + " of " + l.wanted(), Least: lo, Most: hi})
		}
	}
	return bounds
}

// reported returns the names whose values are numbers as they stand.
func (d *Description) reported() []*variable {
	return xslices.Without(d.vars, func(v *variable) bool { return !v.isWhole() || v.role == choice })
}

// Reached returns how far the input goes, in the order of [Description.Bounds].
func (in *Input) Reached() (reached []problem.Bound) {
	r := reach{}
	r.block(in.d.top, in.top)

	for _, v := range in.d.reported() {
		reached = append(reached, *r.of(&v.span))
	}
	for _, l := range in.d.all {
		if l.numbers != "" && l.values.names() == 0 && l.values.isWhole() {
			reached = append(reached, *r.of(&l.values))
		}
	}
	return reached
}

// A reach holds the least and the greatest number that was seen in each range.
type reach map[*span]*problem.Bound

func (r reach) of(s *span) *problem.Bound {
	if r[s] == nil {
		r[s] = &problem.Bound{Least: math.MaxInt64, Most: math.MinInt64}
	}
	return r[s]
}

func (r reach) block(b *block, s scope) {
	for i, v := range b.vars {
		r.of(&v.span).Include(s.names[i], s.names[i])
	}

	for i, l := range b.data {
		for _, round := range s.data[i].rounds {
			r.block(l.body, round)
		}

		// The values are the last of each line's numbers, where those are fixed.
		seen := r.of(&l.values)
		ints := s.data[i].ints
		step := 1
		if l.perLine.eval != nil {
			step = int(l.perLine.eval(nil))
		}
		for at := step - 1; at < len(ints); at += step {
			seen.Include(ints[at], ints[at])
		}
	}
}
