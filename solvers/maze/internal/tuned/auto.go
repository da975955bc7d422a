package tuned

import (
	"math"

	"github.com/solvebench/solvebench/solvers"
)

// Auto looks at a few rows, and picks the method for that kind of maze: halls where
// the floor is wide, corridors where the floor is one cell wide, and
// otherwise tiles. Each gives up if the maze turns out not to be of its kind.
//
// State: that of the method.
// Cost: the sample is at most an eighth of the maze.
func Auto(m *Maze) (solvers.Answer, error) {
	var steps solvers.Int
	var ok bool
	if s := surveyOf(m); s.suggestsHalls() {
		steps, ok = crossHalls(m, s.hasBands())
	} else if !s.hasSquare {
		steps, ok = followCorridors(m, len(m.Cells))
	}
	if ok {
		return steps, nil
	}
	w := newWave(m)
	if steps, ok = w.steps((m.Rows + m.Cols) / 2); !ok {
		// A wave that winds this much may be looking for an end that is walled in.
		steps, ok = followCorridors(m, len(m.Cells)/10)
	}
	if !ok {
		steps, _ = w.steps(math.MaxInt)
	}
	return steps, nil
}
