package eight

import (
	"slices"
	"strconv"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/solvers/eight"
)

// ambush looks for a board on which A* meets a state of the best route by a longer route
// first, whichever of equal estimates it takes first. Failing that, one order will do.
func ambush(estimate func(packed) int) func(shape.Source, int) (eight.Board, string) {
	return func(src shape.Source, depth int) (eight.Board, string) {
		const mostStates = 150_000
		best := random.Pick(src, byDepth()[depth]).packed
		for states := 0; states < mostStates; {
			start := random.Pick(src, byDepth()[depth]).packed
			slides, seen := firstRoutes(start, estimate, true)
			if states += seen; slides > depth {
				best = start
				if slides, _ = firstRoutes(start, estimate, false); slides > depth {
					break
				}
			}
		}
		return best.board(), strconv.Itoa(depth)
	}
}

// firstRoutes is the answer of an A* that never improves on its first route to a state,
// and the number of states that it met.
func firstRoutes(start packed, estimate func(packed) int, newestFirst bool) (int, int) {
	goal := pack(eight.Goal())
	slides := map[packed]int{start: 0}
	var byTotal [4 * eight.MostSlides][]packed
	for at := start; at != goal; {
		for tile := 1; tile <= 8; tile++ {
			if next := at.slid(tile); point(at.cell(tile)).Distance(point(at.cell(0))) == 1 && next != start && slides[next] == 0 {
				slides[next] = slides[at] + 1
				total := slides[next] + estimate(next)
				byTotal[total] = append(byTotal[total], next)
			}
		}
		open := &byTotal[slices.IndexFunc(byTotal[:], func(open []packed) bool { return len(open) > 0 })]
		if last := len(*open) - 1; newestFirst {
			at, *open = (*open)[last], (*open)[:last]
		} else {
			at, *open = (*open)[0], (*open)[1:]
		}
	}
	return slides[goal], len(slides)
}

func (c packed) stepsFromHome() (steps int) {
	for home, char := range eight.Goal() {
		if char != eight.Blank {
			steps += point(c.cell(int(char - eight.Blank))).Distance(point(home))
		}
	}
	return steps
}

// cellsAstray counts the blank too, as many programs do.
func (c packed) cellsAstray() (cells int) {
	for home, char := range eight.Goal() {
		if c.cell(int(char-eight.Blank)) != home {
			cells++
		}
	}
	return cells
}
