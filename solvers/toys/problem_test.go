package toys

import (
	"reflect"
	"strings"
	"testing"

	"github.com/solvebench/solvebench/solvers"
)

func fromRows(from, to string) Puzzle {
	board := func(rows string) Board { return pack([]byte(strings.ReplaceAll(rows, " ", ""))) }
	return Puzzle{board(from), board(to)}
}

func TestSolvers(t *testing.T) {
	for name, c := range map[string]struct {
		from, to string
		want     solvers.Int
	}{
		"sample":               {"1111 0000 1110 0010", "1010 0101 1010 0101", 4},
		"no toys":              {"0000 0000 0000 0000", "0000 0000 0000 0000", 0},
		"no empty cell":        {"1111 1111 1111 1111", "1111 1111 1111 1111", 0},
		"no step round a row":  {"0001 0000 0000 0000", "0000 1000 0000 0000", 4},
		"toys in the way":      {"1110 0000 0000 0000", "0111 0000 0000 0000", 3},
		"the nearest is wrong": {"0010 0001 0000 0000", "1001 0000 0000 0000", 3},
		"corner to corner":     {"1110 1100 1000 0000", "0000 0001 0011 0111", 20},
	} {
		for _, solver := range Problem().Solvers {
			if got, err := solver.Solve(fromRows(c.from, c.to)); got != c.want || err != nil {
				t.Errorf("%s: %s got %v, %v; want %v", name, solver.Name, got, err, c.want)
			}
		}
	}
}

func TestDrawShowsEachMove(t *testing.T) {
	want := []solvers.Board{
		{Title: "start", Cols: 4, Cells: "1100000000000000"},
		{Title: "move 1", Cols: 4, Cells: "1010000000000000", Marked: []int{2}},
		{Title: "move 2", Cols: 4, Cells: "0110000000000000", Marked: []int{1}},
	}
	if got := draw(fromRows(want[0].Cells, want[2].Cells)).Boards; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
