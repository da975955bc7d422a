package props_test

import (
	"encoding/binary"
	"strings"

	"github.com/solvebench/solvebench/gen"
	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/status"
	"github.com/solvebench/solvebench/props"
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/fourinrow"
)

// fourInRowMutants measures a board by its answer.
func fourInRowMutants() mutants[*fourinrow.Board] {
	return mutants[*fourinrow.Board]{
		spec: props.FourInRow(), solve: fourInRowSolve, size: gen.FourInRowDepth,
		list: []mutant{
			{bug: "start-never-tested", verdict: status.Wrong, most: 0},
			{bug: "rising-diagonal-missed", verdict: status.Wrong, most: 2},
			{bug: "only-black-begins", verdict: status.Wrong, most: 2},
			{bug: "only-the-first-blank", verdict: status.Wrong, most: 2},
			{bug: "rows-wrap-round", verdict: status.Wrong, most: 4},
			{bug: "colours-need-not-alternate", verdict: status.Wrong, most: 4},
			{bug: "stuck-side-passes", verdict: status.Wrong, most: 6},
			{bug: "key-without-the-turn", verdict: status.Wrong, most: 5},
			{bug: "depth-capped-at-6", verdict: status.Wrong, most: 7},
			{bug: "queue-of-1000", verdict: status.Crash, most: 7},
			{bug: "hash-never-compared", verdict: status.Wrong, most: 7, exhaustive: true},
		},
	}
}

type fourInRowState struct {
	cells [16]byte
	turn  byte
}

func fourInRowSolve(board *fourinrow.Board, b bug) (solvers.Answer, error) {
	type entry struct {
		fourInRowState
		moves int
	}
	var queue []entry
	seen := map[fourInRowState]bool{}
	enter := func(s fourInRowState, moves int) {
		key := s
		if b == "key-without-the-turn" && moves > 0 {
			key.turn = 0
		}
		if b == "hash-never-compared" {
			key = s.hashed()
		}
		if !seen[key] {
			seen[key], queue = true, append(queue, entry{s, moves})
		}
		if b == "queue-of-1000" && len(queue) > 1000 {
			panic("index out of range")
		}
	}
	enter(fourInRowState{[16]byte(board.Cells), fourinrow.Black}, 0)
	if b != "only-black-begins" {
		enter(fourInRowState{[16]byte(board.Cells), fourinrow.White}, 0)
	}
	for i := 0; i < len(queue); i++ {
		at := queue[i]
		if b == "depth-capped-at-6" && at.moves > 6 {
			break
		}
		if at.hasLine(b) && (at.moves > 0 || b != "start-never-tested") {
			return solvers.Int(at.moves), nil
		}
		for _, next := range at.next(b) {
			enter(next, at.moves+1)
		}
	}
	return solvers.Int(-1), nil
}

func (s fourInRowState) next(b bug) (states []fourInRowState) {
	g := fourinrow.New(s.cells[:]).Grid
	passed := fourInRowState{s.cells, fourinrow.Black + fourinrow.White - s.turn}
	for blank, char := range s.cells {
		if char != fourinrow.Blank {
			continue
		}
		for _, step := range grids.Steps {
			from := grids.PointOf(g, blank).Add(step)
			if cell := from.Index(g); b == "rows-wrap-round" && cell >= 0 {
				from = grids.PointOf(g, cell)
			}
			if from.In(g) && (s.cells[from.Index(g)] == s.turn || b == "colours-need-not-alternate") {
				next := passed
				next.cells[blank], next.cells[from.Index(g)] = s.cells[from.Index(g)], fourinrow.Blank
				states = append(states, next)
			}
		}
		if b == "only-the-first-blank" {
			break
		}
	}
	if len(states) == 0 && b == "stuck-side-passes" {
		return passed.next(noBug)
	}
	return states
}

// hashed stands for all states whose boards, read in base 3, fall in one slot of a table.
func (s fourInRowState) hashed() fourInRowState {
	const slots = 10007
	number := 0
	for _, char := range s.cells {
		number = 3*number + strings.IndexByte("OBW", char)
	}
	slot := fourInRowState{turn: s.turn}
	binary.LittleEndian.PutUint32(slot.cells[:], uint32(number%slots))
	return slot
}

func (s fourInRowState) hasLine(b bug) bool {
	alike := func(first, step int) bool {
		c := s.cells[first:]
		return c[0] == c[step] && c[0] == c[2*step] && c[0] == c[3*step]
	}
	for i := range 4 {
		if alike(4*i, 1) || alike(i, 4) {
			return true
		}
	}
	return alike(0, 5) || alike(3, 3) && b != "rising-diagonal-missed"
}
