package block

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/solvers"
)

// Drawing draws a picture for a terminal. A route is arrows, or numbers if it jumps,
// and a marked cell has a +.
func Drawing(p solvers.Picture) string {
	const mostColumns, gap = 80, "   "
	var shelves [][]string
	for _, board := range p.Boards {
		lines := boardLines(p, board)
		last := len(shelves) - 1
		if last < 0 || len(shelves[last]) != len(lines) || widest(shelves[last])+len(gap)+widest(lines) > mostColumns {
			shelves = append(shelves, lines)
			continue
		}
		width := widest(shelves[last])
		for i, line := range lines {
			shelves[last][i] = Padded(shelves[last][i], width) + gap + line
		}
	}

	out := neighbourLines(p)
	for i, shelf := range shelves {
		if i > 0 {
			out = append(out, "")
		}
		for _, line := range shelf {
			out = append(out, strings.TrimRight(line, " "))
		}
	}
	return safe.Text(strings.TrimRight(strings.Join(append(out, p.Caption), "\n"), "\n"))
}

// neighbourLines lists each node of a graph with its neighbours.
func neighbourLines(p solvers.Picture) (lines []string) {
	neighbours := make([][]string, len(p.Nodes))
	width := 0
	for i, link := range p.Links {
		if u, v := link[0], link[1]; min(u, v) >= 0 && max(u, v) < len(p.Nodes) {
			weight := ""
			if i < len(p.Weights) {
				weight = "(" + p.Weights[i] + ")"
			}
			neighbours[u] = append(neighbours[u], p.Nodes[v].Name+weight)
			if !p.Directed {
				neighbours[v] = append(neighbours[v], p.Nodes[u].Name+weight)
			}
			width = max(width, widest([]string{p.Nodes[u].Name, p.Nodes[v].Name}))
		}
	}

	joint := " ─ "
	if p.Directed {
		joint = " → "
	}

	for i, node := range p.Nodes {
		slices.Sort(neighbours[i])
		lines = append(lines, Padded(node.Name, min(width, 12))+strings.TrimRight(joint+strings.Join(slices.Compact(neighbours[i]), " "), " "))
	}
	return lines
}

// Glance is the drawing of boards that fit a screen, else "". A graph reads as well as text.
func Glance(p *solvers.Picture) string {
	const mostLines, mostColumns = 60, 160
	// The lines of a cave system are a picture already, but bare numbers are not.
	if p == nil || len(p.Boards) == 0 && (len(p.Links) == 0 || strings.Trim(p.Nodes[0].Name, "-0123456789") != "") {
		return ""
	}
	drawing := Drawing(*p)
	if lines := strings.Split(drawing, "\n"); len(lines) > mostLines || widest(lines) > mostColumns {
		return ""
	}
	return drawing
}

// boardLines numbers the rows and the columns of a board from 1, if it is drawn alone and
// is wide enough for a ruler not to pass for cells.
func boardLines(p solvers.Picture, b solvers.Board) (lines []string) {
	if b.Title != "" {
		lines = append(lines, b.Title)
	}

	const tick = 5
	cells := cellTexts(p, b)
	width, margin := widest(cells)+1, 0
	if len(p.Boards) == 1 && b.Cols >= tick {
		margin = len(strconv.Itoa(len(cells)/max(b.Cols, 1))) + 2
		var ruler strings.Builder
		for col := 1; col <= b.Cols; col += tick - col%tick {
			ruler.WriteString(Padded("", margin+(col-1)*width-ruler.Len()) + strconv.Itoa(col))
		}
		lines = append(lines, ruler.String())
	}

	number := 0
	for row := range slices.Chunk(cells, max(b.Cols, 1)) {
		var line strings.Builder
		number++
		if margin > 0 {
			line.WriteString(Padded(strconv.Itoa(number), margin))
		}
		for _, cell := range row {
			line.WriteString(Padded(cell, width))
		}
		lines = append(lines, line.String())
	}
	return lines
}

func cellTexts(p solvers.Picture, b solvers.Board) []string {
	cells := make([]string, len(b.Cells))
	for cell := range cells {
		cells[cell] = b.Cells[cell : cell+1]
	}

	// A picture may come from a damaged record.
	outside := func(cell int) bool { return cell < 0 || cell >= len(cells) }
	if b.Cols < 1 || slices.ContainsFunc(b.Route, outside) || slices.ContainsFunc(b.Marked, outside) {
		return cells
	}

	for i, text := range routeTexts(b) {
		cell := b.Route[i]
		isEnd := cell == b.Route[0] || cell == b.Route[len(b.Route)-1]
		if !isEnd || strings.Contains(p.Blank+p.Solid, b.Cells[cell:cell+1]) {
			cells[cell] = text
		}
	}

	for _, cell := range b.Marked {
		if strings.Contains(p.Blank, cells[cell]) {
			cells[cell] = ""
		}
		cells[cell] = strings.TrimSuffix(cells[cell], "+") + "+"
	}
	return cells
}

// routeTexts gives each cell of a route the arrow to the next, or else its number.
func routeTexts(b solvers.Board) []string {
	arrows := [3][3]string{{"↖", "↑", "↗"}, {"←", "•", "→"}, {"↙", "↓", "↘"}}
	texts := make([]string, len(b.Route))
	for i, from := range b.Route {
		to := b.Route[min(i+1, len(b.Route)-1)]
		down := to/b.Cols - from/b.Cols
		right := to%b.Cols - from%b.Cols
		if max(down, -down, right, -right) > 1 {
			for i := range texts {
				texts[i] = strconv.Itoa(i)
			}
			break
		}
		texts[i] = arrows[down+1][right+1]
	}
	return texts
}

func widest(texts []string) (width int) {
	for _, text := range texts {
		width = max(width, utf8.RuneCountInString(text))
	}
	return width
}

// Padded fills a text up to a width.
func Padded(text string, width int) string {
	return text + strings.Repeat(" ", max(0, width-utf8.RuneCountInString(text)))
}
