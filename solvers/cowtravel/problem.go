// Package cowtravel counts the walks of an exact number of steps between two cells
// of a field with trees (USACO March 2008, BZOJ 1616).
//
// A walk may repeat cells, the goal included, and never stands still.
package cowtravel

import "github.com/solvebench/solvebench/solvers"

// Problem returns the cow travel problem with its solvers.
func Problem() solvers.Problem[*Field] {
	return solvers.Problem[*Field]{
		Name:  "cowtravel",
		About: "count the walks of exactly T steps between two cells (BZOJ 1616)",
		Read:  Read,
		Write: Write,
		Draw:  draw,
		Solvers: []solvers.Solver[*Field]{
			{Name: "recursive", Solve: recursive, About: "depth first with a memo by cell and time, on the call stack"},
			{Name: "stack", Solve: stack, About: "depth first with a memo by cell and time, on an explicit stack"},
			{Name: "hashed", Solve: hashed, About: "breadth first, with each step's counts in a hash table"},
			{Name: "array", Solve: array, About: "by layers in flat arrays, over only the cells that a walk can use"},
			{Name: "bidirectional", Solve: bidirectional, About: "half the steps from each end, then multiplies"},
		},
		References: []string{"array", "bidirectional", "recursive", "hashed"},
	}
}
