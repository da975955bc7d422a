package main

import (
	"testing"

	"github.com/solvebench/solvebench/bench"
	"github.com/solvebench/solvebench/props"
)

func TestMine(t *testing.T) { props.Test(t, props.Caves().With("mine", mine), "mine") }

func BenchmarkMine(b *testing.B) { bench.Run(b, props.Caves().With("mine", mine)) }
