package measure

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/status"
)

// A method is a way to take a sample of an ordinary benchmark. Each has a fresh process, and is
// the mean of its calls. The last is what go test does, and the others are cheaper.
type method int

const (
	short  method = iota // alone, for a few milliseconds
	medium               // alone, for long enough to make up for a cold start
	alone                // alone, at the usual length
	whole                // with its siblings, in order, at the usual length
)

var (
	lengths = [...]time.Duration{short: 15 * time.Millisecond, medium: 120 * time.Millisecond}
	// trials holds the number of samples by which a method is held against the whole runs.
	trials = [...]int{short: 4, medium: 2, alone: 1}
)

// A benchmark is one that has no others inside it.
type benchmark struct {
	function *Function
	sides    []*side
	// method is the one to sample by next.
	method method
	// unusable holds the methods by which it does not run.
	unusable [whole]bool
	// wasTogether says of each whole run whether the builds shared the machine.
	wasTogether []bool
	// benchtime, if set, is the only length at which both builds end in time.
	benchtime string
}

// A side is a benchmark in one build.
type side struct {
	row   record.Row
	build int
	first run.Benchmark
	runs  [whole + 1][]run.Benchmark
}

// newBenchmark takes each build's first run, which is nil if it has none.
func (f *Function) newBenchmark(together bool, firsts ...*run.Benchmark) *benchmark {
	var known run.Benchmark
	for _, first := range firsts {
		if first != nil && first.Name != "" {
			known = *first
		}
	}

	b := &benchmark{function: f, wasTogether: []bool{together}}
	for build, first := range firsts {
		if first == nil {
			continue
		}

		s := &side{row: f.row(build, known.Name, known.Parent), build: build, first: *first}
		s.row.Status = string(first.Status)
		s.row.Detail = first.Detail
		if first.NsPerOp > 0 {
			s.runs[whole] = []run.Benchmark{*first}
		}
		b.sides = append(b.sides, s)
	}

	b.unusable[alone] = known.Parent == "" // that would be a whole run
	return b
}

func (b *benchmark) rows() (rows []*record.Row) {
	for _, s := range b.sides {
		rows = append(rows, &s.row)
	}
	return rows
}

// isTimed reports whether there is something to compare, and all of it gives a time.
func (b *benchmark) isTimed() bool {
	hasTime := func(s *side) bool { return record.StatusOf(&s.row) == status.OK && len(s.runs[whole]) > 0 }
	isNew := len(b.sides) == 1 && b.sides[0].row.Build != ""
	return !isNew && !slices.ContainsFunc(b.sides, func(s *side) bool { return !hasTime(s) })
}

func (b *benchmark) runAlone(ctx context.Context, s *side, r run.BenchRun) (run.Benchmark, error) {
	r.Function = b.function.Name
	return b.function.Builds[s.build].Binary.Alone(ctx, s.first, r)
}

// examine looks into a first run that may not be what it seems.
func (b *benchmark) examine(ctx context.Context) error {
	for i, s := range b.sides {
		if err := b.testCalls(ctx, s); err != nil {
			return err
		}

		if twin := b.sides[len(b.sides)-1-i]; timedOut(s.first) && s.first.Name != "" && twin.first.Calls > 0 {
			if err := b.retryTimeout(ctx, s, twin); err != nil {
				return err
			}
		}
	}

	b.update()
	return nil
}

// testCalls finds a benchmark that ignores b.N. Testing raises that to its limit, and divides by it.
func (b *benchmark) testCalls(ctx context.Context, s *side) error {
	const mostCalls, fewer = 1_000_000_000, 1000
	const quickestLoop = 0.05 // ns, a quarter of a cycle
	if s.first.Calls < mostCalls {
		return nil
	}

	got, err := b.runAlone(ctx, s, run.BenchRun{Benchtime: fmt.Sprint(mostCalls/fewer, "x")})
	if s.first.NsPerOp < quickestLoop || got.NsPerOp > s.first.NsPerOp*fewer/10 {
		s.row.Status = string(status.Declined)
		s.row.Detail = record.IgnoresN
	}
	return err
}

// retryTimeout gives a build the calls that the other made. A quicker build makes more of
// them, and so does more of the work that is not timed.
func (b *benchmark) retryTimeout(ctx context.Context, s, twin *side) error {
	benchtime := fmt.Sprint(twin.first.Calls, "x")
	binary := b.function.Builds[s.build].Binary
	binary.Caps.Time += twin.first.Took

	got, err := binary.Alone(ctx, s.first, run.BenchRun{Function: b.function.Name, Benchtime: benchtime})
	if got.Status == status.OK {
		s.first, s.runs[whole] = got, []run.Benchmark{got}
		s.row.Status = string(status.OK)
		s.row.Detail = ""
		b.benchtime, b.unusable[alone] = benchtime, true
	}
	return err
}

