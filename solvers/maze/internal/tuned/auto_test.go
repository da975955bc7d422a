package tuned

import (
	"math/rand/v2"
	"testing"

	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/kit/layout"
)

// stretched repeats each row and column a few times, and puts the ends on any floor.
func stretched(r *rand.Rand, m *Maze, most int) *Maze {
	repeats := func(count int) (sources []int) {
		for i := range count {
			for range 1 + r.IntN(most) {
				sources = append(sources, i)
			}
		}
		return sources
	}
	rows, cols := repeats(m.Rows), repeats(m.Cols)
	g := grids.Filled(len(rows), len(cols), Wall)
	var floor []int
	for cell := range g.Cells {
		if m.Row(rows[cell/g.Cols])[cols[cell%g.Cols]] != Wall {
			g.Cells[cell], floor = Floor, append(floor, cell)
		}
	}
	start := r.IntN(len(floor))
	g.Cells[floor[start]], g.Cells[floor[(start+1+r.IntN(len(floor)-1))%len(floor)]] = 'S', 'E'
	return mazeOf(g)
}

func TestEachMethodAgreesWithAPlainSearch(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	answered := map[string]int{}
	const cases = 3000
	for i := range cases {
		side := []int{4, 12, 40}[i%3]
		m := sprinkled(r, 1+r.IntN(side), 2+r.IntN(side))
		if i%5 == 0 {
			g, _ := layout.Braided(r, side)
			m = mazeOf(g)
		}
		m = stretched(r, m, []int{1, 1, 2, 7}[i%4]+i%100/99*20)
		want := plainSearch(m)
		if got, _ := Auto(m); got != want {
			t.Fatalf("auto got %v, want %v for\n%s", got, want, m)
		}
		if got, ok := crossHalls(m, i%7 < 4); ok && got != want {
			t.Fatalf("halls got %v, want %v for\n%s", got, want, m)
		} else if ok {
			answered["halls"]++
		}
		if got, ok := followCorridors(m, len(m.Cells)); ok && got != want {
			t.Fatalf("corridors got %v, want %v for\n%s", got, want, m)
		} else if ok {
			answered["corridors"]++
		}
	}
	if min(answered["halls"], answered["corridors"]) < cases*9/10 {
		t.Errorf("of %d mazes, only these were answered: %v", cases, answered)
	}
}

func TestAMethodGivesUpOnAMazeOfAnotherKind(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	open, _ := layout.CornerToCorner(0)(r, 300)
	if _, ok := followCorridors(mazeOf(open), len(open.Cells)); ok {
		t.Error("corridors crossed an open square")
	}
	scattered, _ := layout.CornerToCorner(2)(r, 300)
	if surveyOf(mazeOf(scattered)).suggestsHalls() {
		t.Error("scattered walls were taken for halls")
	}

	crowded, _ := layout.CornerToCorner(30)(r, 600)
	if _, ok := crossHalls(mazeOf(crowded), false); ok {
		t.Error("halls crossed a large square of scattered walls")
	}
}

// Each door of a long hall would have it scanned again, at a hundred times the cost of tiles.
func TestHallsGivesUpOnLongHallsWithManyDoors(t *testing.T) {
	const side = 101
	r, g := rand.New(rand.NewPCG(1, 2)), grids.Filled(side, side, Floor)
	for cell := range g.Cells {
		if row := cell / side; row%2 == 1 && r.IntN(2) == 0 || row == side-2 {
			g.Cells[cell] = Wall
		}
	}
	g.Cells[0], g.Cells[len(g.Cells)-1] = 'S', 'E'

	if _, ok := crossHalls(mazeOf(g), false); ok {
		t.Error("halls went through every door")
	}
}

func TestTheSurveyKnowsEachKind(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 4 {
		for name, c := range map[string]struct {
			plan           layout.Plan
			halls, squares bool
		}{
			"serpentine": {layout.Serpentine, true, false},
			"perfect":    {layout.Perfect, false, false},
			"open":       {layout.Open, true, true},
			"streets":    {layout.Streets, true, true},
			"caverns":    {layout.Caverns, true, true},
			"scattered":  {layout.Scattered, false, true},
		} {
			g, _ := c.plan(r, 300)
			if s := surveyOf(mazeOf(g)); s.suggestsHalls() != c.halls || s.hasSquare != c.squares {
				t.Errorf("%s: got %+v", name, s)
			}
		}
	}
}
