package lilypad

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/grid"
)

func fromRows(rows ...string) *Pond {
	return New(grid.Grid{Rows: len(rows), Cols: len(rows[0]), Cells: []byte(strings.Join(rows, ""))})
}

func water(cells int) string { return strings.Repeat("0", cells) }

func TestSolvers(t *testing.T) {
	for name, c := range map[string]struct {
		pond *Pond
		want string
	}{
		"sample":               {fromRows("00010000", "00000201", "00000400", "30000010"), "2 6 2"},
		"one jump over rocks":  {fromRows("322", "224"), "0 1 1"},
		"one row":              {fromRows("30004"), "-1"},
		"middle of a square":   {fromRows("300", "040", "000"), "-1"},
		"no landing on rock":   {fromRows("30004", "00200"), "-1"},
		"two ways round":       {fromRows("300", "000", "004"), "3 4 2"},
		"pads before jumps":    {fromRows("314", "101", "101"), "0 6 1"},
		"a count of just 2^64": {fromRows(water(257), "3"+water(255)+"4", water(257)), "127 128 18446744073709551616"},
	} {
		for _, solver := range Problem().Solvers {
			if got, err := solver.Solve(c.pond); err != nil || got.String() != strings.ReplaceAll(c.want, " ", "\n") {
				t.Errorf("%s: %s got %q, %v; want %s", name, solver.Name, got, err, c.want)
			}
		}
	}
}

func TestRecursiveDeclinesALargePond(t *testing.T) {
	if got, err := recursive(fromRows("34" + water(maxRecursiveCells-1))); !errors.Is(err, solvers.ErrDeclined) {
		t.Errorf("got %v, %v; want it to decline", got, err)
	}
}

func TestDrawMarksTheAddedPads(t *testing.T) {
	board := draw(fromRows("3200000", "0010004")).Boards[0]
	if board.Cells != "S#.......o...G" || !slices.Equal(board.Route, []int{0, 9, 4, 13}) || !slices.Equal(board.Marked, []int{4}) {
		t.Errorf("got %+v", board)
	}
}
