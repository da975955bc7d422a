package props_test

import (
	"bytes"
	"math/bits"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/status"
	"github.com/solvebench/solvebench/props"
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/eight"
	"github.com/solvebench/solvebench/solvers/search"
)

// eightMutants measures a board in slides, and an unsolvable one as if 1 and 2 were swapped.
func eightMutants() mutants[eight.Board] {
	return mutants[eight.Board]{
		spec: props.Eight(), solve: eightSolve,
		size: func(b eight.Board) int {
			if !b.Solvable() {
				one, two := bytes.IndexByte(b[:], '1'), bytes.IndexByte(b[:], '2')
				b[one], b[two] = '2', '1'
			}
			return len(eight.Solution(b)) - 1
		},
		list: []mutant{
			{bug: "start-never-tested", verdict: status.Wrong, most: 1, nearMinimum: true},
			{bug: "leading-zero-lost", verdict: status.Wrong, most: 3, nearMinimum: true},
			{bug: "key-of-two-rows", verdict: status.Wrong, most: 3, nearMinimum: true},
			{bug: "rows-wrap-round", verdict: status.Wrong, most: 12},
			{bug: "unsolvable-is-zero", wide: true, verdict: status.Wrong, most: 0},

			{bug: "seen-at-any-depth", verdict: status.Wrong, most: 20, slowToShrink: true},
			{bug: "limit-stops-below-30", verdict: status.Wrong, most: 30, slowToShrink: true},
			{bug: "hash-never-compared", verdict: status.Wrong, most: 25, slowToShrink: true},
			{bug: "queue-of-100000", verdict: status.Crash, most: 25, slowToShrink: true},
			{bug: "closed-on-push-oldest-first", verdict: status.Wrong, most: 30, slowToShrink: true},
			{bug: "closed-on-push-newest-first", verdict: status.Wrong, most: 30, slowToShrink: true},
			{bug: "closed-on-push-any-first", verdict: status.Wrong, most: 30, slowToShrink: true},
			{bug: "closed-on-push-misplaced", verdict: status.Wrong, most: 30, slowToShrink: true},
		},
	}
}

func eightSolve(board eight.Board, b bug) (solvers.Answer, error) {
	switch {
	case !board.Solvable() && b == "unsolvable-is-zero":
		return solvers.Int(0), nil
	case !board.Solvable():
		return solvers.Int(-1), nil
	case board[0] == eight.Blank && b == "leading-zero-lost":
		// Read as a number and printed again, its digits move up a cell.
		board = eight.Board(append(board[1:], eight.Blank))
	}
	appendNext := func(next []eight.Board, from eight.Board) []eight.Board { return eightAppendNext(next, from, b) }
	if order, ok := strings.CutPrefix(string(b), "closed-on-push-"); ok {
		return solvers.Int(eightBestFirst(board, order)), nil
	}
	switch b {
	case "start-never-tested", "key-of-two-rows", "hash-never-compared", "queue-of-100000":
		return solvers.Int(eightBreadthFirst(board, b)), nil
	case "seen-at-any-depth", "limit-stops-below-30":
		return solvers.Int(eightDeepen(board, b)), nil
	}
	return solvers.Int(search.BothEnds(board, eight.Goal(), appendNext)), nil
}

func eightAppendNext(next []eight.Board, from eight.Board, b bug) []eight.Board {
	blank := bytes.IndexByte(from[:], eight.Blank)
	for _, step := range grids.Steps {
		col, cell := blank%3+step.Col, blank+3*step.Row+step.Col
		if cell >= 0 && cell < 9 && (col >= 0 && col < 3 || b == "rows-wrap-round") {
			to := from
			to[blank], to[cell] = to[cell], to[blank]
			next = append(next, to)
		}
	}
	return next
}

