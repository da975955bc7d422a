package measure

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/judge"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/status"
)

// A Trial times one input side by side with typical ones. A processor would learn that input if
// it were repeated, so a round's process meets each input once. Each is held as the latest verdict on it.
type Trial struct {
	// Found is nil if only the typical inputs are timed.
	Found   *judge.Verdict
	Typical []*judge.Verdict
	// Review is shown every call. Its error ends the trial.
	Review func(context.Context, *judge.Verdict, run.Outcome) error
}

// TypicalInputs draws the problem's usual shape at its limits, for as long as that is cheap.
func TypicalInputs(p *problem.Problem, seed uint64, patience time.Duration) (inputs []*judge.Verdict) {
	const least, mostDraws, mostBytes = 3, 1024, 16 << 20
	shape := p.JudgeShapes()[0]
	bytes := 0
	deadline := proc.Awake() + patience

	for draw := range uint64(mostDraws) {
		c := problem.Generate(shape, shape.Full, seed+draw)
		if c.Err == nil && c.InJudge() {
			inputs = append(inputs, &judge.Verdict{Case: c})
			bytes += len(c.Text)
		}

		mayStop := len(inputs) >= least || draw >= 8*least
		if len(inputs) == mostChosen || mayStop && (bytes > mostBytes || proc.Awake() > deadline) {
			break
		}
	}
	return inputs
}

// Time takes rounds until the patience is spent; it never stops on the times that it sees. A
// solver that fails to answer is not timed.
func (t Trial) Time(ctx context.Context, solver run.Solver, caps proc.Caps, leastRounds int, patience time.Duration) (record.Timing, error) {
	const mostRounds, mostTypical = 40, 8
	var found, typical []roundTotals
	count := 1
	next := 0
	deadline := proc.Awake() + patience

	for len(t.Typical) > 0 && len(typical) < mostRounds && (len(typical) < leastRounds || proc.Awake() < deadline) {
		pool := make([]*judge.Verdict, 1+count)
		for i := range pool {
			pool[i] = t.Typical[next%len(t.Typical)]
			next++
		}
		if t.Found != nil {
			pool = append(pool, t.Found)
		}

		own, others, err := t.round(ctx, solver, caps, pool)
		if err != nil || others.calls == 0 {
			return record.Timing{Solver: solver.Name}, err
		}

		found = append(found, own)
		typical = append(typical, others)
		if others.wall < time.Duration(others.calls)*run.BatchTime {
			count = min(mostTypical, len(t.Typical))
		}
	}

	timing := timingOf(found, typical)
	timing.Solver = solver.Name
	return timing, nil
}

// round reviews the calls only once all are made, so that no reference runs between two of them.
func (t Trial) round(ctx context.Context, solver run.Solver, caps proc.Caps, pool []*judge.Verdict) (found, typical roundTotals, _ error) {
	calls, callErr := callEach(ctx, solver, caps, pool)
	for _, c := range calls {
		err := t.Review(ctx, pool[c.at], c.Outcome)
		switch {
		case err != nil || c.Status != status.OK:
			return roundTotals{}, roundTotals{}, err
		case pool[c.at] == t.Found:
			found.add(1, c.Outcome)
		case c.at > 0:
			typical.add(1, c.Outcome)
		}
	}
	return found, typical, callErr
}

// A call is what a solver did on an input of a pool.
type call struct {
	at int
	run.Outcome
}

// callEach calls a new process once on each input, in random order, until one goes unanswered.
// The first of the pool only warms up a process that lives on.
func callEach(ctx context.Context, solver run.Solver, caps proc.Caps, pool []*judge.Verdict) (calls []call, _ error) {
	timer := solver.Timer(0)
	work := run.Workload{Caps: caps}
	defer timer.Close()
	for _, input := range pool {
		work.Pool = append(work.Pool, input.Text)
	}

	outcome, err := timer.Load(ctx, work)
	if err != nil {
		return nil, err
	} else if outcome.Status != status.OK {
		return []call{{0, outcome}}, nil
	}

	var order []int
	if solver.StartUp == 0 {
		order = []int{0}
	}
	for _, at := range rand.Perm(len(pool) - 1) {
		order = append(order, at+1)
	}

	for _, at := range order {
		outcome, err := timer.Batch(ctx, at, 1)
		if err != nil {
			return calls, err
		}

		calls = append(calls, call{at, outcome})
		if outcome.Status != status.OK {
			break
		}
	}
	return calls, nil
}

func timingOf(found, typical []roundTotals) record.Timing {
	if len(typical) == 0 {
		return record.Timing{}
	}

	byWall := needsWallClock(found) || needsWallClock(typical)
	times := func(rounds []roundTotals) (ns []float64) {
		for _, t := range rounds {
			spent := t.cpu
			if byWall {
				spent = t.wall - t.stalled
			}
			ns = append(ns, float64(max(1, spent))/float64(t.calls))
		}
		return ns
	}

	timing := record.Timing{TypicalNs: analysis.Typical(times(typical))}
	if found[0].calls > 0 {
		timing.Ns, timing.Ratio = analysis.Typical(times(found)), analysis.Pair(times(found), times(typical)).Interval(0.05)
	}
	return timing
}
