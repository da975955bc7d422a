// Package lilypad crosses a pond by knight's jumps, adding a pad for each landing on
// water. It finds the fewest added pads, then the fewest jumps, and counts the routes
// that reach both minima.
package lilypad

import "github.com/solvebench/solvebench/solvers"

// Problem returns the lilypad problem with its solvers.
func Problem() solvers.Problem[*Pond] {
	return solvers.Problem[*Pond]{
		Name:  "lilypad",
		About: "cross a pond by knight's jumps with the fewest added pads, and count the ways",
		Read:  Read,
		Write: Write,
		Draw:  draw,
		Solvers: []solvers.Solver[*Pond]{
			{Name: "recursive", Solve: recursive, About: "depth first, a round for each added pad, then a memoized count"},
			{Name: "hashed", Solve: hashed, About: "breadth first on two queues, with the costs in a hash table"},
			{Name: "array", Solve: array, About: "breadth first on two queues over a padded array"},
			{Name: "dijkstra", Solve: dijkstra, About: "carries pads, jumps and routes through one search on a heap"},
		},
		References: []string{"array", "dijkstra", "hashed"},
	}
}
