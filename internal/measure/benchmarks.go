package measure

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/status"
	"github.com/solvebench/solvebench/results"
)

// TryTime is what an ordinary benchmark first runs for, to be found and sized.
const TryTime = 10 * time.Millisecond

// An Entrant is an ordinary Go benchmark in one build.
type Entrant struct {
	Row    results.Row
	binary run.Benchmarks
	first  run.Benchmark
	// A sample is the best of so many repeats of so many calls.
	calls, repeats int
	// isSettled is set once it needs no more rounds.
	isSettled     bool
	bytes, allocs []float64
}

// NewEntrant takes the first run of a benchmark, which sizes the others.
func NewEntrant(row results.Row, binary run.Benchmarks, first run.Benchmark) *Entrant {
	row.Solver, row.Status, row.Detail, row.Includes = first.Name, string(first.Status), first.Detail, record.OwnLoop
	e := &Entrant{Row: row, binary: binary, first: first, repeats: 5}

	// Noise comes in bursts, which the best of a few short runs escapes. But each must be long enough to pay for its garbage.
	const short, withGarbage, longest = 3 * time.Millisecond, 15 * time.Millisecond, 250 * time.Millisecond
	const muchGarbage = 0.1 // bytes a nanosecond
	length := short
	if first.Bytes > muchGarbage*first.NsPerOp {
		length, e.repeats = withGarbage, 3
	}

	// The first run went through the set-up about four times, and each repeat does so twice.
	setUp := (first.Took - 2*time.Duration(first.NsPerOp*float64(first.Calls))) / 4
	if setUp > short {
		length, e.repeats = min(max(setUp, length), longest), 2
	}
	if max(setUp, time.Duration(first.NsPerOp)) > longest/5 {
		e.repeats = 1
	}

	e.calls = int(max(1, min(1e9, float64(length)/max(first.NsPerOp, 1e-3))))
	return e
}

func (e *Entrant) isActive() bool { return !e.isSettled && record.StatusOf(&e.Row) == status.OK }

func (e *Entrant) sample(ctx context.Context) error {
	got, err := e.binary.Best(ctx, e.Row.Solver, e.calls, e.repeats)
	if err != nil || got.Status != status.OK {
		e.Row.Status, e.Row.Detail, e.Row.Samples = string(got.Status), got.Detail+" (when run alone)", nil
		return err
	}

	median := func(figures []float64) float64 { return slices.Sorted(slices.Values(figures))[len(figures)/2] }
	e.bytes, e.allocs = append(e.bytes, got.Bytes), append(e.allocs, got.Allocs)
	e.Row.Clock, e.Row.Bytes, e.Row.Allocs = "wall", median(e.bytes), median(e.allocs)
	e.Row.Samples = append(e.Row.Samples, results.Sample{Calls: got.Calls, NsPerOp: got.NsPerOp})
	return nil
}

// A Heat is the entrants that are timed in turn: the two builds of a benchmark, or siblings.
type Heat struct {
	Entrants []*Entrant
	rounds   int
	spent    time.Duration
	// isUndecided is what the rule for overtime said, once it was asked.
	wasAsked, isUndecided bool
}

// NewPair runs both builds alike, since a benchmark's cost may hang on the number of its calls.
func NewPair(base, now *Entrant) *Heat {
	if base.isActive() && now.isActive() {
		lead := slices.MinFunc([]*Entrant{base, now}, func(a, b *Entrant) int { return cmp.Or(a.repeats-b.repeats, a.calls-b.calls) })
		slower := max(base.first.NsPerOp, now.first.NsPerOp)
		calls := max(1, int(float64(lead.calls)*lead.first.NsPerOp/slower))
		base.calls, base.repeats, now.calls, now.repeats = calls, lead.repeats, calls, lead.repeats
	}
	return &Heat{Entrants: []*Entrant{base, now}}
}

// Rows returns those of the entrants.
func (h *Heat) Rows() (rows []*results.Row) {
	for _, e := range h.Entrants {
		rows = append(rows, &e.Row)
	}
	return rows
}

func (h *Heat) active() []*Entrant {
	return slices.DeleteFunc(slices.Clone(h.Entrants), func(e *Entrant) bool { return !e.isActive() })
}

// LeastTime estimates the rounds that every heat gets, whatever the budget.
func LeastTime(heats []*Heat) (least time.Duration) {
	for _, h := range heats {
		for _, e := range h.active() {
			least += leastRounds * time.Duration(e.repeats) * e.first.Took / 2
		}
	}
	return least
}

// RunHeats gives each round to the heat that has had the least time, among those that are not settled.
func RunHeats(ctx context.Context, heats []*Heat, opts Options) error {
	for began := proc.Awake(); ; {
		spent := proc.Awake() - began
		open := slices.DeleteFunc(slices.Clone(heats), func(h *Heat) bool { return !h.wantsMore(spent, opts) })
		if len(open) == 0 {
			return nil
		}

		h := slices.MinFunc(open, func(a, b *Heat) int { return cmp.Compare(a.spent, b.spent) })
		opts.Progress("timing "+h.Entrants[0].Row.Solver, spent.Seconds()/(opts.Budget+opts.Overtime).Seconds())
		if err := h.round(ctx); err != nil {
			return err
		}

		needed := opts.Unsettled(h.Rows(), len(heats), h.rounds)
		for _, e := range h.Entrants {
			e.isSettled = e.isSettled || !slices.Contains(needed, &e.Row)
		}
	}
}

func (h *Heat) wantsMore(spent time.Duration, opts Options) bool {
	if len(h.active()) == 0 {
		return false
	}
	if spent <= opts.Budget || h.rounds < leastRounds {
		return true
	}

	if !h.wasAsked && opts.Undecided != nil {
		h.wasAsked, h.isUndecided = true, opts.Undecided(h.Rows())
	}
	return h.isUndecided && spent <= opts.Budget+opts.Overtime
}

func (h *Heat) round(ctx context.Context) error {
	entrants, began, pauses := h.active(), proc.Awake(), proc.Pauses()
	rand.Shuffle(len(entrants), func(i, j int) { entrants[i], entrants[j] = entrants[j], entrants[i] })
	for _, e := range entrants {
		if err := e.sample(ctx); err != nil {
			return err
		}
	}

	h.spent += proc.Awake() - began
	if proc.Pauses() == pauses {
		h.rounds++
		return nil
	}

	// A stop or a sleep lengthened one of the samples.
	for _, e := range h.active() {
		e.Row.Samples = e.Row.Samples[:h.rounds]
	}
	return nil
}
