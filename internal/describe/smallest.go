package describe

import (
	"math"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/problem"
)

// Smallest yields the smallest inputs, each once: those with the least counts, then those
// with one more in any count, and so on. A range gives only its few simplest values.
func (d *Description) Smallest(yield func(*Input) bool) {
	const mostGrowth, mostMisses = 12, 5000
	seen := map[string]bool{}

	for growth := range int64(mostGrowth) {
		count := &random.Odometer{}
		for misses, more := 0, true; more && misses < mostMisses; misses, more = misses+1, count.Advance() {
			c := &counter{Odometer: count, spare: growth}
			top, ok := c.block(d.top)
			in := &Input{d: d, top: top}
			if !ok || c.spare != 0 || in.validate() != nil || seen[string(in.Text())] {
				continue
			}

			seen[string(in.Text())], misses = true, 0
			if !yield(in) {
				return
			}
		}
	}
}

// Every returns all the inputs that there are, or nil if they are not few.
func (d *Description) Every() (all []*Input) {
	const mostTries = 10 * problem.Few
	count, seen := &random.Odometer{}, map[string]bool{}

	for tries, more := 0, true; more; tries, more = tries+1, count.Advance() {
		c := &counter{Odometer: count, isWhole: true}
		top, ok := c.block(d.top)
		if !c.affords(0) || tries > mostTries || count.Outlook() > mostTries || len(all) > problem.Few {
			return nil
		}

		in := &Input{d: d, top: top}
		if ok && in.validate() == nil && !seen[string(in.Text())] {
			all = append(all, in)
			seen[string(in.Text())] = true
		}
	}
	return all
}

// A counter makes the input that an odometer stands at, with so much to spare for its counts.
type counter struct {
	*random.Odometer
	env   env
	spare int64
	made  int64
	// isWhole makes it choose among all the values of a range.
	isWhole bool
}

// simple chooses among so many values from the simplest on, with -1 among them if it may be.
func (c *counter) simple(lo, hi, values int64) int64 {
	if c.isWhole {
		return lo + c.Choose(add(add(hi, -lo), 1))
	}

	first := clamp(-1, lo, max(lo, add(hi, 1-values)))
	if first < 0 && hi > 0 {
		values++
	}
	return first + c.Choose(min(values, add(add(hi, -first), 1)))
}

func (c *counter) holds(conditions []*condition) bool {
	return !slices.ContainsFunc(conditions, func(test *condition) bool { return test.eval(&c.env) == 0 })
}

// affords counts items towards the most that a small input has.
func (c *counter) affords(items int64) bool {
	const mostMade = 200
	c.made = add(c.made, items)
	return c.made <= mostMade
}

// affordsEndless is for a line with more values than it lists, which can be no part of all the inputs.
func (c *counter) affordsEndless() bool { return !c.isWhole || c.affords(math.MaxInt32) }

// items chooses each among so many values.
func (c *counter) items(within span, count, values int64) (v value, ok bool) {
	if !c.affords(count) {
		return v, false
	}

	lo, hi := within.bounds(&c.env)
	for range count {
		v.ints = append(v.ints, c.simple(lo, hi, values))
	}
	return v, true
}

func (c *counter) block(b *block) (s scope, ok bool) {
	b.clearSums(&c.env)
	for _, v := range b.vars {
		if !c.integer(v) {
			return s, false
		}
	}

	s, ok = b.scopeOf(&c.env), c.holds(b.entry)
	for i := 0; i < len(b.data) && ok; i++ {
		s.data[i], ok = b.data[i].kind.smallest(c)
	}
	return s, ok
}
