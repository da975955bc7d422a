package job

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/slowest"
)

func (w *work) check(ctx context.Context) error {
	jobs, err := w.jobs(ctx)
	if err != nil {
		return err
	}
	for _, job := range jobs {
		if w.Exhaustive && job.Problem.Every.Count == 0 {
			return fmt.Errorf("%s has too many inputs for --exhaustive; raise --budget instead", job.Problem.Name)
		}
	}

	plan := check.Plan{
		Seed: w.Seed, Wide: w.Wide, Shard: w.Shard,
		Budget: w.Budget, Stretches: !w.HasBudget,
		Cases: w.Cases, Exhaustive: w.Exhaustive,
		Needs: check.ManyCompared,
	}

	w.found(record.Result{})
	for i, job := range jobs {
		opts := job.Checking(w.checkOptions(w.Self))
		opts.Progress = func(doing string, done float64) {
			w.tell(Event{Doing: job.Problem.Name + ": " + doing, Done: (float64(i) + done) / float64(len(jobs))})
		}

		wrong, err := check.Audit(ctx, job.Problem, job.Cases, opts)
		if err != nil {
			return err
		}

		plan.Inputs = job.Cases
		checked, err := check.Search(ctx, job.Problem, job.Solvers, opts, plan)
		checked.WrongAnswers = wrong
		if err == nil || checked.Interrupted {
			w.found(record.Result{Checks: []record.Check{checked}, IsPartial: true})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (w *work) slowest(ctx context.Context) error {
	jobs, err := w.jobs(ctx)
	if err != nil {
		return err
	}

	w.found(record.Result{})
	for _, job := range jobs {
		opts := slowest.Options{Options: job.Checking(w.checkOptions(w.Self)), Seed: w.Seed, Budget: w.Budget}
		for _, peer := range slices.Concat(job.References, run.Solvers(job.Problem, w.Self), job.Solvers) {
			if !slices.ContainsFunc(opts.Peers, func(other run.Solver) bool { return other.Name == peer.Name }) {
				opts.Peers = append(opts.Peers, peer)
			}
		}

		for _, solver := range job.Solvers {
			opts.Show = func(done float64, best time.Duration) {
				w.tell(Event{Doing: fmt.Sprintf("%s: worst so far %v", solver.Name, best.Round(time.Microsecond)), Done: done})
			}

			r, err := slowest.Run(ctx, job.Problem, solver, opts)
			if r.File != "" || r.Failure != nil {
				w.found(record.Result{Slowest: []record.Slowest{r}, IsPartial: true})
			}
			if err := cmp.Or(err, ctx.Err()); err != nil {
				return err
			}
		}
	}
	return nil
}
