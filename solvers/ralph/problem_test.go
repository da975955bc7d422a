package ralph

import (
	"errors"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/grid"
)

// fromRows takes the rows with spaces between them.
func fromRows(spaced string, directions ...Direction) *Drive {
	rows := strings.Fields(spaced)
	return New(grid.Grid{Rows: len(rows), Cols: len(rows[0]), Cells: []byte(strings.Join(rows, ""))}, directions)
}

func toAndFro(times int) []Direction { return slices.Repeat([]Direction{East, West}, times) }

func TestSolvers(t *testing.T) {
	run := strings.Repeat
	for name, c := range map[string]struct {
		drive *Drive
		want  string
	}{
		"sample":               {fromRows("..... .X... ...*X X.X..", North, West, South), "..... *X*.. *.*.X X.X.."},
		"no directions":        {fromRows(".* X."), ".* X."},
		"no room to move":      {fromRows("*", North), "."},
		"stranded half way":    {fromRows("*. .X", East, South, West), ".. .X"},
		"over its first cell":  {fromRows(".*.", East, West), "**."},
		"a direction twice":    {fromRows("*...", East, East), "..**"},
		"no way round a row":   {fromRows(".* ..", East), ".. .."},
		"no way round a word":  {fromRows(run(".", 63)+"* "+run(".", 64), East), run(run(".", 64)+" ", 2)},
		"east across words":    {fromRows("*"+run(".", 130)+"X.", East), "." + run("*", 130) + "X."},
		"west across words":    {fromRows(".X"+run(".", 130)+"*", West), ".X" + run("*", 130) + "."},
		"north up a tall map":  {fromRows("X. "+run(".. ", 130)+"*.", North), "X. " + run("*. ", 130) + ".."},
		"across a tall map":    {fromRows("*. .X ..", South, East), ".. .X .*"},
		"from one car to next": {fromRows("*.... X.X.X .....", East, South, East), "..... X.X.X ..***"},
	} {
		for _, solver := range Problem().Solvers {
			if got, err := solver.Solve(c.drive); err != nil || !slices.Equal(strings.Fields(got.String()), strings.Fields(c.want)) {
				t.Errorf("%s: %s got %q, %v; want %q", name, solver.Name, got, err, c.want)
			}
		}
	}
}

func TestRecursiveStaysWithinItsStack(t *testing.T) {
	defer debug.SetMaxStack(debug.SetMaxStack(128_000_000))
	if got, err := recursive(fromRows("*.", toAndFro(maxDepth/2)...)); err != nil || got.String() != "*." {
		t.Errorf("at the limit: got %v, %v", got, err)
	}
	if got, err := recursive(fromRows("*.", toAndFro(maxDepth/2+1)...)); !errors.Is(err, solvers.ErrDeclined) {
		t.Errorf("past the limit: got %v, %v; want it to decline", got, err)
	}
}

func TestTooManyStatesAreDeclinedAndNotDrawn(t *testing.T) {
	d := fromRows("*"+strings.Repeat(".", 100_000), toAndFro(50_000)...)
	for _, solve := range []func(*Drive) (solvers.Answer, error){recursive, stack} {
		if _, err := solve(d); !errors.Is(err, solvers.ErrDeclined) {
			t.Errorf("got %v; want it to decline", err)
		}
	}
	if picture := draw(d); picture.Boards[0].Marked != nil || !strings.Contains(picture.Caption, "too long") {
		t.Errorf("got %d ends and the caption %q", len(picture.Boards[0].Marked), picture.Caption)
	}
}

func TestDrawMarksTheEnds(t *testing.T) {
	if got := draw(fromRows(".*.", East, West)).Boards[0]; got.Cells != ".*." || !slices.Equal(got.Marked, []int{0, 1}) {
		t.Errorf("got %+v", got)
	}
}
