package grids

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/solvers/grid"
)

// The wide limits of a grid.
const (
	MaxSide   = 10_000_000
	MaxCells  = maxSquare * maxSquare
	maxSquare = 4096
)

// ReadHeader reads a line with the rows, the columns and any further fields, and
// returns them in that order.
func ReadHeader(lines *text.Reader, further ...text.Field) ([]int, error) {
	return ReadHeaderUpTo(lines, maxSquare, further...)
}

// ReadHeaderUpTo is [ReadHeader] for at most the cells of a square of this side.
func ReadHeaderUpTo(lines *text.Reader, square int, further ...text.Field) ([]int, error) {
	line, err := lines.Expect("a line with the numbers of rows and columns")
	if err != nil {
		return nil, err
	}

	longest := min(MaxSide, square*square)
	sides := []text.Field{{Name: "rows", Min: 1, Max: longest}, {Name: "columns", Min: 1, Max: longest}}
	header, err := line.Ints(append(sides, further...)...)
	if err != nil {
		return nil, err
	}
	if header[0] > square*square/header[1] {
		return nil, line.Errorf("more than %d cells, which is %d by %[2]d", square*square, square)
	}
	return header, nil
}

// Read reads a grid of this size, a row a line. Cells may have space between
// them, and letters may be in either case.
func (f Format) Read(lines *text.Reader, rows, cols int) (grid.Grid, error) {
	parser := f.newRowParser(cols)
	markerLines := make([]int, len(f.Markers))

	// The cells grow with the rows that are really there, since a header may lie.
	var cells []byte
	var line text.Line
	for row := range rows {
		var ok bool
		line, ok = lines.Next()
		if !ok {
			_, err := lines.Expect(fmt.Sprintf("%s, but found %d", counted(rows, "row"), row))
			return grid.Grid{}, err
		}

		var err error
		cells, err = parser.appendRow(cells, line)
		if err != nil {
			return grid.Grid{}, err
		}
		if err := f.noteMarkers(markerLines, cells[row*cols:], line); err != nil {
			return grid.Grid{}, err
		}
	}

	if missing := slices.Index(markerLines, 0); missing >= 0 {
		// The marker may be in a row that the header left out.
		if next, ok := lines.Next(); ok {
			if _, err := parser.appendRow(nil, next); err == nil {
				return grid.Grid{}, next.Errorf("too many rows; want %d", rows)
			}
		}
		return grid.Grid{}, line.Errorf("the grid ends here with no %q; want exactly one", f.Markers[missing])
	}
	return grid.Grid{Rows: rows, Cols: cols, Cells: cells}, nil
}

// ReadLast is [Format.Read] for a grid that ends the input.
func (f Format) ReadLast(lines *text.Reader, rows, cols int) (grid.Grid, error) {
	g, err := f.Read(lines, rows, cols)
	if err != nil {
		return g, err
	}
	return g, lines.End(fmt.Sprintf("row %d, the last by the header", rows))
}

// noteMarkers records the number of the line for each marker in its row.
func (f Format) noteMarkers(markerLines []int, row []byte, line text.Line) error {
	for i := range markerLines {
		for range bytes.Count(row, []byte{f.Markers[i]}) {
			if markerLines[i] != 0 {
				return line.Errorf("a second %q, after the one on line %d; want exactly one", f.Markers[i], markerLines[i])
			}
			markerLines[i] = line.Number
		}
	}
	return nil
}

type rowParser struct {
	cols    int
	allowed string
	cellOf  [utf8.RuneSelf]byte // 0 for a character that is no cell
}

func (f Format) newRowParser(cols int) *rowParser {
	p := &rowParser{cols: cols, allowed: f.Terrain + f.Markers}
	for _, char := range p.allowed {
		p.cellOf[unicode.ToLower(char)], p.cellOf[unicode.ToUpper(char)] = byte(char), byte(char)
	}
	// A format that uses both cases of a letter keeps them apart.
	for _, char := range p.allowed {
		p.cellOf[char] = byte(char)
	}
	return p
}

func (p *rowParser) appendRow(cells []byte, line text.Line) ([]byte, error) {
	before := len(cells)
	for _, char := range line.Text {
		if char < utf8.RuneSelf && p.cellOf[char] != 0 {
			cells = append(cells, p.cellOf[char])
		} else if !unicode.IsSpace(char) {
			allowed := strings.Join(strings.Split(p.allowed, ""), " ")
			return nil, line.Errorf("unknown character %q in column %d; want one of %s", char, len(cells)-before+1, allowed)
		}
	}

	switch found := len(cells) - before; {
	case found < p.cols:
		return nil, line.Errorf("short row of %s; want %d", counted(found, "cell"), p.cols)
	case found > p.cols:
		return nil, line.Errorf("long row of %s; want %d", counted(found, "cell"), p.cols)
	}
	return cells, nil
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
