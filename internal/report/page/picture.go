package page

import (
	"fmt"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/solvers"
)

type pictureView struct {
	Label, Caption string
	Boards         []boardView
	Graph          *graphView
}

// pictureOf returns nil if there is nothing to draw.
func pictureOf(p *solvers.Picture, label string) *pictureView {
	const mostBoards = 64
	if p == nil {
		return nil
	}

	view := &pictureView{Label: label, Caption: p.Caption, Graph: graphOf(p)}
	for _, board := range xslices.Head(p.Boards, mostBoards) {
		if board.Cols > 0 && board.Cols <= len(board.Cells) {
			view.Boards = append(view.Boards, boardOf(p, board))
		}
	}

	if len(p.Boards) > mostBoards {
		view.Caption = strings.TrimSpace(fmt.Sprintf("%s The first %d of %d boards.", p.Caption, mostBoards, len(p.Boards)))
	}
	if view.Graph == nil && len(view.Boards) == 0 {
		return nil
	}
	return view
}

// inputPicture returns the picture of the input that a row is about, or nil.
func inputPicture(rec *record.Record, row *record.Row) *solvers.Picture {
	for i, input := range rec.Inputs {
		if input.Problem == row.Problem && input.Hash == row.Hash {
			return &rec.Inputs[i].Picture
		}
	}
	return nil
}
