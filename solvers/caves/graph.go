package caves

import "github.com/solvebench/solvebench/solvers"

// Caves are numbered from 0: these two, then the rest as they first appear.
const (
	Start = 0
	End   = 1
)

// Parts says which counts are asked for.
type Parts uint8

// The two parts of the puzzle.
const (
	Part1 Parts = 1 << iota
	Part2
)

// A Graph is a cave system. A solver walks Next from [Start] to [End] and
// returns its counts through [Graph.Answer].
type Graph struct {
	Names []string
	Big   []bool
	// Next lists the caves that a route may step to from each cave: each
	// neighbour once, never Start, and nothing from End.
	Next [][]int
	// Passages is the input as it was listed, repeats included.
	Passages [][2]int
	Parts    Parts
}

// Answer returns the counts that g asks for. It calls count once for each, with
// twice set for part 2.
func (g *Graph) Answer(count func(twice bool) solvers.Count) solvers.Answer {
	switch g.Parts {
	case Part1:
		return count(false)
	case Part2:
		return count(true)
	}
	return solvers.Counts{count(false), count(true)}
}

// New returns the graph with these passages, each a pair of names.
func New(passages [][2]string) (*Graph, error) {
	b := newBuilder(len(passages))
	for _, passage := range passages {
		if err := b.join(passage[0], passage[1]); err != nil {
			return nil, err
		}
	}
	return b.finish()
}

// numberSmall numbers the small caves other than Start and End from 0, and gives
// every other cave -1.
func (g *Graph) numberSmall() (numbers []int, count int) {
	numbers = make([]int, len(g.Big))
	for cave, big := range g.Big {
		numbers[cave] = -1
		if !big && cave > End {
			numbers[cave] = count
			count++
		}
	}
	return numbers, count
}
