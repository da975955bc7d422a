package props

import (
	"iter"

	"github.com/solvebench/solvebench/gen"
	"github.com/solvebench/solvebench/internal/grids"
	"github.com/solvebench/solvebench/internal/random"
	"github.com/solvebench/solvebench/solvers/maze"
)

// Maze returns the maze problem with its inputs, laws and shrinker.
func Maze() Spec[*maze.Maze] {
	return Spec[*maze.Maze]{
		Problem: maze.Problem(),
		Inputs:  gen.Maze(),
		Laws: []Law[*maze.Maze]{
			{Name: "rotating the maze changes nothing", Vary: mazeRotated},
			{Name: "reflecting the maze changes nothing", Vary: mazeReflected},
			{Name: "swapping the ends changes nothing", Vary: mazeEndsSwapped},
			{Name: "a new wall never shortens the route", Vary: mazeWalled, Holds: neverShorter},
		},
		Smaller: mazeSmaller,
	}
}

func mazeRotated(src gen.Source, m *maze.Maze) (*maze.Maze, bool) {
	g := m.Grid
	for range random.Between(src, 1, 3) {
		g = grids.Rotate(g)
	}
	return maze.New(g), true
}

func mazeReflected(src gen.Source, m *maze.Maze) (*maze.Maze, bool) {
	g := grids.Reflect(m.Grid)
	// Turning a mirror image gives those in the other three axes.
	for range src.IntN(4) {
		g = grids.Rotate(g)
	}
	return maze.New(g), true
}

func mazeEndsSwapped(_ gen.Source, m *maze.Maze) (*maze.Maze, bool) {
	g := grids.Clone(m.Grid)
	g.Cells[m.Start], g.Cells[m.End] = maze.EndMark, maze.StartMark
	return maze.New(g), true
}

func mazeWalled(src gen.Source, m *maze.Maze) (*maze.Maze, bool) {
	first := src.IntN(len(m.Cells))
	for i := range m.Cells {
		if cell := (first + i) % len(m.Cells); m.Cells[cell] == maze.Floor {
			g := grids.Clone(m.Grid)
			g.Cells[cell] = maze.Wall
			return maze.New(g), true
		}
	}
	return nil, false
}

func mazeSmaller(m *maze.Maze) iter.Seq[*maze.Maze] {
	format := grids.Format{Terrain: string(maze.Floor) + string(maze.Wall), Markers: string(maze.StartMark) + string(maze.EndMark)}
	return func(yield func(*maze.Maze) bool) {
		for g := range format.Smaller(m.Grid) {
			if !yield(maze.New(g)) {
				return
			}
		}
	}
}
