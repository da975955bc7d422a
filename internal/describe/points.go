package describe

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/random"
)

// A figure returns so many points in a square from 0 to a side.
type figure func(src random.Source, count int, side int64) [][2]int64

var pointStyles = []style{
	{name: "repeated", about: "a few points, again and again", figure: repeatedPoints, isExtra: true},
	{name: "collinear", about: "points on one line, perhaps but for one", figure: collinear, isExtra: true},
	{name: "convex", about: "points in convex position, as far as the range allows", figure: convex, isExtra: true},
}

// points returns the first two names of a round if they could be coordinates, or nil.
func (b *block) points() []*variable {
	if len(b.vars) < 2 || slices.ContainsFunc(b.vars[:2], func(v *variable) bool {
		_, isDecimal := v.notation.(decimal)
		return !isDecimal || v.role != plain || v.names()&b.names() != 0
	}) {
		return nil
	}
	return b.vars[:2]
}

// figured puts the style's figure into the ranges: all over them, or in a small input near zero.
func (g *generator) figured(x, y *variable, count int) (xs, ys []int64) {
	left, right := x.bounds(&g.env)
	bottom, top := y.bounds(&g.env)
	side := max(0, min(add(right, -left), add(top, -bottom)))
	if g.isSmall() && random.Chance(g.src, 70) {
		side = min(side, int64(2*count))
		left = clamp(-side/2, left, right-side)
		bottom = clamp(-side/2, bottom, top-side)
	}

	points := g.figure(g.src, count, side)
	if random.Chance(g.src, 50) {
		random.Shuffle(g.src, points)
	}
	for _, point := range points {
		xs = append(xs, left+point[0])
		ys = append(ys, bottom+point[1])
	}
	return xs, ys
}

func anyPoint(src random.Source, side int64) [2]int64 {
	return [2]int64{random.Between64(src, 0, side), random.Between64(src, 0, side)}
}

func repeatedPoints(src random.Source, count int, side int64) (points [][2]int64) {
	few := random.Between(src, 1, 4)
	for i := range count {
		points = append(points, anyPoint(src, side))
		if i >= few {
			points[i] = points[src.IntN(few)]
		}
	}
	return points
}

func collinear(src random.Source, count int, side int64) (points [][2]int64) {
	way := random.Pick(src, [][2]int64{{1, 0}, {0, 1}, {1, 1}, {1, -1}, {2, 1}, {2, -3}})
	steps := side / max(way[0], way[1], -way[1])
	stride := max(1, steps/int64(count))

	for i := range int64(count) {
		along := i * stride % add(steps, 1)
		points = append(points, [2]int64{along * way[0], along*way[1] - steps*min(0, way[1])})
	}
	if random.Chance(src, 30) {
		points[src.IntN(count)] = anyPoint(src, side)
	}
	return points
}

// convex goes round by the shortest sides that all differ in direction. Past the most corners that fit, they come again.
func convex(src random.Source, count int, side int64) (points [][2]int64) {
	var quarter [][2]int64
	var width int64
	for length := int64(1); 4*len(quarter) < count && add(width, length) <= side; length++ {
		for x := length; x > 0 && 4*len(quarter) < count && add(width, length) <= side; x-- {
			if new(big.Int).GCD(nil, nil, big.NewInt(x), big.NewInt(length)).Int64() == 1 {
				quarter = append(quarter, [2]int64{x, length - x})
				width += length
			}
		}
	}
	if width == 0 {
		return make([][2]int64, count)
	}

	slices.SortFunc(quarter, func(a, b [2]int64) int { return cmp.Compare(a[1]*b[0], b[1]*a[0]) })
	var at [2]int64
	for _, way := range quarter {
		at[0] += way[1]
	}

	scale := random.Pick(src, []int64{1, side / width})
	for i := range count {
		points = append(points, [2]int64{scale * at[0], scale * at[1]})
		way := &quarter[i%len(quarter)]
		at, *way = [2]int64{at[0] + way[0], at[1] + way[1]}, [2]int64{-way[1], way[0]}
	}
	return points
}
