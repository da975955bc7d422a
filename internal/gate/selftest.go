package gate

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"golang.org/x/perf/benchmath"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/report"

	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/measure"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
)

// The methods.
const (
	ByGate      = "gate"
	ByBenchstat = "benchstat"
)

const rowsPerRun = 12

// A Setting is what a series of runs shares.
type Setting struct {
	Method string
	// Slowdown and Threshold are in percent.
	Slowdown, Threshold float64
	Budget              time.Duration
}

// A Trial is one comparison and how it came out.
type Trial struct {
	Setting
	// Busy is set if another core was kept busy, Shifted if one side had an unrelated function.
	Busy, Shifted bool
	// Seen is set if a planted row failed the gate, FalseAlarm if any other did.
	Seen, FalseAlarm   bool
	Rows, Inconclusive int
	Took               time.Duration
}

// A Lab holds what the runs draw from.
type Lab struct {
	Surveys []*measure.Survey
	Plain   *run.Binary
	// Shifted holds builds of the same solvers at other addresses, if any could be made.
	Shifted []*run.Binary
	Options measure.Options
}

// Build makes the binaries from the source.
func (l *Lab) Build(ctx context.Context, command Command) (remove func(), _ error) {
	tree, err := revision.Here()
	if err != nil {
		return func() {}, err
	}

	build, err := tree.Compile(ctx, revision.Target{Packages: []string{command.Package}, Settings: command.Settings})
	if err != nil {
		return tree.Remove, err
	}

	path, err := build.Link(ctx, command.Package)
	l.Plain = &run.Binary{Path: path}

	for _, steps := range []int{1, 7, 40} {
		if err != nil {
			break
		}

		build.Shift(steps)
		path, err = build.Link(ctx, command.Package)
		l.Shifted = append(l.Shifted, &run.Binary{Path: path})
	}
	return tree.Remove, err
}

// Run makes the nth run of a setting. Of every four, two are busy and two are shifted.
func (l Lab) Run(ctx context.Context, setting Setting, nth int) (Trial, error) {
	r := Trial{Setting: setting, Busy: nth%2 == 1, Shifted: nth/2%2 == 1 && len(l.Shifted) > 0}
	sides := [2]*run.Binary{l.Plain, l.Plain}
	if r.Shifted {
		sides[rand.N(2)] = l.Shifted[rand.N(len(l.Shifted))]
	}

	if r.Busy {
		busy, stop := context.WithCancel(ctx)
		defer stop()
		go keepBusy(busy)
	}

	opts := l.Options
	opts.Budget, opts.HasBudget = setting.Budget, true
	job, plant := l.Surveys[nth/4%len(l.Surveys)].Draw(rowsPerRun, sides[0], sides[1], setting.Slowdown/100)
	opts.Plant = plant

	began := time.Now()
	var failing []*record.Row
	var err error
	if setting.Method == ByBenchstat {
		failing, err = runBenchstat(ctx, job, opts, setting.Threshold)
	} else {
		failing, r.Inconclusive, err = runGate(ctx, job, opts, setting.Threshold)
	}

	r.Rows = len(job.Cases) * len(job.Solvers)
	r.Took = time.Since(began)
	r.Seen = slices.ContainsFunc(failing, plant.Hits)
	r.FalseAlarm = len(slices.DeleteFunc(failing, plant.Hits)) > 0
	return r, err
}

func runGate(ctx context.Context, job measure.Job, opts measure.Options, threshold float64) (failing []*record.Row, inconclusive int, err error) {
	rec, err := Run(ctx, Plan{Subject: Jobs{job}, Gate: analysis.Gate{Threshold: threshold}, Measure: opts})
	if err != nil {
		return nil, 0, err
	}

	rule := analysis.GateOf(rec)
	for _, change := range rule.All(rec) {
		if rule.Fails(change) {
			failing = append(failing, change.Row())
		}
		if change.Verdict == analysis.Inconclusive {
			inconclusive++
		}
	}

	if slices.ContainsFunc(failing, func(row *record.Row) bool { return !opts.Plant.Hits(row) }) {
		_, err = report.Save(rec, opts.Check.Out) // a false alarm is worth a look
	}
	return failing, inconclusive, err
}

// runBenchstat calls a row slower if benchstat's test says so, and the medians differ by the threshold.
func runBenchstat(ctx context.Context, job measure.Job, opts measure.Options, threshold float64) (failing []*record.Row, _ error) {
	var rec record.Record
	if err := measure.AsGoTest(ctx, &rec, job, opts); err != nil {
		return nil, err
	}

	method := benchmath.AssumeNothing
	for _, c := range (analysis.Gate{}).All(&rec) {
		base := benchmath.NewSample(analysis.Times(c.Base.Samples), &benchmath.DefaultThresholds)
		now := benchmath.NewSample(analysis.Times(c.New.Samples), &benchmath.DefaultThresholds)

		test := method.Compare(base, now)
		ratio := method.Summary(now, 0.95).Center / method.Summary(base, 0.95).Center
		if test.P < test.Alpha && ratio > 1+threshold/100 {
			failing = append(failing, c.New)
		}
	}
	return failing, nil
}

// keepBusy takes a core, and the cache and memory bandwidth that a neighbour would.
func keepBusy(ctx context.Context) {
	memory := make([]uint64, 8<<20)
	for ctx.Err() == nil {
		for range 100_000 {
			memory[rand.N(len(memory))]++
		}
	}
}
