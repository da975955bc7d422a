package maze

import (
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/search"
)

func draw(m *Maze) solvers.Picture {
	board := solvers.Board{Cols: m.Cols, Cells: string(m.Cells)}
	for _, cell := range search.Route([]int32{int32(m.Start)}, m.isEnd, m.appendNext) {
		board.Route = append(board.Route, int(cell))
	}
	caption := "Arrows follow a shortest route."
	if board.Route == nil {
		caption = "There is no route."
	}
	return solvers.Picture{Boards: []solvers.Board{board}, Blank: string(Floor), Solid: string(Wall), Caption: caption}
}
