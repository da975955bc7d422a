package measure

import (
	"testing"

	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/status"
)

func afterBatches(batches ...run.Outcome) *timedRow {
	c := &timedRow{row: record.Row{Status: string(status.OK)}, rounds: make([]roundTotals, leastRounds)}
	for i := range c.rounds {
		for _, batch := range batches {
			c.rounds[i].add(1, batch)
		}
	}
	return c
}

func TestOnlyASolversOwnWaitsCount(t *testing.T) {
	queues := run.Outcome{Wall: 400, CPU: 100, Stalled: 300}
	sleeps := run.Outcome{Wall: 500, CPU: 100, Stalled: 300, Slept: 100}
	unexplained := run.Outcome{Wall: 400, CPU: 100}
	for name, c := range map[string]struct {
		now, base *timedRow
		clock     string
		ns        float64
	}{
		"it queues":                    {afterBatches(queues), nil, "cpu", 100},
		"it queues and sleeps":         {afterBatches(sleeps), nil, "wall", 200},
		"it sleeps on some inputs":     {afterBatches(queues, sleeps), nil, "wall", 150},
		"it is parallel and queues":    {afterBatches(run.Outcome{Wall: 400, CPU: 200, Stalled: 300}), nil, "wall", 200},
		"the system does not say why":  {afterBatches(unexplained), nil, "wall", 400},
		"the other build does not say": {afterBatches(queues), afterBatches(unexplained), "wall", 400},
	} {
		c.now.twin = c.base
		c.now.sample()
		if row := c.now.row; row.Clock != c.clock || row.Samples[0].NsPerOp != c.ns {
			t.Errorf("%s: got %v by the %s clock, want %v by the %s clock", name, row.Samples[0].NsPerOp, row.Clock, c.ns, c.clock)
		}
	}
}
