package props_test

import (
	"fmt"
	"math"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/status"
	"github.com/solvebench/solvebench/props"
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/maxdist"
)

// maxdistMutants measures an input in cells.
func maxdistMutants() mutants[*maxdist.Field] {
	return mutants[*maxdist.Field]{
		spec: props.MaxDist(), solve: maxdistSolve,
		size: func(f *maxdist.Field) int { return len(f.Cells) },
		list: []mutant{
			{bug: "start-is-free", verdict: status.Wrong, most: 3, nearMinimum: true},
			{bug: "starts-only-on-open-cells", verdict: status.Wrong, most: 3, nearMinimum: true},
			{bug: "only-down-and-right", verdict: status.Wrong, most: 5, nearMinimum: true},
			{bug: "rows-and-columns-swapped", verdict: status.Wrong, most: 4, nearMinimum: true},
			{bug: "first-visit-is-final", verdict: status.Wrong, most: 64},
			{bug: "farthest-by-steps", verdict: status.Wrong, most: 36},
			{bug: "root-in-32-bits", verdict: status.Wrong, most: 64},

			{bug: "room-for-allowance-29", verdict: status.Crash, most: 1},
			{bug: "queue-of-10000", verdict: status.Crash, most: 900, slowToShrink: true},
			{bug: "square-in-32-bits", wide: true, verdict: status.Wrong, most: 66_000, slowToShrink: true},
		},
	}
}

type maxdistFloat float32

func (d maxdistFloat) String() string { return fmt.Sprintf("%.6f", float32(d)) }

func maxdistSolve(f *maxdist.Field, b bug) (solvers.Answer, error) {
	switch {
	case b == "square-in-32-bits":
		return maxdistWrapped(f)
	case len(f.Cells) > 1000:
		return nil, solvers.Decline("a search from each of %d cells is too slow", len(f.Cells))
	case b == "room-for-allowance-29" && f.Allowance > 29:
		panic("index out of range")
	}
	var best maxdist.Squared
	mostSteps := 0
	for cell, char := range f.Cells {
		start := grids.PointOf(f.Grid, cell)
		toFarCorner := grids.At(max(start.Row, f.Rows-1-start.Row), max(start.Col, f.Cols-1-start.Col))
		if maxdist.Between(grids.Point{}, toFarCorner) < best || b == "starts-only-on-open-cells" && char == maxdist.Obstacle {
			continue
		}
		for reached, held := range maxdistSearch(f, start, b) {
			if held > f.Allowance {
				continue
			}
			if end := grids.PointOf(f.Grid, reached); b != "farthest-by-steps" {
				best = max(best, maxdist.Between(start, end))
			} else if start.Distance(end) > mostSteps {
				best, mostSteps = maxdist.Between(start, end), start.Distance(end)
			}
		}
	}
	if b == "root-in-32-bits" {
		return maxdistFloat(math.Sqrt(float64(best))), nil
	}
	return best, nil
}

// maxdistWrapped borrows the default solver, as no other is quick where a square wraps.
func maxdistWrapped(f *maxdist.Field) (solvers.Answer, error) {
	p := maxdist.Problem()
	quickest := slices.IndexFunc(p.Solvers, func(s solvers.Solver[*maxdist.Field]) bool { return s.Name == p.References[0] })
	answer, err := p.Solvers[quickest].Solve(f)
	if err != nil {
		return nil, err
	}
	return maxdist.Squared(uint32(answer.(maxdist.Squared))), nil
}

// maxdistSearch returns the fewest obstacles on a path to each cell. As most contest
// programs do, it queues a cell again whenever its count falls.
func maxdistSearch(f *maxdist.Field, start grids.Point, b bug) []int {
	price := func(p grids.Point) int { return int(f.Cells[p.Index(f.Grid)] - maxdist.Open) }
	steps := grids.Steps[:]
	if b == "only-down-and-right" {
		steps = steps[:2]
	}
	swapped, once := b == "rows-and-columns-swapped", b == "first-visit-is-final"
	held, queued := slices.Repeat([]int{math.MaxInt}, len(f.Cells)), make([]bool, len(f.Cells))
	if held[start.Index(f.Grid)] = price(start); b == "start-is-free" {
		held[start.Index(f.Grid)] = 0
	}
	queue := append(make([]grids.Point, 0, len(f.Cells)), start)
	for head := 0; head < len(queue); head++ {
		from := queue[head].Index(f.Grid)
		queued[from] = once
		for _, step := range steps {
			to := queue[head].Add(step)
			if !to.In(f.Grid) || swapped && !grids.At(to.Col, to.Row).In(f.Grid) {
				continue
			}
			if cell, count := to.Index(f.Grid), held[from]+price(to); count < held[cell] && count <= f.Allowance {
				if held[cell] = count; !queued[cell] {
					queued[cell], queue = true, append(queue, to)
				}
			}
		}
	}
	if b == "queue-of-10000" && len(queue) > 10_000 {
		panic("index out of range")
	}
	return held
}