func eightBreadthFirst(start eight.Board, b bug) int {
	type entry struct {
		board  eight.Board
		slides int8
	}
	goal := eight.Goal()
	if start == goal && b != "start-never-tested" {
		return 0
	}
	queue, seen := []entry{{start, 0}}, make([]bool, eightSlots)
	seen[eightKey(start, b)] = true
	var next []eight.Board
	for head := 0; head < len(queue); head++ {
		at := queue[head]
		next = eightAppendNext(next[:0], at.board, b)
		for _, board := range next {
			if board == goal {
				return int(at.slides) + 1
			}
			if key := eightKey(board, b); !seen[key] {
				seen[key], queue = true, append(queue, entry{board, at.slides + 1})
			}
			if b == "queue-of-100000" && len(queue) > 100_000 {
				panic("index out of range")
			}
		}
	}
	return -1
}

// eightSlots is a prime that hash tables often have as their size.
const eightSlots = 1_000_003

// eightKey says where a board is marked as seen: at its rank, unless the bug is in the key.
func eightKey(board eight.Board, b bug) (rank int) {
	number := 0
	for _, char := range board {
		number = 10*number + int(char-eight.Blank)
	}
	switch b {
	case "key-of-two-rows":
		return number / 1000
	case "hash-never-compared":
		return number % eightSlots
	}
	var earlier uint
	for cell, char := range board {
		bit := uint(1) << (char - eight.Blank)
		rank = rank*(len(board)-cell) + bits.OnesCount((bit-1)&^earlier)
		earlier |= bit
	}
	return rank
}

func eightStepsFromHome(board eight.Board) (steps int) {
	goal := eight.Goal()
	for cell, char := range board {
		if home := bytes.IndexByte(goal[:], char); char != eight.Blank {
			steps += grids.At(home/3, home%3).Distance(grids.At(cell/3, cell%3))
		}
	}
	return steps
}

func eightMisplaced(board eight.Board) (cells int) {
	for cell, char := range eight.Goal() {
		if board[cell] != char {
			cells++
		}
	}
	return cells
}

// eightBestFirst is an A* that keeps the first route to a board, though a shorter one may follow.
// How often that shows depends on the order among equal estimates.
func eightBestFirst(start eight.Board, order string) int {
	type entry struct {
		board  eight.Board
		slides int
	}
	estimate := eightStepsFromHome
	if order == "misplaced" {
		estimate = eightMisplaced
	}
	var byTotal [64][]entry
	byTotal[estimate(start)] = []entry{{start, 0}}
	seen := map[eight.Board]bool{start: true}
	for {
		total := slices.IndexFunc(byTotal[:], func(open []entry) bool { return len(open) > 0 })
		open := byTotal[total]
		at := open[0]
		switch order {
		case "oldest-first":
			open = open[1:]
		case "newest-first":
			at, open = open[len(open)-1], open[:len(open)-1]
		default:
			i := len(seen) * 7919 % len(open)
			at, open[i] = open[i], at
			open = open[1:]
		}
		if byTotal[total] = open; at.board == eight.Goal() {
			return at.slides
		}
		for _, next := range eightAppendNext(make([]eight.Board, 0, 4), at.board, noBug) {
			if total := at.slides + 1 + estimate(next); !seen[next] {
				seen[next], byTotal[total] = true, append(byTotal[total], entry{next, at.slides + 1})
			}
		}
	}
}

func eightDeepen(start eight.Board, b bug) int {
	seen := map[eight.Board]bool{}
	var walk func(board, parent eight.Board, slides, limit int) int
	walk = func(board, parent eight.Board, slides, limit int) int {
		estimate := eightStepsFromHome(board)
		if slides+estimate > limit || seen[board] {
			return -1
		} else if estimate == 0 {
			return slides
		}
		if b == "seen-at-any-depth" {
			seen[board] = true // though a shorter route may yet come here
		}
		for _, next := range eightAppendNext(make([]eight.Board, 0, 4), board, b) {
			if next != parent {
				if found := walk(next, board, slides+1, limit); found >= 0 {
					return found
				}
			}
		}
		return -1
	}
	for limit := 0; limit < 30 || b != "limit-stops-below-30"; limit++ {
		clear(seen)
		if found := walk(start, start, 0, limit); found >= 0 {
			return found
		}
	}
	return -1
}