// sample takes one sample of each side.
func (b *benchmark) sample(ctx context.Context) error {
	f, pauses := b.function, proc.Pauses()
	together := b.method >= alone && f.canRunTogether() && b.cores() < oneCore
	if b.method == whole && b.benchtime == "" {
		return f.runAgain(ctx, together)
	}

	// With one length, every sample would hold the same number of collections.
	stretch := 0.75 + rand.Float64()/2

	got := make([]run.Benchmark, len(b.sides))
	err := f.inEachBuild(together, func(build int, r run.BenchRun) (err error) {
		r.Benchtime = b.benchtime
		if b.method < alone {
			r.Benchtime = fmt.Sprint(b.calls(b.sides[build], stretch), "x")
		}

		got[build], err = b.runAlone(ctx, b.sides[build], r)
		return err
	})

	switch {
	case err != nil || proc.Pauses() != pauses:
		return err
	case b.method == whole:
		b.addWhole(got, together)
		return nil
	case slices.ContainsFunc(got, func(one run.Benchmark) bool { return one.Status != status.OK }):
		b.unusable[b.method] = true
	default:
		for i, s := range b.sides {
			s.runs[b.method] = append(s.runs[b.method], got[i])
		}
	}

	b.update()
	return nil
}

// calls returns those of a sample. Builds that are near each other get the same number, since a
// call's cost may depend on that.
func (b *benchmark) calls(s *side, stretch float64) int {
	const near = 2

	length, ns := lengths[b.method], s.first.NsPerOp
	for _, other := range b.sides {
		if other.first.NsPerOp < near*s.first.NsPerOp {
			ns = max(ns, other.first.NsPerOp)
		}

		// A slow set-up would take all the time, and a longer sample costs little more.
		if earlier := other.runs[b.method]; len(earlier) > 0 {
			setUp := earlier[0].Took - time.Duration(earlier[0].NsPerOp*float64(earlier[0].Calls))
			length = max(length, min(setUp/2, lengths[medium]))
		}
	}
	return max(1, min(s.first.Calls, int(stretch*float64(length)/ns)))
}

// oneCore is the most that a process keeps busy if only its start uses another.
const oneCore = 1.15

// cores returns the number that it keeps busy when it has the machine to itself; all, if that is not known.
func (b *benchmark) cores() float64 {
	most := 1.0
	for _, s := range b.sides {
		runs := slices.Concat(s.runs[short], s.runs[medium])
		if len(runs) == 0 {
			return float64(runtime.GOMAXPROCS(0))
		}
		most = max(most, median(runs, func(r run.Benchmark) float64 { return r.Cores }))
	}
	return most
}

func median(runs []run.Benchmark, figure func(run.Benchmark) float64) float64 {
	sorted := slices.SortedFunc(slices.Values(runs), func(a, b run.Benchmark) int { return cmp.Compare(figure(a), figure(b)) })
	return figure(sorted[len(sorted)/2])
}

func (b *benchmark) addWhole(got []run.Benchmark, together bool) {
	for i, s := range b.sides {
		if got[i].Status != status.OK {
			s.row.Status = string(got[i].Status)
			s.row.Detail = "in a later run: " + got[i].Detail
		}
		s.runs[whole] = append(s.runs[whole], got[i])
	}

	b.wasTogether = append(b.wasTogether, together)
	b.update()
}

// times returns a side's samples by a method. Whole runs that lacked a core count only until there are others.
func (b *benchmark) times(s *side, m method) (samples []record.Sample) {
	dropsShared := m == whole && b.cores() >= oneCore && slices.Contains(b.wasTogether, false)
	for i, got := range s.runs[m] {
		if got.NsPerOp > 0 && !(dropsShared && b.wasTogether[i]) {
			samples = append(samples, record.Sample{Calls: got.Calls, NsPerOp: got.NsPerOp})
		}
	}
	return samples
}

// update chooses the cheapest method that has not been found to differ from the whole runs.
// Until that has been seen to agree, the rows hold the whole runs alone.
func (b *benchmark) update() {
	shown := whole
	for b.method = short; b.method < whole && b.isTimed(); b.method++ {
		if b.unusable[b.method] {
			continue
		}

		taken := len(b.sides[0].runs[b.method])
		if taken >= trials[b.method] && b.agrees(b.method) {
			shown = b.method
			break
		}
		if taken < b.trialsDue(b.method) {
			break
		}
	}

	for _, s := range b.sides {
		s.row.Samples = nil
		if record.StatusOf(&s.row) == status.OK && len(s.runs[whole]) > 0 {
			s.row.Samples = b.times(s, shown)
			s.row.Clock = "wall"
			s.row.Bytes = median(s.runs[whole], func(r run.Benchmark) float64 { return r.Bytes })
			s.row.Allocs = median(s.runs[whole], func(r run.Benchmark) float64 { return r.Allocs })
		}
	}
}

// trialsDue gives a method more samples as slower ones are taken, since a few may differ by chance.
func (b *benchmark) trialsDue(m method) int {
	const mostTries = 4
	if m == alone {
		return trials[m]
	}

	runs := b.sides[0].runs
	return trials[m] * min(mostTries, len(runs[alone])+len(runs[whole]))
}

func (b *benchmark) agrees(m method) bool {
	var cheap, full [][]record.Sample
	for _, s := range b.sides {
		cheap = append(cheap, b.times(s, m))
		full = append(full, b.times(s, whole))
	}

	// On half of the cores, a benchmark that uses more takes longer.
	squeeze := 1.0
	if !slices.Contains(b.wasTogether, false) {
		squeeze = b.cores()
	}
	return agree(cheap, full, squeeze)
}

// cost estimates the time of the next sample.
func (b *benchmark) cost() time.Duration {
	switch b.method {
	case whole:
		return b.function.took
	case alone:
		return b.sides[0].first.Took
	}
	return 0
}
