// Package crowd counts what the caves that have links only to the same halls add to a route. There
// may be thousands, but all that they can do is to form runs between two other neighbours of those
// halls, and the ways to do so have a formula.
package crowd

import (
	"math/big"

	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/caves/internal/network"
	"github.com/solvebench/solvebench/solvers/caves/internal/tally"
)

// A Crowd is such caves.
type Crowd struct {
	Caves []int
	// Links is the ways between two of them, and Loops all the other ways from one back to itself.
	Links, Loops uint64
	// Twice is set if a second visit counts.
	Twice bool
}

func number(n uint64) *big.Int { return new(big.Int).SetUint64(n) }

// Rows counts the rows of so many runs: with no cave twice, and with one.
func (c Crowd) Rows(runs uint64) (plain, doubled *big.Int) {
	if runs == 0 {
		return number(1), number(0)
	}
	caves, term := uint64(len(c.Caves)), new(big.Int)
	plain, doubled = new(big.Int), new(big.Int)
	// For n visits in all, ways is the orders of n - 1 different caves, times the cuts of n in
	// runs, times the ways of the links inside the runs.
	ways := new(big.Int).MulRange(max(0, int64(caves-runs)+2), int64(caves))
	for n := runs; n <= caves+1; n++ {
		unused, links := caves+1-n, n-runs
		if plain.Add(plain, term.Mul(ways, number(unused))); c.Twice {
			// Any two visits may be to one cave. If they are next to each other, a mean loop may stand for their link.
			pairs := new(big.Int).Mul(number(n*(n-1)/2), number(c.Links*caves))
			pairs.Add(pairs, term.Mul(number(links), number(c.Loops)))
			doubled.Add(doubled, term.Mul(ways, pairs))
		}
		if ways.Mul(ways, number(unused*c.Links)); runs > 1 {
			ways.Mul(ways, number(n)).Quo(ways, number(links+1))
		}
	}
	return plain, doubled.Quo(doubled, number(c.Links*caves))
}

// rowsAt counts the rows of 0 runs, 1 and so on, for the leaves and the clusters at one hall.
func rowsAt(n *network.Network, leaves []int, clusters [][]int, count int) (plain, doubled []big.Int) {
	var loops uint64
	for _, leaf := range leaves {
		loops += n.Loops[leaf]
	}

	all := ofLeaves(uint64(len(leaves)), loops)
	for _, caves := range clusters {
		all = clusterOf(n, caves).into(all)
	}

	// cuts holds the ways to cut the trips so far into each number of runs.
	plain, doubled, cuts := make([]big.Int, count), make([]big.Int, count), make([]big.Int, count)
	cuts[0].SetInt64(1)
	var term big.Int
	for once, twice := range all {
		for runs := range cuts {
			plain[runs].Add(&plain[runs], term.Mul(once, &cuts[runs]))
			doubled[runs].Add(&doubled[runs], term.Mul(twice, &cuts[runs]))
		}

		for runs := count - 1; runs > 0; runs-- {
			cuts[runs].Add(&cuts[runs], &cuts[runs-1])
		}
		cuts[0].SetInt64(0)
	}
	return plain, doubled
}

// Routes returns those with a hall's leaves and clusters, from the samples of those without them but with 0, 1, 2 and so on
// ways in place of each run. The samples lie on a polynomial whose coefficients count the routes by their runs.
func Routes(n *network.Network, leaves []int, clusters [][]int, samples []network.Routes) network.Routes {
	var once, twice []*big.Int
	for _, sample := range samples {
		once, twice = append(once, tally.BigOf(sample.Once)), append(twice, tally.BigOf(sample.Twice))
	}
	interpolate(once)
	interpolate(twice)

	var allOnce, allTwice, term big.Int
	plainRows, doubledRows := rowsAt(n, leaves, clusters, len(samples))
	for runs := range samples {
		plain, doubled := &plainRows[runs], &doubledRows[runs]
		allOnce.Add(&allOnce, term.Mul(once[runs], plain))
		allTwice.Add(&allTwice, term.Mul(twice[runs], plain))
		allTwice.Add(&allTwice, term.Mul(once[runs], doubled))
	}
	return network.Routes{Once: solvers.CountOfBig(&allOnce), Twice: solvers.CountOfBig(&allTwice)}
}

// interpolate turns a polynomial's values at 0, 1, 2 and so on into its whole coefficients, by way of Newton's form.
func interpolate(values []*big.Int) {
	for order := 1; order < len(values); order++ {
		for i := len(values) - 1; i >= order; i-- {
			values[i].Sub(values[i], values[i-1]).Quo(values[i], number(uint64(order)))
		}
	}
	for node := len(values) - 2; node > 0; node-- {
		for i := node; i+1 < len(values); i++ {
			values[i].Sub(values[i], new(big.Int).Mul(values[i+1], number(uint64(node))))
		}
	}
}
