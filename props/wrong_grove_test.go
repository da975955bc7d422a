package props_test

import (
	"bytes"

	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/status"
	"github.com/solvebench/solvebench/props"
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/grove"
)

// groveMutants measures an input in cells.
func groveMutants() mutants[*grove.Grove] {
	return mutants[*grove.Grove]{
		spec: props.Grove(), solve: groveSolve,
		size: func(g *grove.Grove) int { return len(g.Cells) },
		list: []mutant{
			{bug: "key-without-the-crossing", verdict: status.Wrong, most: 10, nearMinimum: true},
			{bug: "ray-as-a-wall", verdict: status.Wrong, most: 13, nearMinimum: true},
			{bug: "rows-and-columns-swapped", verdict: status.Wrong, most: 13, nearMinimum: true},

			{bug: "ray-ends-at-the-next-tree", verdict: status.Wrong, most: 30},
			{bug: "ray-from-the-middle-of-the-box", verdict: status.Wrong, most: 8 * 8},

			{bug: "steps-in-7-bits", verdict: status.Wrong, most: 40 * 40, slowToShrink: true},
			{bug: "room-for-49-rows", verdict: status.Crash, most: 150},
			{bug: "queue-of-4096", verdict: status.Crash, most: 2500, slowToShrink: true},

			{bug: "steps-between-trees", wide: true, verdict: status.Wrong, most: 30},
			{bug: "walks-off-the-map", wide: true, verdict: status.Wrong, most: 2},
		},
	}
}

func groveSolve(g *grove.Grove, b bug) (solvers.Answer, error) {
	switch {
	case b == "room-for-49-rows" && g.Rows > 49:
		panic("index out of range")
	case b == "ray-as-a-wall":
		return solvers.Int(groveSearchToWall(g)), nil
	case b == "walks-off-the-map":
		g = grove.New(grids.Framed(g.Grid, grove.Grass))
	}
	steps := groveSearch(g, b)
	if b == "steps-in-7-bits" {
		steps = int(int8(steps))
	}
	return solvers.Int(steps), nil
}

// groveSearch counts the crossings of a ray that runs down from a tree.
func groveSearch(g *grove.Grove, b bug) int {
	type entry struct {
		at             grids.Point
		crossed, steps int
	}
	start, onRay := grids.PointOf(g.Grid, g.Start), groveRay(g, b)
	seen := make([][2]bool, len(g.Cells))
	seen[g.Start][0] = true
	queue := []entry{{at: start}}
	for head := 0; head < len(queue); head++ {
		from := queue[head]
		if from.at == start && from.crossed == 1 {
			return from.steps
		}
		for _, step := range grove.KingSteps {
			next := entry{from.at.Add(step), from.crossed, from.steps + 1}
			if !groveMayStep(g, from.at, next.at, b) {
				continue
			}
			if step.Col > 0 && onRay(from.at) || step.Col < 0 && onRay(next.at) {
				next.crossed ^= 1
			}
			key := next.crossed
			if b == "key-without-the-crossing" && next.at != start {
				key = 0
			}
			if mark := &seen[next.at.Index(g.Grid)][key]; !*mark {
				*mark, queue = true, append(queue, next)
			}
			if b == "queue-of-4096" && len(queue) > 4096 {
				panic("index out of range")
			}
		}
	}
	return -1
}

// groveSearchToWall never crosses the ray, and joins the routes that reach one of
// its cells from the left and from the right. A start on the ray need not go round.
func groveSearchToWall(g *grove.Grove) int {
	start, onRay := grids.PointOf(g.Grid, g.Start), groveRay(g, noBug)
	steps := map[grids.Point]int{start: 0}
	arrivals := map[int]map[grids.Point]int{-1: {}, 0: {}, 1: {}} // by the step's direction
	for queue := []grids.Point{start}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, step := range grove.KingSteps {
			to := from.Add(step)
			switch _, seen := steps[to]; {
			case !groveMayStep(g, from, to, noBug):
			case onRay(to) && arrivals[step.Col][to] == 0:
				arrivals[step.Col][to] = steps[from] + 1
			case !onRay(to) && !seen:
				steps[to], queue = steps[from]+1, append(queue, to)
			}
		}
	}
	shortest := -1
	for at, left := range arrivals[1] {
		if right := arrivals[-1][at]; right > 0 && (shortest < 0 || left+right < shortest) {
			shortest = left + right
		}
	}
	return shortest
}

func groveMayStep(g *grove.Grove, from, to grids.Point, b bug) bool {
	isTree := func(row, col int) bool { return g.Row(row)[col] == grove.Tree }
	if !to.In(g.Grid) || isTree(to.Row, to.Col) || b == "rows-and-columns-swapped" && !grids.At(to.Col, to.Row).In(g.Grid) {
		return false
	}
	return b == "steps-between-trees" || !isTree(from.Row, to.Col) || !isTree(to.Row, from.Col)
}

// groveRay returns a test for the cells of the ray.
func groveRay(g *grove.Grove, b bug) func(grids.Point) bool {
	root, end := grids.PointOf(g.Grid, bytes.IndexByte(g.Cells, grove.Tree)), g.Rows
	switch b {
	case "ray-ends-at-the-next-tree":
		for end = root.Row + 1; end < g.Rows; end++ {
			if g.Row(end)[root.Col] == grove.Tree && g.Row(end - 1)[root.Col] != grove.Tree {
				break
			}
		}
	case "ray-from-the-middle-of-the-box":
		left, right, bottom := root.Col, root.Col, root.Row
		for cell, char := range g.Cells {
			if p := grids.PointOf(g.Grid, cell); char == grove.Tree {
				left, right, bottom = min(left, p.Col), max(right, p.Col), p.Row
			}
		}
		root = grids.At((root.Row+bottom)/2, (left+right)/2)
	}
	return func(p grids.Point) bool { return p.Col == root.Col && root.Row < p.Row && p.Row < end }
}
