package tuned

import (
	"bytes"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/grid"
)

func mazeOf(g grid.Grid) *Maze {
	return &Maze{g, bytes.IndexByte(g.Cells, 'S'), bytes.IndexByte(g.Cells, 'E')}
}

func (m *Maze) String() string { return string(grids.Format{}.Append(nil, m.Grid)) }

func plainSearch(m *Maze) solvers.Int {
	steps := slices.Repeat([]solvers.Int{noRoute}, len(m.Cells))
	steps[m.Start] = 0

	for queue := []int{m.Start}; len(queue) > 0; queue = queue[1:] {
		row, col := queue[0]/m.Cols, queue[0]%m.Cols
		for _, to := range [][2]int{{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}} {
			cell := to[0]*m.Cols + to[1]
			if min(to[0], to[1]) >= 0 && to[0] < m.Rows && to[1] < m.Cols && m.Cells[cell] != Wall && steps[cell] == noRoute {
				steps[cell] = steps[queue[0]] + 1
				queue = append(queue, cell)
			}
		}
	}
	return steps[m.End]
}
