package grove

import (
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/search"
)

// maxDrawnCells keeps the search for a circuit to about a second.
const maxDrawnCells = 1 << 19

func draw(g *Grove) solvers.Picture {
	board := solvers.Board{Cols: g.Cols, Cells: string(g.Cells)}
	caption := "The map is too large to draw a circuit on."
	if len(g.Cells) <= maxDrawnCells {
		m := newRayMap(g)
		for _, s := range search.Route([]state{m.start}, m.isGoal, m.appendNext) {
			board.Route = append(board.Route, s.cell())
		}
		caption = "Arrows follow a shortest circuit; a cell that it passes twice shows the way back."
		if board.Route == nil {
			caption = "There is no circuit."
		}
	}
	return solvers.Picture{Boards: []solvers.Board{board}, Blank: string(Grass), Solid: string(Tree), Caption: caption}
}
