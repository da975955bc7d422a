package maze

import (
	"errors"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/grid"
)

func fromRows(rows ...string) *Maze {
	return New(grid.Grid{Rows: len(rows), Cols: len(rows[0]), Cells: []byte(strings.Join(rows, ""))})
}

func floor(cells int) string { return strings.Repeat(".", cells) }

func TestSolvers(t *testing.T) {
	for name, c := range map[string]struct {
		maze *Maze
		want solvers.Int
	}{
		"sample":               {fromRows("S#E", "..."), 4},
		"neighbours":           {fromRows("E", "S"), 1},
		"no diagonal step":     {fromRows("S#", "#E"), -1},
		"no step round a row":  {fromRows(".#S", "E#."), -1},
		"no step round a word": {fromRows(floor(62)+"#S", "E"+floor(61)+"#."), -1},
		"right across words":   {fromRows("S" + floor(128) + "E"), 129},
		"left across words":    {fromRows("E" + floor(128) + "S"), 129},
		"away from the end":    {fromRows(".....", ".###.", "..S#E", ".###.", ".#..."), 10},
	} {
		for _, solver := range Problem().Solvers {
			if got, err := solver.Solve(c.maze); got != c.want || err != nil {
				t.Errorf("%s: %s got %v, %v; want %v", name, solver.Name, got, err, c.want)
			}
		}
	}
}

func TestRecursiveStaysWithinItsStack(t *testing.T) {
	defer debug.SetMaxStack(debug.SetMaxStack(256_000_000))
	if got, err := recursive(fromRows("S" + floor(maxDepth-3) + "E")); got != solvers.Int(maxDepth-2) || err != nil {
		t.Errorf("at the limit: got %v, %v", got, err)
	}
	if got, err := recursive(fromRows("S" + floor(maxDepth-2) + "E")); !errors.Is(err, solvers.ErrDeclined) {
		t.Errorf("past the limit: got %v, %v; want it to decline", got, err)
	}
}
