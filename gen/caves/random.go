package caves

import (
	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/solvers/caves"
)

// The sizes at which these shapes fill the judge's limits.
const (
	denseFull = 6
	gridFull  = 12
)

func puzzle(src shape.Source, size int) (*caves.Graph, string) {
	const leastReal = 5 // small caves in a real input
	big := random.Between(src, 3, judgeBig)
	lines := random.Between(src, 21, judgeLines)
	switch {
	case size < leastReal:
		big = random.Between(src, 1, (size+2)/2)
		lines = lines*size/7 + 1
	case size <= judgeSmall:
		lines = max(lines, size+big+12) // fewer seldom give enough routes
	default:
		big, lines = big*size/judgeSmall, lines*size/judgeSmall
	}
	d := newDraft(size, big)
	degree := min(3, (size+2)/2)
	d.attach(src, caves.Start, max(2, degree))
	d.attach(src, caves.End, degree)
	d.span(src)
	fixed := len(d.passages)
	d.fill(src, firstInner, lines)
	if size <= judgeSmall {
		if size >= leastReal {
			d.hillClimb(src, firstInner, fixed, 64, func(t counts) uint64 {
				return penalty(t.part1, 3000, 6000) + penalty(t.part2, 74_000, 154_000)
			})
		}
		d.trim(looseLoad)
	}
	return d.draw(src), d.answer()
}

// penalty says by what ratio a count lies outside a range, in thousandths.
func penalty(count, low, high uint64) uint64 {
	switch {
	case count < low:
		return 1 + (low-count)*1000/(count+1)
	case count > high:
		return 1 + (count-high)*1000/high
	}
	return 0
}

func sparse(src shape.Source, size int) (*caves.Graph, string) {
	// The small caves around a big one can be visited in any order, so a large
	// graph stays easy only with few big ones.
	mostBig := 2
	if size <= 2*judgeSmall {
		mostBig = min(size, judgeBig)
	}
	d := newSparseDraft(src, size, src.IntN(mostBig+1))
	if size <= judgeSmall {
		d.trim(looseLoad)
	}
	return d.draw(src), d.answer()
}

// newSparseDraft returns a connected draft with at most 7 more lines than inner
// caves. With two inner caves or more it has at least two routes.
func newSparseDraft(src shape.Source, small, big int) *draft {
	d := newDraft(small, big)
	starts := random.Between(src, 1, 2)
	d.attach(src, caves.Start, starts)
	d.attach(src, caves.End, random.Between(src, 3-starts, 2))
	d.span(src)
	d.fill(src, caves.Start, len(d.passages)+random.Between(src, 1, min(4, small/2+1)))
	return d
}

// band joins each cave of a row to a few of those just before it. No formula counts
// its routes and no search could walk them, but a sweep along the row stays narrow.
func band(src shape.Source, size int) (*caves.Graph, string) {
	const reach = 4
	d := newDraft(0, 0)
	row := []int{caves.Start}
	for i := range size + 1 {
		cave := caves.End
		near := row[max(0, len(row)-reach):]
		if i < size {
			cave = d.add(!d.big[row[i]] && random.Chance(src, 15))
		}
		d.join(row[i], cave)
		for _, earlier := range near[:len(near)-1] {
			if !(d.big[earlier] && d.big[cave]) && random.Chance(src, 30) {
				d.join(earlier, cave)
			}
		}
		row = append(row, cave)
	}
	return d.draw(src), d.answer()
}

func dense(src shape.Source, size int) (*caves.Graph, string) {
	d := newDraft(size, 0)
	for u := range d.big {
		for v := range u {
			if !random.Chance(src, 20) {
				d.join(u, v)
			}
		}
	}
	d.anchor()
	if size <= denseFull {
		d.trim(looseLoad)
	}
	return d.draw(src), d.answer()
}

// patchyGrid fills a near-square grid row by row, from start to end.
func patchyGrid(src shape.Source, size int) (*caves.Graph, string) {
	const missing = -1
	width := 2
	for width*width < size {
		width++
	}
	d := newDraft(0, 0)
	cells := make([]int, size)
	var small, big int
	for i := range cells {
		var earlier []int
		if i%width > 0 && cells[i-1] != missing {
			earlier = append(earlier, cells[i-1])
		}
		if i >= width && cells[i-width] != missing {
			earlier = append(earlier, cells[i-width])
		}
		mayBeSmall := size > gridFull || small < judgeSmall
		mayBeBig := size > gridFull || big < judgeBig
		for _, cave := range earlier {
			mayBeBig = mayBeBig && !d.big[cave]
		}
		switch {
		case i == 0:
			cells[i] = caves.Start
		case i == size-1:
			cells[i] = caves.End
		case size > 2*width && random.Chance(src, 8), !mayBeSmall && !mayBeBig:
			cells[i] = missing
			continue
		case mayBeBig && (!mayBeSmall || random.Chance(src, 40)):
			cells[i] = d.add(true)
			big++
		default:
			cells[i] = d.add(false)
			small++
		}
		for _, cave := range earlier {
			d.join(cave, cells[i])
		}
	}
	d.anchor()
	if size <= gridFull {
		d.trim(looseLoad)
	}
	return d.draw(src), d.answer()
}
