package lilypad

import (
	"fmt"

	"github.com/solvebench/solvebench/internal/grids"
	"github.com/solvebench/solvebench/internal/text"
)

// MaxCells is the wide limit. A count may have a bit for every few cells, so the
// time to add up the routes can grow with the square of the cells.
const MaxCells = 1024 * 1024

var format = grids.Format{Terrain: string(Water) + string(Pad) + string(Rock), Markers: string(StartMark) + string(GoalMark), Spaced: true}

// Read parses a line with the numbers of rows and columns, then the rows. A pond
// may have [MaxCells] cells in any proportions.
func Read(data []byte) (*Pond, error) {
	lines := text.NewReader(data)
	line, err := lines.Expect("a line with the numbers of rows and columns")
	if err != nil {
		return nil, err
	}
	sides, err := line.Ints(text.Field{Name: "rows", Min: 1, Max: MaxCells}, text.Field{Name: "columns", Min: 1, Max: MaxCells})
	if err != nil {
		return nil, err
	}
	if sides[0] > MaxCells/sides[1] {
		return nil, line.Errorf("more than %d cells, which is 1024 by 1024", MaxCells)
	}
	g, err := format.Read(lines, sides[0], sides[1])
	if err != nil {
		return nil, err
	}
	if err := lines.End(fmt.Sprintf("row %d, the last by the header", g.Rows)); err != nil {
		return nil, err
	}
	return New(g), nil
}

// Write returns the size and the rows, with a space between cells.
func Write(p *Pond) []byte {
	return format.Append(fmt.Appendf(nil, "%d %d\n", p.Rows, p.Cols), p.Grid)
}
