package toys

import (
	"slices"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/solvers/toys"
)

func scattered(src shape.Source, count int) (from, to []int, answer string) {
	return shuffled(src)[:count], shuffled(src)[:count], ""
}

func disjoint(src shape.Source, count int) (from, to []int, answer string) {
	cells := shuffled(src)
	return cells[:count], cells[count : 2*count], ""
}

// drift moves a heap down and right until it is stuck, and takes a stretch of the way.
func drift(src shape.Source, moves int) (from, to []int, answer string) {
	way := [][]int{lowest(src, random.Between(src, 6, 10), height)}
	for {
		var following [][]int
		cells := way[len(way)-1]
		for i, cell := range cells {
			for _, next := range [...]int{cell + 1, cell + toys.Side} {
				if next < toys.Cells && height(next) > height(cell) && !slices.Contains(cells, next) {
					following = append(following, slices.Replace(slices.Clone(cells), i, i+1, next))
				}
			}
		}
		if len(following) == 0 {
			break
		}
		way = append(way, random.Pick(src, following))
	}
	moves = min(moves, len(way)-1)
	first := src.IntN(len(way) - moves)
	from, to = way[first], way[first+moves]
	return from, to, rise(from, to)
}

func shifted(src shape.Source, count int) (from, to []int, answer string) {
	// The pattern keeps to the rows and columns that the shift leaves on the board.
	down := random.Between(src, 1, toys.Side-(count+toys.Side-1)/toys.Side)
	rows := toys.Side - down
	right := random.Between(src, 0, toys.Side-(count+rows-1)/rows)
	from = slices.DeleteFunc(shuffled(src), func(cell int) bool {
		return cell/toys.Side >= rows || cell%toys.Side+right >= toys.Side
	})[:count]
	for _, cell := range from {
		to = append(to, cell+down*toys.Side+right)
	}
	return from, to, rise(from, to)
}

// corners knows its answer because each toy of one heap can be given a cell of
// the other that is neither above it nor to its left.
func corners(src shape.Source, count int) (from, to []int, answer string) {
	from = lowest(src, count, height)
	to = lowest(src, count, func(cell int) int { return -height(cell) })
	return from, to, rise(from, to)
}

func chequered(src shape.Source, count int) (from, to []int, answer string) {
	colour := src.IntN(2)
	return lowest(src, count, func(cell int) int { return (height(cell) + colour) % 2 }), lowest(src, count, height), ""
}

func nudged(src shape.Source, strays int) (from, to []int, answer string) {
	cells := shuffled(src)
	count := random.Between(src, strays, toys.Cells-strays)
	if strays == 0 {
		answer = "0"
	}
	return cells[:count], cells[strays : strays+count], answer
}
