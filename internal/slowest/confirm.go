package slowest

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/analysis/stats"
	"github.com/solvebench/solvebench/internal/judge"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
)

// A Timing sets a solver's time on the found input beside its time on typical ones.
// A figure that was not measured is 0.
type Timing struct {
	Solver        string
	Ns, TypicalNs float64
	Ratio         stats.Interval
}

// A trial times one input afresh, side by side with typical ones. Each input is held as the
// latest verdict on it.
type trial struct {
	// found is nil if only the typical inputs are timed.
	found   *judge.Verdict
	typical []*judge.Verdict
	// review is shown every call. Its error ends the trial.
	review func(context.Context, *judge.Verdict, run.Outcome) error
}

// typicalInputs draws the problem's usual shape at its limits, for as long as that is cheap.
func typicalInputs(p *problem.Problem, seed uint64, patience time.Duration) (inputs []*judge.Verdict) {
	const least, most, mostDraws, mostBytes = 3, 256, 1024, 16 << 20
	shape, bytes, deadline := p.JudgeShapes()[0], 0, proc.Awake()+patience
	for draw := range uint64(mostDraws) {
		if c := problem.Generate(shape, shape.Full, seed+draw); c.Err == nil && c.InJudge() {
			inputs, bytes = append(inputs, &judge.Verdict{Case: c}), bytes+len(c.Text)
		}
		if len(inputs) == most || (len(inputs) >= least || draw >= 8*least) && (bytes > mostBytes || proc.Awake() > deadline) {
			break
		}
	}
	return inputs
}

// A round holds the calls of one process.
type round struct {
	found   run.Outcome
	typical []run.Outcome
}

// A call is what a solver did on an input.
type call struct {
	input *judge.Verdict
	run.Outcome
}

// time takes rounds until the patience is spent; it never stops on the times that it sees. A
// solver that fails to answer is not timed.
func (t trial) time(ctx context.Context, solver run.Solver, caps proc.Caps, leastRounds int, patience time.Duration) (Timing, error) {
	const mostRounds, mostTypical = 40, 8
	var rounds []round
	count, next := 1, 0
	for began := proc.Awake(); len(t.typical) > 0 && len(rounds) < mostRounds && (len(rounds) < leastRounds || proc.Awake()-began < patience); {
		pool := make([]*judge.Verdict, 1+count)
		for i := range pool {
			pool[i], next = t.typical[next%len(t.typical)], next+1
		}
		if t.found != nil {
			pool = append(pool, t.found)
		}

		r, answered, err := t.round(ctx, solver, caps, pool)
		if err != nil || !answered {
			return Timing{Solver: solver.Name}, err
		}
		rounds = append(rounds, r)
		if r.typical[0].Wall < run.BatchTime {
			count = min(mostTypical, len(t.typical))
		}
	}
	return timingOf(solver.Name, rounds), nil
}

// round reviews the calls only once all are made, so that no reference runs between two of them.
func (t trial) round(ctx context.Context, solver run.Solver, caps proc.Caps, pool []*judge.Verdict) (r round, answered bool, err error) {
	calls, callErr := callEach(ctx, solver, caps, pool)
	for _, c := range calls {
		if err := t.review(ctx, c.input, c.Outcome); err != nil || c.Status != run.OK {
			return r, false, err
		}
	}
	if callErr != nil {
		return r, false, callErr
	}

	timed := calls[len(calls)-(len(pool)-1):]
	for _, c := range timed {
		if c.input == t.found {
			r.found = c.Outcome
		} else {
			r.typical = append(r.typical, c.Outcome)
		}
	}
	return r, true, nil
}

// callEach calls a new process once on each input, until one goes unanswered. The order is random, so
// that the processor learns none of them. The first of the pool only warms the process up.
func callEach(ctx context.Context, solver run.Solver, caps proc.Caps, pool []*judge.Verdict) (calls []call, _ error) {
	timer, work := solver.Timer(0), run.Workload{Caps: caps}
	defer timer.Close()
	for _, input := range pool {
		work.Pool = append(work.Pool, input.Text)
	}
	outcome, err := timer.Load(ctx, work)
	if err != nil {
		return nil, err
	}
	if outcome.Status != run.OK {
		return []call{{pool[0], outcome}}, nil
	}

	var order []int
	if !solver.Isolated {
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
		calls = append(calls, call{pool[at], outcome})
		if outcome.Status != run.OK {
			break
		}
	}
	return calls, nil
}

// timingOf leaves out waits for a core, which a long call meets more often than a short one;
// but not for a solver that never keeps one busy.
func timingOf(solver string, rounds []round) Timing {
	isBusy := slices.ContainsFunc(rounds, func(r round) bool { return r.found.CPU*2 >= r.found.Wall && r.typical[0].CPU > 0 })
	ns := func(o run.Outcome) float64 {
		if isBusy && o.CPU > 0 {
			return float64(max(1, min(o.CPU, o.Wall)))
		}
		return float64(max(1, o.Wall))
	}
	found, typical := make([]float64, len(rounds)), make([]float64, len(rounds))
	for i, r := range rounds {
		found[i] = ns(r.found)
		for _, outcome := range r.typical {
			typical[i] += ns(outcome) / float64(len(r.typical))
		}
	}
	switch {
	case len(rounds) == 0:
		return Timing{Solver: solver}
	case rounds[0].found.Status != run.OK:
		return Timing{Solver: solver, TypicalNs: stats.Typical(typical)}
	}
	return Timing{solver, stats.Typical(found), stats.Typical(typical), stats.Pair(found, typical).Interval(0.05)}
}
