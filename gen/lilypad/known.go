package lilypad

import (
	"fmt"
	"math/big"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/kit/layout"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/solvers/grid"
	"github.com/solvebench/solvebench/solvers/lilypad"
)

// eitherWay marks two cells as the ends, in either order, and turns the pond.
func eitherWay(src shape.Source, g grid.Grid, a, b grids.Point) *lilypad.Pond {
	a, b = random.EitherWay(src, a, b)
	g.Cells[a.Index(g)], g.Cells[b.Index(g)] = lilypad.StartMark, lilypad.GoalMark
	return lilypad.New(random.Turned(src, g))
}

// uniform fills a pond with water or with pads. The best routes are then the
// shortest, whose jumps and number the caller knows.
func uniform(src shape.Source, rows, cols int, a, b grids.Point, jumps int, routes *big.Int) (*lilypad.Pond, string) {
	char, pads := byte(lilypad.Water), jumps-1
	if random.Chance(src, 50) {
		char, pads = lilypad.Pad, 0
	}
	return eitherWay(src, grids.Filled(rows, cols, char), a, b), fmt.Sprintf("%d\n%d\n%d", pads, jumps, routes)
}

// open sets the ends apart by some jumps of (2, 1) and some of (1, 2). No
// other jump gains three in rows and columns together, so only their order is free.
func open(src shape.Source, size int) (*lilypad.Pond, string) {
	steep := (size - 1) / 3
	flat := (size - 1 - steep) / 2
	if 2*steep+flat >= size {
		flat--
	}
	routes := new(big.Int).Binomial(int64(steep+flat), int64(steep))
	return uniform(src, size, size, grids.At(0, 0), grids.At(2*steep+flat, steep+2*flat), steep+flat, routes)
}

// strip has its ends in the middle row. Each jump must gain two columns, so it
// leaves that row on either side, and the next comes back.
func strip(src shape.Source, size int) (*lilypad.Pond, string) {
	forks := (size - 1) / 4
	return uniform(src, 3, size, grids.At(1, 0), grids.At(1, 4*forks), 2*forks, new(big.Int).Lsh(big.NewInt(1), uint(forks)))
}

// ribbon has two rows, in which a cell has just one jump onwards.
func ribbon(src shape.Source, size int) (*lilypad.Pond, string) {
	jumps := (size - 1) / 2
	return uniform(src, 2, size, grids.At(0, 0), grids.At(jumps%2, 2*jumps), jumps, big.NewInt(1))
}

// blocked has no route, unless a search lands on rock or wraps round an edge.
func blocked(src shape.Source, size int) (*lilypad.Pond, string) {
	g := layout.Board(src, size, 1, lilypad.Water)
	if random.Chance(src, 25) {
		g = grids.Filled(1, size, lilypad.Water)
	}
	layout.Sprinkle(src, g, src.IntN(40), lilypad.Pad)
	a := grids.At(src.IntN(g.Rows), 0)
	b := grids.At(src.IntN(g.Rows), size-1)
	switch {
	case g.Rows == 1:
	case size > 3 && random.Chance(src, 50):
		wall := random.Between(src, 1, size-3)
		grids.Paint(g, grids.At(0, wall), grids.At(g.Rows-1, wall+1), lilypad.Rock)
	default:
		// The ends share a row, so they are not a jump apart.
		b.Row = a.Row
		for _, cell := range appendLandings(nil, g, a.Index(g)) {
			g.Cells[cell] = lilypad.Rock
		}
	}
	return eitherWay(src, g, a, b), "-1"
}

// winding takes some jumps of [snake], paved with one character amid another.
func winding(src shape.Source, jumps int, paving, around byte) *lilypad.Pond {
	snake := parse(snake, judgeSide)
	g := grids.Filled(snake.Rows, snake.Cols, around)
	route := make([]grids.Point, snakeJumps+1)
	reach := labelCells(snake)
	for cell, char := range snake.Cells {
		if char != lilypad.Rock {
			route[reach[cell].jumps] = grids.PointOf(g, cell)
		}
	}
	route = route[src.IntN(len(route)-jumps):]
	for _, at := range route[:jumps] {
		g.Cells[at.Index(g)] = paving
	}
	return eitherWay(src, g, route[0], route[jumps])
}

// longest has one route that needs no pad, however many jumps a pad would save.
func longest(src shape.Source, jumps int) (*lilypad.Pond, string) {
	return winding(src, jumps, lilypad.Pad, lilypad.Water), fmt.Sprintf("0\n%d\n1", jumps)
}

func dearest(src shape.Source, jumps int) (*lilypad.Pond, string) {
	return winding(src, jumps, lilypad.Water, lilypad.Rock), fmt.Sprintf("%d\n%d\n1", jumps-1, jumps)
}
