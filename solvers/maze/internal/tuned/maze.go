// Package tuned holds the maze solvers that are written for speed. Those beside the problem are written to be read.
package tuned

import (
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/grid"
)

// The characters of a maze.
const (
	Floor = '.'
	Wall  = '#'
)

const noRoute = solvers.Int(-1)

// A Maze has the fields of maze.Maze, so a pointer to one converts for free.
type Maze struct {
	grid.Grid
	Start, End int
}
