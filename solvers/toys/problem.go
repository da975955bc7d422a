// Package toys finds the fewest moves that turn one 4 × 4 board of toys into another,
// where a move takes a toy to an empty cell next to it.
package toys

import "github.com/solvebench/solvebench/solvers"

// Problem returns the toys problem with its solvers.
func Problem() solvers.Problem[Puzzle] {
	return solvers.Problem[Puzzle]{
		Name:  "toys",
		About: "move toys a cell at a time until one board becomes another",
		Read:  Read,
		Write: Write,
		Draw:  draw,
		Solvers: []solvers.Solver[Puzzle]{
			{Name: "bitmask", Solve: bitmask, About: "matches toys to targets over sets of targets, with no search"},
			{Name: "hashed", Solve: hashed, About: "breadth first over packed boards in a hash table"},
			{Name: "array", Solve: array, About: "breadth first over an array indexed by a base-2 number"},
			{Name: "bidirectional", Solve: bidirectional, About: "breadth first from both ends"},
		},
		References: []string{"bitmask", "array", "bidirectional", "hashed"},
	}
}
