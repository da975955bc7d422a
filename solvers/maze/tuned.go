package maze

import (
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/maze/internal/tuned"
)

func tiles(m *Maze) (solvers.Answer, error) { return tuned.Tiles((*tuned.Maze)(m)) }

func auto(m *Maze) (solvers.Answer, error) { return tuned.Auto((*tuned.Maze)(m)) }
