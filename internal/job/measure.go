package job

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/measure"
	"github.com/solvebench/solvebench/internal/record"
)

func (w *work) compare(ctx context.Context) error {
	jobs, err := w.jobs(ctx)
	if err == nil {
		err = w.audit(ctx, jobs)
	}
	if err != nil {
		return err
	}

	rec := record.New(record.CompareKind, "")
	opts := w.MeasureOptions(w.Self, w.tell)
	if len(jobs) > 1 {
		opts.Ready = func() {
			w.found(record.Result{Record: new(*rec), IsPartial: true})
			*rec = record.Record{Config: rec.Config}
		}
	} else if !w.HasBudget {
		opts.Budget *= 2 // slow solvers need the rounds, and no other problem waits
	}

	rec.Config["budget"] = opts.Budget.String()
	err = measure.Run(ctx, rec, jobs, opts)
	w.found(record.Result{Record: rec})
	return err
}

// audit holds the answers among the user's files to the references.
func (w *work) audit(ctx context.Context, jobs []measure.Job) error {
	for _, job := range jobs {
		if job.Problem.Caveat != "" {
			w.warn("%s: %s", job.Problem.Name, job.Problem.Caveat)
		}

		wrong, err := check.Audit(ctx, job.Problem, job.Cases, job.Checking(w.checkOptions(w.Self)))
		for _, file := range wrong {
			w.warn("%s", file)
		}
		if err := cmp.Or(err, record.Overruled(wrong)); err != nil {
			return err
		}
	}
	return nil
}

func (w *work) scale(ctx context.Context) error {
	jobs, err := w.jobs(ctx)
	if err != nil {
		return err
	}

	p := jobs[0].Problem
	shape, err := shapeNamed(p, cmp.Or(w.Shape, p.Scaled))
	switch {
	case err != nil:
		return err
	case p.HasValues() && shape.Min == shape.Max:
		return errors.New("a generator alone has no sizes to climb; add Sized to the suite")
	case p.Editable && shape.Min == shape.Max:
		return fmt.Errorf("shape %s has only one size; a generator takes its size in the place of {size}", shape.Name)
	case !w.Wide && shape.Full == 0:
		return fmt.Errorf("shape %s has no size inside the judge's limits; use --range wide", shape.Name)
	}

	rec := record.New(record.ScaleKind, "")
	if err := measure.Scale(ctx, rec, jobs[0], shape, w.MeasureOptions(w.Self, w.tell)); err != nil {
		return err
	}
	w.found(record.Result{Record: rec})
	return nil
}
