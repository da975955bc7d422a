// Package ralph finds the cells where a car can end, given the directions in which
// it drove but not how far.
package ralph

import "github.com/solvebench/solvebench/solvers"

// Problem returns the ralph problem with its solvers.
func Problem() solvers.Problem[*Drive] {
	return solvers.Problem[*Drive]{
		Name:  "ralph",
		About: "find where a car can end, given its directions but not its distances",
		Read:  Read,
		Write: Write,
		Draw:  draw,
		Solvers: []solvers.Solver[*Drive]{
			{Name: "recursive", Solve: recursive, About: "depth first with a table of cells by step, on the call stack"},
			{Name: "stack", Solve: stack, About: "depth first with a table of cells by step, on an explicit stack"},
			{Name: "bitmask", Solve: bitmask, About: "drives rows of bits, 64 cells at a time"},
			{Name: "hashed", Solve: hashed, About: "breadth first, with a hash table of cells for each step"},
			{Name: "array", Solve: array, About: "breadth first over a padded array stamped with the step"},
		},
		References: []string{"bitmask", "array", "stack", "hashed"},
	}
}
