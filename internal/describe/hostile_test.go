package describe

import (
	"slices"
	"testing"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/testenv"
)

const (
	oneWay      = `n:2..1e5 m:1..2e5; edges m on 1..n directed weight 1..1e9`
	twoWay      = `n:2..1e5 m:1..2e5; edges m on 1..n weight 1..1e9`
	namedSource = `n:2..1e5 m:1..2e5 s:1..n; edges m on 1..n directed weight 0..1e9`
	namedOther  = `n:2..1e5 m:1..2e5 k:1..n; edges m on 1..n directed weight 1..1e9`
	namedEnds   = `n:2..1e5 m:1..2e5 s:1..n t:1..n; require s != t; edges m on 1..n simple connected weight 1..1e6`
	narrow      = `n:2..1e5 m:1..2e5; edges m on 1..n directed weight 10..1e4`
	unweighted  = `n:2..1e5 m:1..2e5; edges m on 1..n`

	marked  = `n:1..1000 m:1..1000; grid n m of ".#" with A B`
	walled  = `n:3..999 m:3..999; grid n m of ".#" with A B border "#"`
	corner  = `n:1..1000 m:1..1000; grid n m of ".#" at 1 1 "." at n m "."`
	oblong  = `n:1..100 m:1..10000; grid n m of ".#" with A B`
	heights = `n:1..1000 m:1..1000; grid n m of 1..9`
)

var (
	roadMaps = []string{oneWay, twoWay, namedSource, namedOther, namedEnds}
	forests  = []string{`n:2..1e5; edges n-1 on 1..n connected`, unweighted, `n:2..1e5 m:1..1e5; edges m on 1..n acyclic`}
	wideList = []string{`n:1..2e5; list n of 1..1e9`, `n:1..1e5; list n of -1e18..1e18`, `n:1..1e5; list n of 1..1e18 distinct`}

	// These are the sizes of libstdc++'s tables, and those of most others.
	primeSizes = []int64{13, 29, 59, 127, 257, 541, 1109, 2357, 5087, 10273, 20753, 42043, 85229, 172933, 351061}
	powerSizes = []int64{1 << 14, 1 << 15, 1 << 16, 1 << 17, 1 << 18}
)

// weaknesses holds the steps that a shape must cost a solver on every seed.
var weaknesses = []struct {
	shape, weakness string
	solver          weakSolver
	least           int
	descriptions    []string
}{
	{"funnel", "stale heap entries", onRoads(staleDijkstra), 2e7, append(roadMaps, narrow)},
	{"funnel", "a correcting queue", onRoads(correctingQueue), 2e7, []string{oneWay, namedSource}},
	{"detours", "a correcting queue", onRoads(correctingQueue), 2e7, roadMaps},
	{"streets", "a correcting queue", onRoads(correctingQueue), 2e7, roadMaps},
	{"lattice", "a correcting queue", onRoads(correctingQueue), 5e6, []string{twoWay}},
	{"lattice", "late marks", onRoads(lateMarks), 5e6, append(roadMaps, unweighted)},
	{"diamonds", "late marks", onRoads(lateMarks), 5e6, append(roadMaps, unweighted)},

	{"unions", "the first under the second", unbalancedUnions(0, false), 1e8, forests},
	{"unions", "the second under the first", unbalancedUnions(1, false), 1e8, forests},
	{"unions", "a deep find, the first under the second", unbalancedUnions(0, true), 2e4, forests},
	{"unions", "a deep find, the second under the first", unbalancedUnions(1, true), 2e4, forests},

	{"multiples", "a table of prime size", chainedTable(primeSizes), 2e7, wideList},
	{"multiples", "a table that doubles", chainedTable(powerSizes), 2e7, wideList},

	{"frontier", "a long queue", onGrid(func(f flood) int { return f.widest }), 2e4, []string{marked, walled, corner}},
	{"serpentine", "a long route", onGrid(func(f flood) int { return f.route }), 4.5e5, []string{marked, walled, corner, oblong, heights}},
	{"chequered", "many regions", onGrid(func(f flood) int { return f.regions }), 4.5e5, []string{marked, walled, corner, oblong, heights}},
}

func atFullSize(t *testing.T, lines, name string, seed uint64) *Input {
	shapes := parse(t, lines).Shapes()
	s := shapes[slices.IndexFunc(shapes, func(s shape.Shape[*Input]) bool { return s.Name == name })]
	in, _ := s.Make(shape.Seeded(seed), s.Full)
	return in
}

// deepOrFirst returns all of a list in a deep test, and otherwise its first.
func deepOrFirst[T any](all ...T) []T {
	if !testenv.Deep() {
		return all[:1]
	}
	return all
}

func TestHostileShapesBiteAtFullSize(t *testing.T) {
	for i, w := range weaknesses {
		if i%5 != 4 && !testenv.Deep() {
			continue
		}

		t.Run(w.shape+" against "+w.weakness, func(t *testing.T) {
			t.Parallel()
			for _, lines := range deepOrFirst(w.descriptions...) {
				for _, seed := range deepOrFirst[uint64](0, 1, 2, 3, 4) {
					steps := w.solver(atFullSize(t, lines, w.shape, seed), w.least)
					if steps < w.least {
						t.Errorf("%s, seed %d: %d steps, want %d", lines, seed, steps, w.least)
					}
				}
			}
		})
	}
}

// A motif is a random draw for the search to improve, so it need not bite on every seed.
func TestSomeMotifBitesAtFullSize(t *testing.T) {
	const least = 2e7
	for _, lines := range deepOrFirst(roadMaps...) {
		bites := func(seed uint64) bool {
			return onRoads(correctingQueue)(atFullSize(t, lines, "motif", seed), least) >= least
		}
		if !slices.ContainsFunc([]uint64{0, 1, 2, 3, 4}, bites) {
			t.Errorf("%s: no seed takes a correcting queue %.0f steps", lines, least)
		}
	}
}
