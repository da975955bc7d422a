package run

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/status"
)

// A programTimer times an outside program: whole, or by the difference between one
// repeat and many.
type programTimer struct {
	Workload
	executor
}

func (t *programTimer) Calibrate(ctx context.Context) (first Outcome, cost Cost, err error) {
	t.measuresPeak = true
	first, err = t.Solve(ctx, t.Pool[0], t.Caps)
	t.measuresPeak = false
	cost = Cost{Includes: record.WholeProcess, PerCall: first.Wall, Calls: 1, Peak: first.Peak}
	if err != nil || first.Status != status.OK {
		return first, cost, err
	}

	var starts []time.Duration
	for spent := time.Duration(0); len(starts) < 5 && spent < 200*time.Millisecond; {
		outcome, err := t.Solve(ctx, t.Tiny, t.Caps)
		if err != nil {
			return first, cost, err
		}
		starts = append(starts, outcome.Wall)
		spent += outcome.Wall
	}

	slices.Sort(starts)
	cost.StartUp = starts[len(starts)/2]
	if t.program.has(repeatCount) {
		if outcome, err := t.chooseRepeats(ctx, &cost); err != nil || outcome.Status != status.OK {
			return outcome, cost, err
		}
	}
	return first, cost, nil
}

// chooseRepeats finds a count of repeats whose work drowns the jitter of starting.
func (t *programTimer) chooseRepeats(ctx context.Context, cost *Cost) (outcome Outcome, err error) {
	const mostRepeats = 100_000_000
	enough := max(10*time.Millisecond, 3*cost.StartUp)
	for calls, confirmed := 1, false; calls < mostRepeats; {
		outcome, err = t.difference(ctx, t.Pool[0], calls)
		switch {
		case err != nil || outcome.Status != status.OK:
			return outcome, err
		case outcome.Wall < enough:
			calls = calls * int(min(10, 1+2*enough/max(1, outcome.Wall)))
			confirmed = false
		case confirmed:
			cost.Repeats = true
			cost.Includes = oneRepeat
			cost.Calls = calls
			cost.PerCall = max(1, outcome.Wall/time.Duration(calls))
			return outcome, nil
		default:
			confirmed = true // once could have been a stall
		}
	}
	cost.Note = "{n} does not change its time"
	return outcome, nil
}

func (t *programTimer) Load(_ context.Context, w Workload) (Outcome, error) {
	t.Workload = w
	return Outcome{Status: status.OK}, nil
}

func (t *programTimer) Try(ctx context.Context, at int) (Outcome, error) {
	return t.Solve(ctx, t.Pool[at], limit.Lenient(t.Caps))
}

func (t *programTimer) Batch(ctx context.Context, from, calls int) (Outcome, error) {
	input := t.Pool[from%len(t.Pool)]
	if !t.Repeat {
		return t.Try(ctx, from%len(t.Pool))
	}

	for tries := 1; ; tries++ {
		// A stall in the short run can swallow the whole difference.
		outcome, err := t.difference(ctx, input, calls)
		if err != nil || outcome.Status != status.OK || outcome.Wall > max(0, outcome.Stalled) && outcome.CPU >= 0 || tries == 3 {
			return outcome, err
		}
	}
}

// difference returns the cost of calls more repeats than one.
func (t *programTimer) difference(ctx context.Context, input []byte, calls int) (Outcome, error) {
	once, err := t.repeat(ctx, input, 1, limit.Lenient(t.Caps))
	if err != nil || once.Status != status.OK {
		return once, err
	}
	many, err := t.repeat(ctx, input, 1+calls, limit.Lenient(t.Caps))
	many.Wall -= once.Wall
	many.CPU -= once.CPU
	many.Stalled -= once.Stalled
	if strings.HasSuffix(strings.TrimSpace(many.Answer), "\n"+strings.TrimSpace(once.Answer)) {
		many.Answer = once.Answer // it prints at every repeat
	}
	return many, err
}
