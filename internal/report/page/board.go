package page

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/solvebench/solvebench/solvers"
)

// A boardView is drawn with a cell as the unit. Its strings are SVG path data.
type boardView struct {
	Title string
	// Width is in pixels, and Box is the view box.
	Width      int
	Box        string
	Cols, Rows int
	Grid       string
	Layers     []layer
	Pluses     string
	Route      routeView
	Letters    []letter
	// Badges enlarge the few letters of a board whose cells are too small to read.
	Badges    []letter
	BadgeSize float64
}

// A layer is all the cells of one style.
type layer struct{ Class, Path string }

// A letter is placed in twentieths of a cell, since browsers mishandle a font under a pixel.
type letter struct {
	X, Y int
	Text string
}

func letterAt(col, row int, text string) letter { return letter{20*col + 10, 20*row + 10, text} }

// Sizes in pixels: of a picture, and of the least cell that holds a sign or a letter.
const (
	picturePixels = 300
	signPixels    = 5
	letterPixels  = 9
)

func boardOf(p *solvers.Picture, b solvers.Board) boardView {
	view := boardView{Title: b.Title, Cols: b.Cols, Rows: (len(b.Cells) + b.Cols - 1) / b.Cols}
	cellPixels := min(picturePixels/float64(max(view.Cols, view.Rows)), 36)
	if len(p.Boards) > 1 {
		cellPixels = min(cellPixels, 14)
	}

	outside := func(cell int) bool { return cell < 0 || cell >= len(b.Cells) }
	if slices.ContainsFunc(b.Route, outside) {
		b.Route = nil
	}

	marked := make([]bool, len(b.Cells))
	for _, cell := range b.Marked {
		if !outside(cell) {
			marked[cell] = true
		}
	}

	view.addLayers(p, b, marked)
	view.addLetters(p, b, marked, cellPixels)
	view.Route = routeOf(b, cellPixels)
	if cellPixels >= signPixels {
		view.Grid = "M0 0" + strings.Repeat(fmt.Sprintf("m0 1h%dm-%[1]d 0", view.Cols), view.Rows-1) +
			"M0 0" + strings.Repeat(fmt.Sprintf("m1 0v%dm0-%[1]d", view.Rows), view.Cols-1)
	}

	// A badge at the edge needs room.
	pad := hundredths(max(1/cellPixels, view.BadgeSize))
	view.Box = fmt.Sprintf("%g %[1]g %.2f %.2f", -pad, float64(view.Cols)+2*pad, float64(view.Rows)+2*pad)
	view.Width = int(math.Ceil(cellPixels * (float64(view.Cols) + 2*pad)))
	return view
}

func hundredths(value float64) float64 { return math.Round(100*value) / 100 }

func isLabel(p *solvers.Picture, char byte) bool {
	return strings.IndexByte(p.Blank, char) < 0 && strings.IndexByte(p.Solid, char) < 0
}

// addLayers shades the labelled cells, in two tones for two players, unless one could pass for a wall.
func (v *boardView) addLayers(p *solvers.Picture, b solvers.Board, marked []bool) {
	var kinds []byte
	for _, char := range []byte(b.Cells) {
		if isLabel(p, char) && !slices.Contains(kinds, char) {
			kinds = append(kinds, char)
		}
	}

	add := func(class string, has func(cell int) bool) {
		if path := runs(b, has); path != "" {
			v.Layers = append(v.Layers, layer{class, path})
		}
	}

	add("solid", func(cell int) bool { return strings.IndexByte(p.Solid, b.Cells[cell]) >= 0 })
	add("label", func(cell int) bool { return isLabel(p, b.Cells[cell]) })
	if len(kinds) == 2 && p.Solid == "" {
		add("rival", func(cell int) bool { return b.Cells[cell] == slices.Min(kinds) })
	}
	add("marked", func(cell int) bool { return marked[cell] })
}

// runs draws each run of cells in a row as one stroke, with relative moves, which keeps a
// large maze short.
func runs(b solvers.Board, has func(cell int) bool) string {
	var path strings.Builder
	penX, penY := 0, 0
	for cell := 0; cell < len(b.Cells); cell++ {
		if !has(cell) {
			continue
		}
		x, y, length := cell%b.Cols, cell/b.Cols, 1
		for x+length < b.Cols && cell+1 < len(b.Cells) && has(cell+1) {
			cell, length = cell+1, length+1
		}
		path.WriteString("m" + strconv.Itoa(x-penX) + " " + strconv.Itoa(y-penY) + "h" + strconv.Itoa(length))
		penX, penY = x+length, y
	}

	if path.Len() == 0 {
		return ""
	}
	return "M0 .5" + path.String()
}

func (v *boardView) addLetters(p *solvers.Picture, b solvers.Board, marked []bool, cellPixels float64) {
	const mostBadgesOfAKind, badgePixels = 2, 8
	var counts [256]int
	for _, char := range []byte(b.Cells) {
		counts[char]++
	}

	var pluses strings.Builder
	for cell, char := range []byte(b.Cells) {
		x := cell % b.Cols
		y := cell / b.Cols
		lettered := isLabel(p, char)
		switch l := letterAt(x, y, b.Cells[cell:cell+1]); {
		case lettered && counts[char] <= mostBadgesOfAKind && len(p.Boards) == 1 && cellPixels < 2*badgePixels:
			v.Badges = append(v.Badges, l)
			v.BadgeSize = hundredths(badgePixels / cellPixels)
		case lettered && cellPixels >= letterPixels:
			v.Letters = append(v.Letters, l)
		}

		switch {
		case marked[cell] && lettered && cellPixels >= letterPixels:
			fmt.Fprintf(&pluses, "M%d.7 %d.17h.26m-.13-.13v.26", x, y)
		case marked[cell] && cellPixels >= signPixels:
			fmt.Fprintf(&pluses, "M%d.2 %d.5h.6m-.3-.3v.6", x, y)
		}
	}
	v.Pluses = pluses.String()
}
