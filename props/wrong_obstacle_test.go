package props_test

import (
	"math"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/internal/status"
	"github.com/solvebench/solvebench/props"
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/obstacle"
)

// obstacleMutants measures an input by its side.
func obstacleMutants() mutants[*obstacle.Field] {
	return mutants[*obstacle.Field]{
		spec: props.Obstacle(), solve: obstacleSolve,
		size: func(f *obstacle.Field) int { return f.Rows },
		list: []mutant{
			{bug: "starts-facing-right", verdict: status.Wrong, most: 3, nearMinimum: true},
			{bug: "key-without-heading", verdict: status.Wrong, most: 4, nearMinimum: true},
			{bug: "first-arrival-wins", verdict: status.Wrong, most: 7},
			{bug: "no-route-is-infinity", wide: true, verdict: status.Wrong, most: 3},

			{bug: "turns-in-8-bits", verdict: status.Wrong, most: 23, slowToShrink: true},
			{bug: "infinity-of-5000", verdict: status.Wrong, most: 90, slowToShrink: true},
			{bug: "turns-in-16-bits", wide: true, verdict: status.Wrong, most: 320, slowToShrink: true},

			{bug: "room-for-99-rows", verdict: status.Crash, most: 100, slowToShrink: true},
			{bug: "ring-queue-of-10000", verdict: status.Wrong, most: 100, slowToShrink: true},
			{bug: "queue-of-a-million", verdict: status.Crash, most: 100, slowToShrink: true},
		},
	}
}

func obstacleSolve(f *obstacle.Field, b bug) (solvers.Answer, error) {
	infinity := int32(math.MaxInt32)
	if b == "infinity-of-5000" {
		infinity = 5000
	}
	turns := obstacleSearch(f, b, infinity)
	switch {
	case b == "room-for-99-rows" && f.Rows > 99:
		panic("index out of range")
	case turns == infinity && b != "no-route-is-infinity":
		turns = -1
	case b == "turns-in-8-bits":
		turns = int32(uint8(turns))
	case b == "turns-in-16-bits":
		turns = int32(uint16(turns))
	}
	return solvers.Int(turns), nil
}

// obstacleSearch queues a state again whenever its count falls, unless it is waiting
// already. Turns wait for a later round, except under the bugs of programs that have
// a single queue (SPFA).
func obstacleSearch(f *obstacle.Field, b bug, infinity int32) int32 {
	type state struct {
		at      grids.Point
		heading int
	}
	key := func(s state) int {
		if b == "key-without-heading" {
			s.heading = 0
		}
		return 4*s.at.Index(f.Grid) + s.heading
	}
	oneQueue := b == "first-arrival-wins" || b == "ring-queue-of-10000" || b == "queue-of-a-million"
	best, waiting := slices.Repeat([]int32{infinity}, 4*len(f.Cells)), make([]bool, 4*len(f.Cells))
	var queue, later []state
	for heading := range grids.Steps {
		if s := (state{grids.PointOf(f.Grid, f.Start), heading}); heading == 0 || b != "starts-facing-right" {
			best[key(s)], queue = 0, append(queue, s)
		}
	}
	for head, dropped := 0, 0; head < len(queue) || len(later) > 0; head++ {
		if head == len(queue) {
			queue, later, head = later, queue[:0], 0
		}
		if head == 1<<14 { // reuse the room, which keeps a long search quick
			queue, head, dropped = slices.Delete(queue, 0, head), 0, dropped+head
		}
		if b == "queue-of-a-million" && dropped+len(queue) > 1_000_000 {
			panic("index out of range")
		}
		from := queue[head]
		waiting[key(from)] = false
		if b == "first-arrival-wins" && from.at.Index(f.Grid) == f.End || b == "ring-queue-of-10000" && len(queue)-head > 10_000 {
			break // a full ring looks empty
		}
		for heading, step := range grids.Steps {
			to, turns := state{from.at.Add(step), heading}, best[key(from)]
			if heading != from.heading {
				turns++
			}
			if !to.at.In(f.Grid) || f.Cells[to.at.Index(f.Grid)] == obstacle.Blocked || turns >= best[key(to)] {
				continue
			}
			best[key(to)] = turns
			if heading != from.heading && !oneQueue {
				later = append(later, to)
			} else if !waiting[key(to)] {
				waiting[key(to)], queue = true, append(queue, to)
			}
		}
	}
	return slices.Min(best[4*f.End:][:4])
}
