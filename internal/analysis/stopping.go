package analysis

import (
	"slices"

	"github.com/solvebench/solvebench/internal/record"
)

// UnsettledRanks is the stopping rule of a ranking: it returns the rows of an input that
// need more rounds.
func UnsettledRanks(input []*record.Row, tableRows, rounds int) []*record.Row {
	return atLooks(input, rounds, func() (needed []*record.Row) {
		for _, ranked := range Rank(input, tableRows) {
			if !ranked.Settled {
				needed = append(needed, ranked.Row)
			}
		}
		return needed
	})
}

// Unsettled is the stopping rule of the gate.
func (g Gate) Unsettled(input []*record.Row, rounds int) []*record.Row {
	return atLooks(input, rounds, func() (needed []*record.Row) {
		for _, change := range g.Changes(input) {
			if !change.Settled {
				needed = append(needed, change.Base, change.New, change.Beside)
			}
		}
		return needed
	})
}

// atLooks lets the data decide only as often as the intervals allow for.
func atLooks(input []*record.Row, rounds int, needed func() []*record.Row) []*record.Row {
	switch {
	case rounds == MostRounds:
		return nil
	case IsLook(rounds):
		return needed()
	}
	return input
}

// Undecided reports whether a row of an input is inconclusive, and could yet fail the gate.
func (g Gate) Undecided(input []*record.Row) bool {
	return slices.ContainsFunc(g.Changes(input), func(c Change) bool { return c.Verdict == Inconclusive && g.urgencyOf(c) >= Open })
}

// An Urgency says how much a row needs more rounds.
type Urgency int

// The urgencies, the least first.
const (
	Settled  Urgency = iota
	Harmless         // it cannot fail the gate, and promises no gain
	Open
	Failing // it is slower, but that may still turn
	Suspect // it looks slower, and is not decided
)

// Urgency returns that of the two builds of a row.
func (g Gate) Urgency(sides []*record.Row) Urgency { return g.urgencyOf(g.Changes(sides)[0]) }

func (g Gate) urgencyOf(c Change) Urgency {
	limit := 1 + g.Threshold/100
	switch {
	case c.Settled:
		return Settled
	case c.Verdict == Slower, c.Verdict == Accepted:
		return Failing
	case c.Ratio > limit:
		return Suspect
	case c.Verdict == Faster, c.Below(limit) && c.Ratio > 1/limit && !g.Strict:
		return Harmless
	}
	return Open
}
