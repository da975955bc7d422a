package block

import (
	"strings"
	"testing"

	"github.com/solvebench/solvebench/solvers"
)

func TestDrawing(t *testing.T) {
	for name, c := range map[string]struct {
		boards []solvers.Board
		want   []string
	}{
		"steps are arrows, and the ends keep their letters": {
			[]solvers.Board{{Cols: 5, Cells: "A.#..#...B", Route: []int{0, 1, 7, 8, 9}, Marked: []int{4}}},
			[]string{"   1       5", "1  A ↘ # . +", "2  # . → → B"},
		},
		"jumps are numbers": {
			[]solvers.Board{{Cols: 3, Cells: "A.....B..", Route: []int{0, 5, 6}, Marked: []int{5}}},
			[]string{"A  .  .", ".  .  1+", "B  .  ."},
		},
		"positions stand side by side": {
			[]solvers.Board{{Title: "start", Cols: 1, Cells: "A."}, {Title: "1", Cols: 1, Cells: ".A"}},
			[]string{"start   1", "A       .", ".       A"},
		},
		"a route off the board is left out": {
			[]solvers.Board{{Cols: 2, Cells: "..", Route: []int{0, 2}}},
			[]string{". ."},
		},
	} {
		if got, want := Drawing(solvers.Picture{Boards: c.boards, Blank: ".", Solid: "#"}), strings.Join(c.want, "\n"); got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, want)
		}
	}
}
