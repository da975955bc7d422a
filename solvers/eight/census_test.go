package eight_test

import (
	"testing"

	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/testenv"
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/eight"
)

// TestEveryBoard counts the answers of the table. The other solvers are too slow for
// every board, so they take the deepest and an even spread of the rest.
func TestEveryBoard(t *testing.T) {
	testenv.OnlyDeep(t)
	problem := eight.Problem()
	solve := map[string]func(eight.Board) (solvers.Answer, error){}
	for _, solver := range problem.Solvers {
		solve[solver.Name] = solver.Solve
	}
	boards, withAnswer := 0, map[solvers.Answer]int{}
	for row := range (grids.Format{Terrain: "0", Markers: "12345678"}).OfSize(1, 9) {
		board := eight.Board(row.Cells)
		want, err := solve["table"](board)
		if err != nil || board.Solvable() == (want == solvers.Int(-1)) {
			t.Fatalf("%s: got %v, %v, but Solvable says %v", board, want, err, board.Solvable())
		}
		withAnswer[want]++
		if boards++; boards%3001 != 0 && want != solvers.Int(30) {
			continue
		}
		for _, solver := range problem.Solvers {
			if got, err := solver.Solve(board); got != want || err != nil {
				t.Errorf("%s: %s got %v, %v; want %v", board, solver.Name, got, err, want)
			}
		}
	}
	solvable := 0
	for slides := range solvers.Int(31) {
		solvable += withAnswer[slides]
	}
	if deepest := withAnswer[solvers.Int(30)]; boards != 362_880 || solvable != 181_440 || deepest != 148 {
		t.Errorf("got %d boards, %d solvable and %d at depth 30; want 362880, 181440 and 148", boards, solvable, deepest)
	}
}
