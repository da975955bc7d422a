package fourinrow

import (
	"reflect"
	"strings"
	"testing"

	"github.com/solvebench/solvebench/solvers"
)

func fromRows(rows string) *Board { return New([]byte(strings.ReplaceAll(rows, " ", ""))) }

func TestSolvers(t *testing.T) {
	for name, c := range map[string]struct {
		rows string
		want solvers.Int
	}{
		"sample":             {"BWBO WBWB BWBW WBWO", 5},
		"a column already":   {"WBBO WBWB WWBB WBWO", 0},
		"a diagonal already": {"BWBW BBWB OWBW WBWO", 0},
		"black begins":       {"BBBO WWBB WBWW OWBW", 1},
		"white begins":       {"WWWO BBWW BWBB OBWB", 1},
		"the turn is state":  {"BWBO BBBW WOWW WBBW", 3},
	} {
		for _, solver := range Problem().Solvers {
			if got, err := solver.Solve(fromRows(c.rows)); got != c.want || err != nil {
				t.Errorf("%s: %s got %v, %v; want %v", name, solver.Name, got, err, c.want)
			}
		}
	}
}

func TestDrawShowsEachMove(t *testing.T) {
	want := []solvers.Board{
		{Title: "start", Cols: 4, Cells: "WWWOBBWWBWBBOBWB"},
		{Title: "move 1", Cols: 4, Cells: "WWWWBBWOBWBBOBWB", Marked: []int{3}},
	}
	if got := draw(fromRows(want[0].Cells)).Boards; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
