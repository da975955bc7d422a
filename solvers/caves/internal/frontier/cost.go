package frontier

import (
	"math"

	"github.com/solvebench/solvebench/solvers/caves/internal/network"
)

// leastStep is the rough nanoseconds of a step over next to no states.
const leastStep = 2500

// LeastWork is about what the narrowest piece of this many caves costs.
func LeastWork(n *network.Network, twice bool) float64 {
	const stepsForBranches = 5
	return leastStep * float64(len(n.Links)) * (1 + stepsForBranches*float64(oneIf(twice)))
}

// A census sorts the slots of a frontier by what they can be.
type census struct {
	// loose slots are ends that no step has touched. Binary ones are a loose end or one
	// other thing, and ternary ones may have any number of links in use.
	loose, binary, ternary int
}

func (c *census) add(s slot, n int) {
	switch s.radix() {
	case 1:
		c.loose += n * int(s.least)
	case 2:
		c.binary += n
	default:
		c.ternary += n
	}
}

func censusOf(slots []slot) (c census) {
	for _, s := range slots {
		c.add(s, 1)
	}
	return c
}

func (c census) width() int { return c.loose + c.binary + c.ternary }

// A size estimates the parts of a layer.
type size struct {
	patterns, pairings, counts float64
}

// size takes the number of steps so far whose links jump a slot. With none the paths
// cannot cross, and the pairings are Catalan's numbers; a few allow them all.
func (c census) size(crossings int) (s size) {
	// patterns counts those with each number of loose ends.
	var patterns [mostSlots + 2]float64
	patterns[c.loose] = 1
	for i := range c.binary + c.ternary {
		otherwise := 1 + float64(oneIf(i >= c.binary))
		for ends := c.loose + i; ends >= c.loose; ends-- {
			patterns[ends+1] += patterns[ends]
			patterns[ends] *= otherwise
		}
	}
	uncrossed, all, crossed := 1.0, 1.0, 1.0
	for pairs := 0; 2*pairs <= c.width(); pairs++ {
		pairings := math.Min(all, uncrossed*crossed)
		s = size{s.patterns + patterns[2*pairs], s.pairings + pairings, s.counts + patterns[2*pairs]*pairings}
		uncrossed, all = uncrossed*float64(4*pairs+2)/float64(pairs+2), all*float64(2*pairs+1)
		if pairs > 0 {
			crossed *= 1 + float64(crossings)/2
		}
	}
	return s
}

func (s size) inWords(words float64) size { return size{s.patterns, s.pairings, s.counts * words} }

// work is the rough nanoseconds of a step over this many links, from a layer of this size.
func (s size) work(links int) float64 {
	choices := 1 + float64(links*(links+1))/6
	return leastStep + choices*(1.5*s.counts+20*s.patterns+200*s.pairings)
}

func (s size) bytes() float64 { return 8*s.counts + 32*s.patterns + 128*s.pairings }
