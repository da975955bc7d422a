// Solver is the whole solvebench command with one more cave solver.
package main

import (
	"github.com/solvebench/solvebench"
	"github.com/solvebench/solvebench/props"
)

func main() { solvebench.Main(props.Caves().With("mine", mine)) }
