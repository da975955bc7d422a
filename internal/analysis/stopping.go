package analysis

import (
	"slices"

	"github.com/solvebench/solvebench/internal/analysis/stats"
	"github.com/solvebench/solvebench/results"
)

// UnsettledRanks is the stopping rule of a ranking: it returns the rows of an input that
// need more rounds.
func UnsettledRanks(input []*results.Row, tableRows, rounds int) []*results.Row {
	return atLooks(input, rounds, func() (needed []*results.Row) {
		for _, ranked := range Rank(input, tableRows) {
			if !ranked.Settled {
				needed = append(needed, ranked.Row)
			}
		}
		return needed
	})
}

// Unsettled is the stopping rule of the gate.
func (g Gate) Unsettled(input []*results.Row, _, rounds int) []*results.Row {
	return atLooks(input, rounds, func() (needed []*results.Row) {
		for _, change := range g.Changes(input) {
			if !change.Settled {
				needed = append(needed, change.Base, change.New, change.Beside)
			}
		}
		return needed
	})
}

// atLooks lets the data decide only as often as the intervals allow for.
func atLooks(input []*results.Row, rounds int, needed func() []*results.Row) []*results.Row {
	switch {
	case rounds == stats.MostRounds:
		return nil
	case stats.IsLook(rounds):
		return needed()
	}
	return input
}

// Undecided reports whether a row of an input is inconclusive, and more rounds could help.
func (g Gate) Undecided(input []*results.Row) bool {
	return slices.ContainsFunc(g.Changes(input), func(c Change) bool { return c.Verdict == Inconclusive && !c.Settled })
}
