package fourinrow_test

import (
	"maps"
	"testing"

	"github.com/solvebench/solvebench/gen"
	"github.com/solvebench/solvebench/internal/testenv"
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/fourinrow"
)

// Each solver must also agree with the generator's backward search on every board,
// so that two errors cannot cancel.
func TestEveryBoardGivesThePublishedHistogram(t *testing.T) {
	testenv.OnlyDeep(t)
	want := map[solvers.Int]int{0: 141536, 1: 104256, 2: 58096, 3: 74512, 4: 23184, 5: 9248, 6: 880, 7: 128}
	for _, solver := range fourinrow.Problem().Solvers {
		t.Run(solver.Name, func(t *testing.T) {
			got, seen := map[solvers.Int]int{}, map[string]bool{}
			for board := range gen.FourInRow().Smallest {
				answer, err := solver.Solve(board)
				moves := solvers.Int(gen.FourInRowDepth(board))
				if answer != moves || err != nil || seen[string(board.Cells)] {
					t.Fatalf("got %v, %v; want %v, and each board once:\n%s", answer, err, moves, fourinrow.Write(board))
				}
				seen[string(board.Cells)] = true
				got[moves]++
			}
			if !maps.Equal(got, want) {
				t.Errorf("got %v, want %v", got, want)
			}
		})
	}
}
