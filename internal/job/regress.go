package job

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/measure"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/settings"
)

// The gate builds two versions, and says which solvers to time. A host has the problems to time them on.

// Problems is for [Host].
func (l Local) Problems(ctx context.Context, j Job, tell func(Event)) (jobs []measure.Job, folder *settings.Folder, _ error) {
	w := &work{l, j, tell}
	subjects, err := w.subjects(ctx, w.Names)
	if err := cmp.Or(err, w.checkUsage(subjects)); err != nil {
		return nil, nil, err
	}

	folder = subjects[0].folder
	for _, s := range subjects {
		if s.folder != folder {
			return nil, nil, errors.New("regress takes one folder at a time")
		}

		job, err := w.problemJob(ctx, s)
		if err != nil {
			return nil, nil, err
		}
		jobs = append(jobs, job)
	}
	return jobs, folder, w.audit(ctx, jobs)
}

// Measure is for [Host].
func (Local) Measure(ctx context.Context, _ Job, rec *record.Record, jobs []measure.Job, opts measure.Options) error {
	return measure.Run(ctx, rec, jobs, opts)
}

// Problems is for [Host]. What it returns only stands in for them, with names and a tiny input.
func (r Remote) Problems(ctx context.Context, j Job, tell func(Event)) (jobs []measure.Job, _ *settings.Folder, _ error) {
	var result record.Result
	err := r.Do(ctx, j, func(e Event) {
		if e.Found != nil {
			result = *e.Found
		} else {
			tell(e)
		}
	})

	for _, l := range result.Problems {
		p := &problem.Problem{Name: l.Name, Smallest: slices.Values([]problem.Instance{problem.Plain{Data: l.Tiny}})}
		for _, solver := range l.Solvers {
			p.Solvers = append(p.Solvers, problem.Solver{Name: solver.Name})
		}
		jobs = append(jobs, measure.Job{Problem: p})
	}
	return jobs, nil, err
}

// Measure is for [Host].
func (r Remote) Measure(ctx context.Context, j Job, rec *record.Record, jobs []measure.Job, opts measure.Options) error {
	nameOf := func(solver run.Solver) string { return solver.Name }

	j.Gate, j.Pairs = *opts.Gate, map[string]Pair{}
	for _, job := range jobs {
		j.Binaries = job.Binaries
		j.Pairs[job.Problem.Name] = Pair{xslices.Map(job.Base, nameOf), xslices.Map(job.Solvers, nameOf), job.Unchanged}
	}

	return r.Do(ctx, j, func(e Event) {
		switch {
		case e.Found != nil:
			rec.Rows = e.Found.Record.Rows
			rec.Inputs = e.Found.Record.Inputs
			rec.Failures = e.Found.Record.Failures
		case e.Timed != nil:
			opts.Timed(*e.Timed)
		case e.Changes != nil:
			opts.Watch(e.Changes)
		case e.Doing != "":
			opts.Progress(e.Doing, e.Done)
		}
	})
}

// regress is the test binary's side of [Remote.Problems], and once there are pairs of [Remote.Measure].
func (w *work) regress(ctx context.Context) error {
	jobs, _, err := w.Problems(ctx, w.Job, w.tell)
	if err != nil {
		return err
	}

	var result record.Result
	defer func() { w.found(result) }()
	if w.Pairs == nil {
		for _, job := range jobs {
			l := listing(job.Problem)
			l.Tiny = job.TinyInput()
			result.Problems = append(result.Problems, l)
		}
		return nil
	}

	var paired []measure.Job
	for _, job := range jobs {
		named := func(names []string, binary *run.Binary) []run.Solver {
			return slices.DeleteFunc(run.Solvers(job.Problem, binary), func(s run.Solver) bool { return !slices.Contains(names, s.Name) })
		}

		if pair, ok := w.Pairs[job.Problem.Name]; ok {
			job.Regression = true
			job.Binaries = w.Binaries
			job.Unchanged = pair.Unchanged
			job.Base, job.Solvers = named(pair.Base, w.Binaries[0]), named(pair.New, w.Binaries[1])
			paired = append(paired, job)
		}
	}

	opts := w.MeasureOptions(w.Binaries[1], w.tell)
	opts.Gate = &w.Gate
	opts.Watch = func(changes []analysis.Change) { w.tell(Event{Changes: changes}) }
	opts.Timed = func(t measure.Timed) { w.tell(Event{Timed: &t}) }

	result.Record = record.New(record.RegressKind, "")
	return measure.Run(ctx, result.Record, paired, opts)
}
