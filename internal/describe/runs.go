package describe

import (
	"cmp"
	"slices"
	"sort"
)

// A run is the positions from one up to, but without, another.
type run struct {
	from, to int64
	// before counts the positions in the runs before it.
	before int64
}

// runs is a set of positions, whose cost does not grow with their number.
type runs []run

// runsOf returns the union of some runs.
func runsOf(pieces []run) (set runs) {
	slices.SortFunc(pieces, func(a, b run) int { return cmp.Compare(a.from, b.from) })
	for _, piece := range pieces {
		switch last := len(set) - 1; {
		case piece.from >= piece.to:
		case last >= 0 && piece.from <= set[last].to:
			set[last].to = max(set[last].to, piece.to)
		default:
			set = append(set, run{piece.from, piece.to, set.count()})
		}
	}
	return set
}

func (set runs) count() int64 {
	if len(set) == 0 {
		return 0
	}

	last := set[len(set)-1]
	return last.before + last.to - last.from
}

// rank returns how many of the set come before a position, and whether it is one of them.
func (set runs) rank(position int64) (before int64, isIn bool) {
	at := sort.Search(len(set), func(i int) bool { return set[i].to > position })
	if at == len(set) {
		return set.count(), false
	}

	next := set[at]
	return next.before + max(0, position-next.from), position >= next.from
}
