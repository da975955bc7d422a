package page

import (
	"strings"

	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report/block"
)

type failureView struct {
	block.Block
	// Verdict is the first word of the headline.
	Verdict string
	Drawn   *pictureView
}

// failureOf has a picture in the place of the drawing in text.
func failureOf(f record.Failure) failureView {
	picture := pictureOf(f.Picture, "The input that shows the failure")
	f.Picture = nil

	view := failureView{Block: block.Failure(f), Drawn: picture}
	view.Verdict, view.Headline, _ = strings.Cut(view.Headline, ": ")
	return view
}
