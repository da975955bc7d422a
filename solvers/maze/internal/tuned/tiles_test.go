package tuned

import (
	"bytes"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/grid"
)

// sprinkled puts the ends anywhere, so that the seams fall anywhere too.
func sprinkled(r *rand.Rand, rows, cols int) *Maze {
	cells, wallPercent := bytes.Repeat([]byte{Floor}, rows*cols), r.IntN(45)
	for i := range cells {
		if r.IntN(100) < wallPercent {
			cells[i] = Wall
		}
	}
	start := r.IntN(len(cells))
	end := (start + 1 + r.IntN(len(cells)-1)) % len(cells)
	cells[start], cells[end] = 'S', 'E'
	return mazeOf(grid.Grid{Rows: rows, Cols: cols, Cells: cells})
}

func TestTilesAgreeWithAPlainSearch(t *testing.T) {
	for side, cases := range map[int]int{10: 3000, 40: 3000, 400: 150} {
		r := rand.New(rand.NewPCG(1, uint64(side)))
		for range cases {
			rows := 1 + r.IntN(side)
			m := sprinkled(r, rows, max(1+r.IntN(side), 3-rows))
			want := plainSearch(m)
			if got, _ := Tiles(m); got != want {
				t.Fatalf("got %v, want %v for\n%s", got, want, m)
			}
			// Only large mazes ask this by themselves.
			if w := newWave(m); w.connects() != (want != noRoute) {
				t.Fatalf("connects is wrong where the answer is %v, for\n%s", want, m)
			}
		}
	}
}

func TestTilesOnThinMazes(t *testing.T) {
	const length = 200_000
	for _, size := range [][2]int{{1, length}, {length, 1}, {3, length}, {length, 3}} {
		cells := []byte("S" + strings.Repeat(".", size[0]*size[1]-2) + "E")
		m := mazeOf(grid.Grid{Rows: size[0], Cols: size[1], Cells: cells})
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		got, _ := Tiles(m)
		runtime.ReadMemStats(&after)
		if allocated := after.TotalAlloc - before.TotalAlloc; got != solvers.Int(size[0]+size[1]-2) || allocated > 10*length {
			t.Errorf("%v: got %v and allocated %d bytes", size, got, allocated)
		}
	}
}
