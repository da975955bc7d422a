package measure

import (
	"context"
	"time"

	"github.com/solvebench/solvebench/internal/judge"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/status"
)

// TestMemo fails a passed verdict if its solver remembers answers, which no answer can
// show but which would make its time on a pool of so many inputs a lie.
//
// It times new inputs, the same instances again, and then new instances of those inputs.
// Caches and branch prediction are as warm for the third pass as for the second, so a gap
// there is a memo by address. They do speed up the second over the first, so a memo by
// content needs a far wider gap. Each of several rounds must show one.
func TestMemo(ctx context.Context, p *problem.Problem, v judge.Verdict, pool int, caps proc.Caps) (judge.Verdict, error) {
	const rounds, mostInputs, byAddress, byContent = 6, 64, 8, 50
	const leastGap, lookUp, overhead = 200 * time.Nanosecond, 500 * time.Nanosecond, 5 * time.Microsecond
	if v.Status != status.OK {
		return v, nil
	}

	inputs := int(min(max(1, 4*run.BatchTime/max(1, v.Outcome.Wall)), mostInputs, time.Duration(pool)))
	timer := v.Solver.Timer(-1)
	defer timer.Close()

	outcome, err := timer.Load(ctx, run.Workload{Pool: [][]byte{v.Text}, Caps: caps})
	batch := func(from, calls int) time.Duration {
		if err == nil && outcome.Status == status.OK {
			outcome, err = timer.Batch(ctx, from, calls)
		}
		return outcome.Wall
	}

	// Loading collects garbage, which empties a sync.Pool. A spare input pays to fill it again.
	fresh := func(texts [][]byte) time.Duration {
		if err == nil && outcome.Status == status.OK {
			outcome, err = timer.Load(ctx, run.Workload{Pool: texts, Caps: caps})
		}
		batch(inputs, 1)
		return batch(0, inputs)
	}

	for round := range rounds {
		texts := inputsLike(p, v.Case, round*(inputs+1), inputs+1)
		// One stall in a pass of microseconds would hide a memo, so the quickest of a few counts.
		first := fresh(texts)
		again := min(batch(0, inputs), batch(0, inputs))
		if first < byAddress*again {
			return v, err
		}

		again = min(again, batch(0, inputs), batch(0, inputs), batch(0, inputs))
		copies := fresh(texts)
		floor := leastGap*time.Duration(inputs) + overhead
		knowsAddress := copies > byAddress*again+floor && again < lookUp*time.Duration(inputs)+overhead
		if err != nil || outcome.Status != status.OK || !knowsAddress && first < byContent*again+floor {
			return v, err
		}
	}
	return v.Remembered(), nil
}

// inputsLike returns other inputs of the case's shape and size. For a file, they are
// the problem's typical ones.
func inputsLike(p *problem.Problem, c problem.Case, firstSeed, count int) (inputs [][]byte) {
	s, generated := p.Shape(c.Shape)
	if !generated {
		s = p.Shapes[0]
		c.Size = max(s.Min, s.Full)
	}
	for i := range count {
		inputs = append(inputs, problem.Generate(s, c.Size, uint64(firstSeed+i)).Text)
	}
	return inputs
}
