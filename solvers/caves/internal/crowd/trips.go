package crowd

import (
	"iter"
	"math/big"
	"slices"

	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/caves/internal/network"
	"github.com/solvebench/solvebench/solvers/caves/internal/tally"
)

// A trip leaves a hall and comes back to it. The trips of different clusters can come in any
// order, so the lists of them multiply as exponential generating functions do.

// lists yields, for 0 trips, 1 and so on, the lists with no cave twice and those with one.
// The numbers are valid until the next are asked for.
type lists iter.Seq2[*big.Int, *big.Int]

// ofLeaves is for so many caves with no other link, which have so many loops in all.
func ofLeaves(caves, loops uint64) lists {
	return func(yield func(plain, doubled *big.Int) bool) {
		// fewer holds the lists of one trip less, and beside those with a loop in them.
		plain, fewer, doubled, beside := number(1), new(big.Int), new(big.Int), new(big.Int)
		for n := uint64(0); n <= caves+1 && yield(plain, doubled); n++ {
			fewer, plain = plain, fewer
			plain.Mul(fewer, number(caves-min(n, caves)))

			doubled.Mul(fewer, number(n*(n+1)/2))
			if loops > 0 {
				beside.Quo(plain, number(caves))
				doubled.Add(doubled, beside.Mul(beside, number(n+1)).Mul(beside, number(loops)))
			}
		}
	}
}

// A cluster counts its sets of 0 trips, 1 and so on. Two trips may be alike if a cave comes twice, so those sets are doubled.
type cluster struct{ plain, doubled []*big.Int }

func clusterOf(n *network.Network, caves []int) (c cluster) {
	type state struct{ visited, seconds, at, trips int }
	hall := len(caves)
	index := func(s state) int { return ((s.visited*2+s.seconds)*(hall+1)+s.at)*(hall+2) + s.trips }
	ways := make([]solvers.Count, index(state{visited: 1 << hall}))
	ways[index(state{at: hall})] = solvers.CountOf(1)

	totals := [2][]solvers.Count{make([]solvers.Count, hall+2), make([]solvers.Count, hall+2)}
	links := linksWithin(n, caves)

	// Each step leads to a later index.
	for i := range ways {
		s := state{i / (2 * (hall + 1) * (hall + 2)), i / ((hall + 1) * (hall + 2)) % 2, i / (hall + 2) % (hall + 1), i % (hall + 2)}
		if ways[i].IsZero() {
			continue
		} else if s.at == hall {
			totals[s.seconds][s.trips] = totals[s.seconds][s.trips].Add(ways[i])
			s.trips++
		}

		for _, link := range links[s.at] {
			next := state{s.visited | 1<<link.To&^(1<<hall), s.seconds + s.visited>>link.To&1, link.To, s.trips}
			if next.seconds <= 1 {
				ways[index(next)] = ways[index(next)].Add(ways[i].Mul(solvers.CountOf(link.Ways)))
			}
		}
	}

	for trips := range hall + 2 {
		orders, plain, doubled := new(big.Int).MulRange(1, int64(trips)), tally.BigOf(totals[0][trips]), tally.BigOf(totals[1][trips])
		c.plain, c.doubled = append(c.plain, plain.Quo(plain, orders)), append(c.doubled, doubled.Lsh(doubled, 1).Quo(doubled, orders))
	}
	return c
}

// linksWithin numbers the caves of a cluster from 0, and the hall after them. A loop is a link.
func linksWithin(n *network.Network, caves []int) [][]network.Link {
	hall := len(caves)
	links := make([][]network.Link, hall+1)
	for from, cave := range caves {
		links[from] = append(links[from], network.Link{To: from, Ways: n.Loops[cave]})
		for _, link := range n.Links[cave] {
			to := slices.Index(caves, link.To)
			if to < 0 {
				to, links[hall] = hall, append(links[hall], network.Link{To: from, Ways: link.Ways})
			}
			links[from] = append(links[from], network.Link{To: to, Ways: link.Ways})
		}
	}
	return links
}

// into shuffles the cluster's trips into some lists. It keeps only the last few of those.
func (c cluster) into(others lists) lists {
	return func(yield func(plain, doubled *big.Int) bool) {
		recent := make([][2]big.Int, len(c.plain))
		var plain, doubled, places, factor, term big.Int
		n := 0

		next := func(newest ...*big.Int) bool {
			recent[n%len(recent)][0].Set(newest[0])
			recent[n%len(recent)][1].Set(newest[1])
			plain.SetInt64(0)
			doubled.SetInt64(0)
			places.SetInt64(1)

			for own := range min(n+1, len(recent)) {
				rest := &recent[(n-own)%len(recent)]
				factor.Mul(&places, c.plain[own])
				plain.Add(&plain, term.Mul(&rest[0], &factor))
				doubled.Add(&doubled, term.Mul(&rest[1], &factor))

				factor.Mul(&places, c.doubled[own]).Rsh(&factor, 1)
				doubled.Add(&doubled, term.Mul(&rest[0], &factor))
				places.Mul(&places, term.SetInt64(int64(n-own)))
			}

			n++
			return yield(&plain, &doubled)
		}

		for plain, doubled := range others {
			if !next(plain, doubled) {
				return
			}
		}
		for range len(recent) - 2 {
			if !next(new(big.Int), new(big.Int)) {
				return
			}
		}
	}
}
