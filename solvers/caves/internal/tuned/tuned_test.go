package tuned_test

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/solvebench/solvebench/gen"
	"github.com/solvebench/solvebench/internal/kit/progress"
	"github.com/solvebench/solvebench/internal/testenv"
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/caves"
	"github.com/solvebench/solvebench/solvers/caves/internal/tuned"
)

func solve(name string, g *caves.Graph, parts caves.Parts) (string, error) {
	all, narrowed := caves.Problem().Solvers, *g
	narrowed.Parts = parts
	answer, err := all[slices.IndexFunc(all, func(s solvers.Solver[*caves.Graph]) bool { return s.Name == name })].Solve(&narrowed)
	if err != nil {
		return "", err
	}
	return answer.String(), nil
}

func drawn(shape string, size int, seed uint64) (*caves.Graph, string) {
	shapes := gen.Caves().Shapes
	return shapes[slices.IndexFunc(shapes, func(s gen.Shape[*caves.Graph]) bool { return s.Name == shape })].Make(gen.Seeded(seed), size)
}

const both = caves.Part1 | caves.Part2

// Few passages among many caves make cut caves, dead ends and side blocks, and bundles
// of big caves make counts of several words.
func TestTunedSolversAgreeWithBitmask(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		names := []string{"start", "end", "a", "b", "c", "d", "e", "f", "g", "h", "i"}
		name := rapid.SampledFrom(names[:rapid.IntRange(3, len(names)).Draw(t, "caves")])
		passages := [][2]string{{"start", name.Draw(t, "first")}, {name.Draw(t, "last"), "end"}}
		for i := range rapid.IntRange(0, 18).Draw(t, "links") {
			from, to := name.Draw(t, "from"), name.Draw(t, "to")
			bundle := rapid.SampledFrom([]int{0, 0, 0, 1, 2, 300}).Draw(t, "big caves")
			for j := range bundle {
				hall := fmt.Sprintf("H%d_%d", i, j)
				passages = append(passages, [2]string{from, hall}, [2]string{hall, to})
			}
			if bundle == 0 {
				passages = append(passages, [2]string{from, to})
			}
		}
		g, err := caves.New(passages)
		if err != nil {
			t.Fatal(err)
		}
		parts := rapid.SampledFrom([]caves.Parts{caves.Part1, caves.Part2, both}).Draw(t, "parts")
		want, _ := solve("bitmask", g, parts)
		for _, solver := range []string{"subsets", "frontier", "auto"} {
			if got, err := solve(solver, g, parts); got != want {
				t.Fatalf("%s: got %q, %v; want %q", solver, got, err, want)
			}
		}
	})
}

func TestTunedSolversAgreeWithOthersPastBruteForce(t *testing.T) {
	for _, c := range []struct {
		shape         string
		size          int
		solver, other string
	}{
		{"band", 24, "frontier", "hashed"},
		{"lattice", 4, "frontier", "subsets"},
		{"king", 4, "frontier", "subsets"},
		{"grid", 24, "frontier", "subsets"},
		{"dense", 12, "subsets", "bitmask"},
		{"dense", 16, "auto", "subsets"},
	} {
		g, _ := drawn(c.shape, c.size, 1)
		got, err := solve(c.solver, g, both)
		if want, otherErr := solve(c.other, g, both); got != want || err != nil {
			t.Errorf("%+v: got %q, %v; want %q, %v", c, got, err, want, otherErr)
		}
	}
}

func TestPublishedCounts(t *testing.T) {
	largest := map[string]int{"lattice": 11, "king": 7, "cube": 4, "ladder": 30, "complete": 14}
	if testenv.Deep() {
		largest = map[string]int{"lattice": 15, "king": 8, "cube": 5, "ladder": 300, "complete": 22}
	}
	for shape, most := range largest {
		for size := 2; size <= most; size++ {
			g, answer := drawn(shape, size, uint64(size))
			want, _, _ := strings.Cut(answer, "\n")
			for _, solver := range append([]string{"auto"}, map[string][]string{"complete": {"subsets"}}[shape]...) {
				if got, err := solve(solver, g, caves.Part1); got != want || want == "" {
					t.Errorf("%s on %s %d: got %s, %v; want %s", solver, shape, size, got, err, want)
				}
			}
		}
	}
}

func TestAHopelessGraphIsDeclinedBeforeAnyCounting(t *testing.T) {
	defer progress.Listen(func(float64) { t.Fatal("it began to count") })()
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(64 << 20))
	for shape, c := range map[string]struct {
		size   int
		reason string
	}{
		"dense":   {24, "and may use 64 MiB: 2"},
		"lattice": {18, "has a frontier of 1"},
		"cube":    {8, "no sweep over its 254 small caves"},
	} {
		g, _ := drawn(shape, c.size, 1)
		if _, err := solve("auto", g, caves.Part1); !errors.Is(err, solvers.ErrDeclined) || !strings.Contains(err.Error(), c.reason) {
			t.Errorf("%s: got %v, want it declined with %q", shape, err, c.reason)
		}
	}
}

func TestProgressRisesToTheWhole(t *testing.T) {
	var told []float64
	defer progress.Listen(func(done float64) { told = append(told, done) })()
	g, _ := drawn("lattice", 6, 1)
	if _, err := solve("auto", g, both); err != nil || len(told) < 30 || !slices.IsSorted(told) || fmt.Sprintf("%.2f", told[len(told)-1]) != "1.00" {
		t.Errorf("got %v, %v", told, err)
	}
}

func TestClustersAtAHallAgreeWithBitmask(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		passages := [][2]string{{"start", "H"}, {"H", "x"}, {"x", "end"}, {"start", "x"}, {"H", rapid.SampledFrom([]string{"end", "x", "leaf"}).Draw(t, "last")}}
		for cluster := range rapid.IntRange(1, 3).Draw(t, "clusters") {
			cave := func(label string) string { return fmt.Sprintf("c%d_%d", cluster, rapid.IntRange(0, 3).Draw(t, label)) }
			for i := range rapid.IntRange(1, 3).Draw(t, "links") {
				from, to, between := cave("from"), cave("to"), fmt.Sprintf("B%d_%d", cluster, i)
				passages = append(passages, [2]string{"H", from}, [2]string{from, to})
				if rapid.Bool().Draw(t, "through a big cave") {
					passages = append(passages, [2]string{from, between}, [2]string{between, to})
				}
			}
		}

		g, err := caves.New(passages)
		if err != nil {
			t.Fatal(err)
		}
		for _, parts := range []caves.Parts{caves.Part1, caves.Part2} {
			want, _ := solve("bitmask", g, parts)
			limits := tuned.Limits{Folded: 2, Whole: 7, Loops: 1 << 36}
			if routes, err := limits.Count(tuned.Graph{Big: g.Big, Next: g.Next}, parts == caves.Part2); err != nil || routes.Total(parts == caves.Part2).String() != want {
				t.Fatalf("got %v, %v; want %s", routes, err, want)
			}
		}
	})
}
