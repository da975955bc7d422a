// Package gate compares two versions of solvers or benchmarks. [Run] is all of regress, and
// history and selftest call it many times.
//
// A verdict means what a user would see by checking out each side and running go test -bench
// many times. All else is a shortcut, which must show that it changes nothing: a row goes untimed
// only if every change is understood, and short samples stand only if a long run agrees with them.
package gate

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/measure"
	"github.com/solvebench/solvebench/internal/record"
)

// A Plan says what to compare, and how.
type Plan struct {
	Subject Subject
	// Versions are those of the Repository. [Jobs] need neither.
	Repository revision.Repository
	Versions   revision.Options

	Gate analysis.Gate
	// Measure has the budget, the caps, the shard and the progress.
	Measure measure.Options

	// Only, if set, names the solvers or benchmarks to take.
	Only []string
	// All times even what no change reaches, and FailFast stops at the first row that fails.
	All, FailFast bool
	// Profiles is the number of slower rows to profile.
	Profiles int

	// Warn is told what the user should know. Failed, if set, is told of a failing row as soon as it is decided.
	Warn   func(format string, args ...any)
	Failed func(analysis.Change)
}

// A Subject is [Benchmarks], [Solvers] or [Jobs].
type Subject interface {
	// measure adds its rows to the record, even if ctx ends first.
	measure(ctx context.Context, r *runner) error
}

// ErrNothingInCommon means that the two versions have no row to compare.
var ErrNothingInCommon = errors.New("nothing to compare")

type runner struct {
	Plan
	sides *revision.Sides
	rec   *record.Record
	stop  context.CancelCauseFunc
	// announced holds the rows that Failed has been told of, and profilers the ways to profile those that were timed.
	announced map[rowKey]bool
	profilers map[rowKey]profiler
}

type rowKey struct{ problem, input, solver string }

func keyOf(row *record.Row) rowKey { return rowKey{row.Problem, row.Input, row.Solver} }

var errFailFast = errors.New("a row has failed")

// Run returns the record of a comparison. If ctx ends after the timing has begun, the record
// holds what there is, and comes with the error.
func Run(ctx context.Context, plan Plan) (*record.Record, error) {
	r := &runner{Plan: plan, rec: record.New(record.RegressKind, ""), announced: map[rowKey]bool{}, profilers: map[rowKey]profiler{}}
	r.Gate.Mark(r.rec)
	r.Measure.Gate, r.Measure.Watch = &r.Gate, r.watch

	timing, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	r.stop = stop

	var err error
	if plan.Versions.Base != "" {
		err = r.open(ctx)
		defer r.sides.Close()
	}
	if err == nil {
		err = plan.Subject.measure(timing, r)
	}

	if r.sides != nil && r.sides.Base != nil {
		r.note("shared", r.sides.Shared())
	}

	switch full := fullDisk(r.rec, err); {
	case full != nil:
		return nil, full
	case ctx.Err() != nil:
		return r.rec, context.Cause(ctx)
	case err != nil && context.Cause(timing) == errFailFast:
		r.rec.Config["cut-short"] = record.FailedFast
	case err != nil:
		return nil, err
	}

	r.explain(ctx)
	return r.rec, nil
}

func (r *runner) open(ctx context.Context) (err error) {
	r.rec.Config["base"] = r.Versions.Base[:12]
	if r.Versions.New == "" {
		r.rec.Config["commit"] = r.Repository.Current(ctx)
	}

	r.progress("checking out the base")
	r.sides, err = r.Repository.Open(ctx, r.Versions)
	return err
}

// note puts a list of names in the record.
func (r *runner) note(key string, names []string) {
	if len(names) > 0 {
		r.rec.Config[key] = strings.Join(text.Abridged(names, 10), ", ")
	}
}

func (r *runner) progress(doing string) {
	if r.Measure.Progress != nil {
		r.Measure.Progress(doing, 0)
	}
}

// watch tells of each row that is sure to fail the gate.
func (r *runner) watch(changes []analysis.Change) {
	for _, c := range changes {
		hasFailed := c.Settled && (c.Verdict == analysis.Slower || c.Verdict == analysis.Wrong)
		allocatesMore := r.Gate.Allocs && c.AllocatesMore()
		if !hasFailed && !allocatesMore || !r.Gate.Fails(c) || r.announced[keyOf(c.Row())] {
			continue
		}

		r.announced[keyOf(c.Row())] = true
		if r.Failed != nil {
			r.Failed(c)
		}
		if r.FailFast {
			r.stop(errFailFast)
		}
	}
}

var noSpace = regexp.MustCompile(`(?im)^.*(no space left on device|quota exceeded|not enough space on the disk).*`)

// fullDisk keeps the machine's trouble from being blamed on a version.
func fullDisk(rec *record.Record, err error) error {
	said := fmt.Sprint(err)
	for _, row := range rec.Rows {
		said += "\n" + row.Detail
	}

	if line := noSpace.FindString(said); line != "" {
		return fmt.Errorf("the disk is full: %s", strings.TrimSpace(line))
	}
	return nil
}
