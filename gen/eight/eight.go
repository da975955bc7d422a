// Package eight draws boards by their depth, since a uniform draw is seldom very shallow
// or very deep. One breadth-first search from the goal gives every answer.
package eight

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/solvebench/solvebench/gen/internal/levels"
	"github.com/solvebench/solvebench/gen/internal/trivial"
	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/solvers/eight"
)

// Inputs returns the inputs of the eight puzzle.
func Inputs() shape.Inputs[eight.Board] {
	const deepest = eight.MostSlides
	return shape.Inputs[eight.Board]{
		Shapes: []shape.Shape[eight.Board]{
			{Name: "scrambled", Make: scrambled, Full: deepest, Timed: []int{22, deepest}, Pool: 4,
				About: "any board that needs exactly so many slides; size is the answer"},
			{Name: "uniform", Make: uniform, Min: 8, Full: deepest,
				About: "any board within so many slides, and at 30 any solvable board; size is the largest answer"},
			{Name: "misleading", Make: lowestBy(entry.stepsFromHome), Min: 10, Full: deepest, Timed: []int{deepest}, Pool: 2,
				About: "tiles that are near home but in each other's way, so an estimate helps little; size is the answer"},
			{Name: "narrow", Make: lowestBy(func(e entry) int { return e.solutions }), Min: 22, Full: 28,
				About: "mostly one shortest solution, which no board past 28 has, so one lost state changes the answer; size is the answer"},
			{Name: "ambush", Make: ambush(packed.stepsFromHome), Min: 16, Full: 20,
				About: "A* meets a state of the best route by a longer route first, and must reopen it; size is the answer"},
			{Name: "astray", Make: ambush(packed.cellsAstray), Min: 14, Full: 14,
				About: "the same for an A* that counts the cells that differ from the goal; size is the answer"},
			{Name: "unsolvable", Make: unsolvable, Wide: []int{0, deepest},
				About: "a scrambled board with two tiles swapped; size is the answer before the swap"},
		},
		Samples:  []shape.Sample{{Input: "283104765\n", Answer: "4"}},
		Smallest: smallest,
		InJudge:  func(b eight.Board, _ string) bool { return b.Solvable() },
		Trivial:  trivial.OneOf("-1", "0"),
		Every:    shape.Every[eight.Board]{Count: solvableBoards, Nth: nth},
	}
}

const solvableBoards = 181_440

func nth(n int) (eight.Board, string) {
	e, depth := levels.Nth(byDepth(), n)
	return e.board(), strconv.Itoa(depth)
}

// smallest stops at six slides, so that later rounds of a check go to deep boards.
func smallest(yield func(eight.Board) bool) {
	for _, e := range slices.Concat(byDepth()[:7]...) {
		if !yield(e.board()) {
			return
		}
	}
}

func scrambled(src shape.Source, depth int) (eight.Board, string) {
	return random.Pick(src, byDepth()[depth]).board(), strconv.Itoa(depth)
}

func uniform(src shape.Source, mostDepth int) (eight.Board, string) {
	all, boards := byDepth(), 0
	for _, level := range all[:mostDepth+1] {
		boards += len(level)
	}
	index, depth := src.IntN(boards), 0
	for ; index >= len(all[depth]); depth++ {
		index -= len(all[depth])
	}
	return all[depth][index].board(), strconv.Itoa(depth)
}

// lowestBy takes the board with the least score among many of one depth.
func lowestBy(score func(entry) int) func(shape.Source, int) (eight.Board, string) {
	return func(src shape.Source, depth int) (eight.Board, string) {
		drawn := make([]entry, 64)
		for i := range drawn {
			drawn[i] = random.Pick(src, byDepth()[depth])
		}
		least := slices.MinFunc(drawn, func(a, b entry) int { return score(a) - score(b) })
		return least.board(), strconv.Itoa(depth)
	}
}

func unsolvable(src shape.Source, depth int) (eight.Board, string) {
	b, _ := scrambled(src, depth)
	tiles := []byte("12345678")
	random.Shuffle(src, tiles)
	i := bytes.IndexByte(b[:], tiles[0])
	j := bytes.IndexByte(b[:], tiles[1])
	b[i], b[j] = b[j], b[i]
	return b, "-1"
}
