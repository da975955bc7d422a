// Package caves counts the routes through a cave system (Advent of Code 2021, day 12).
//
// A route goes from start to end and never returns to start. It enters a big
// cave any number of times. In part 1 it enters each small cave at most once; in
// part 2 it may enter one of them twice.
package caves

import "github.com/solvebench/solvebench/solvers"

// Problem returns the cave problem with its solvers.
func Problem() solvers.Problem[*Graph] {
	return solvers.Problem[*Graph]{
		Name:  "caves",
		About: "count the routes through a cave system (Advent of Code 2021, day 12)",
		Read:  Read,
		Write: Write,
		Draw:  draw,
		Solvers: []solvers.Solver[*Graph]{
			{Name: "recursive", Solve: recursive, About: "walks every route, on the call stack"},
			{Name: "stack", Solve: stack, About: "walks every route, on an explicit stack"},
			{Name: "bitmask", Solve: bitmask, About: "memoizes counts by cave and visited set"},
			{Name: "hashed", Solve: hashed, About: "breadth first, merging equal states"},
			{Name: "subsets", Solve: bySubsets, About: "tuned: a DP over subsets of the small caves, by layers"},
			{Name: "frontier", Solve: byFrontier, About: "tuned: a DP over the frontier of a sweep"},
			{Name: "auto", Solve: auto, About: "the cheapest method for each piece of the graph, on all cores", Parallel: true},
		},
		References: []string{"auto", "bitmask", "hashed", "recursive", "stack"},
		Warnings:   repeatedPassages,
		Parts: []solvers.Part[*Graph]{
			{Name: "caves1", About: "part 1 of caves alone", Only: only(Part1)},
			{Name: "caves2", About: "part 2 of caves alone", Only: only(Part2)},
		},
	}
}

func only(parts Parts) func(*Graph) *Graph {
	return func(g *Graph) *Graph {
		narrowed := *g
		narrowed.Parts = parts
		return &narrowed
	}
}
