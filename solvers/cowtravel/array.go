package cowtravel

import (
	"math/big"
	"slices"

	"github.com/solvebench/solvebench/solvers"
)

// array fills a layer of counts for each step, each the sum of four in the layer
// before. A survey first finds when each cell can be on a walk, so no count is made
// that the answer does not need. With the survey, it shares no move or state code
// with the other solvers.
//
// State: the cell's slot in its layer, which holds a count as a run of digits. All
// the counts of a layer grow by a digit together; the judge's need only one.
// Cost: two breadth-first searches, then four additions for each digit of a state.
func array(f *Field) (solvers.Answer, error) {
	s := newSurvey(f)
	if len(s.usable) == 0 {
		return solvers.Count{}, nil
	}
	// A step changes a cell's colour on a chessboard, so the cells of the two layers
	// never clash. Slot 0 holds 0, for the trees and the cells not yet reached.
	slot := make([]int32, len(s.toGoal))
	slot[s.start] = 1
	room := min(len(s.usable), 1<<10)
	before := layer{cells: append(make([]int32, 0, room), s.start), width: 1, digits: append(make([]uint64, 0, room), 0, 1)}
	now := layer{cells: make([]int32, 0, room), digits: make([]uint64, 0, room)}
	unreached, statesLeft, work := s.usable[1:], s.states(f.Steps)-1, int64(len(s.usable))*surveyCost
	for step := int32(1); int(step) <= f.Steps; step++ {
		// The cells are those of two steps ago that still have time, and the new ones.
		left := int32(f.Steps) - step
		now.cells = slices.DeleteFunc(now.cells, func(cell int32) bool { return s.toGoal[cell] > left })
		for ; len(unreached) > 0 && s.fromStart[unreached[0]] == step; unreached = unreached[1:] {
			now.cells = append(now.cells, unreached[0])
		}
		// Counts never get narrower, so this much work at least is still to come.
		cost := int64(before.width + stateCost)
		if work+statesLeft*cost > mostWork || len(now.cells) > mostDigits/before.width {
			return nil, solvers.Decline("these walks have %d pairs of a cell and a time, and counts that need room for %d bits or more, which is too much to add up", s.states(f.Steps), before.width*digitBits)
		}
		work, statesLeft = work+int64(len(now.cells))*cost, statesLeft-int64(len(now.cells))
		now.fill(&before, slot, s.down)
		before, now = now, before
	}
	return number(before.count(slot[s.goal])), nil
}

const (
	// digitBits leaves room in a word for the sum of four digits and a carry.
	digitBits = 62
	// mostWork, in digits added up, takes a few seconds. In the same unit, a state costs
	// stateCost besides its digits, and the survey costs surveyCost a cell.
	mostWork, stateCost, surveyCost = 2_000_000_000, 8, 64
	// mostDigits keeps a layer near 128 MiB.
	mostDigits = 1 << 24
)

// A layer holds the counts of one step, the lowest digit of each first.
type layer struct {
	cells      []int32 // those of the slots from 1 on
	width      int
	digits     []uint64
	nearlyFull bool // the sum of four of its counts may need another digit
}

func (l *layer) count(slot int32) []uint64 { return l.digits[int(slot)*l.width:][:l.width] }

// fill gives each cell a slot, and the sum of its neighbours' counts.
func (l *layer) fill(before *layer, slot []int32, down int32) {
	if l.width = before.width; before.nearlyFull {
		l.width++
	}
	size := (len(l.cells) + 1) * l.width
	l.digits = slices.Grow(l.digits[:0], size)[:size]
	clear(l.count(0))
	var tops uint64
	for i, cell := range l.cells {
		slot[cell] = int32(i + 1)
		sum := l.count(int32(i + 1))
		north, south := before.count(slot[cell-down]), before.count(slot[cell+down])
		west, east := before.count(slot[cell-1]), before.count(slot[cell+1])
		var carry uint64
		for d := range north {
			carry += north[d] + south[d] + west[d] + east[d]
			sum[d], carry = carry&(1<<digitBits-1), carry>>digitBits
		}
		if before.nearlyFull {
			sum[len(north)] = carry
		}
		tops |= sum[len(sum)-1]
	}
	l.nearlyFull = tops >= 1<<(digitBits-2)
}

func number(digits []uint64) solvers.Answer {
	if len(digits) == 1 {
		return solvers.CountOf(digits[0])
	}
	n := new(big.Int)
	for _, digit := range slices.Backward(digits) {
		n.Lsh(n, digitBits).Add(n, new(big.Int).SetUint64(digit))
	}
	return n
}
