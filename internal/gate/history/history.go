// Package history finds the commits at which rows changed, by running the gate on pairs of them.
package history

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/gate"
	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/results"
)

// Run searches the line from a plan's base to HEAD. If ctx ends, the record holds what was found.
func Run(ctx context.Context, plan gate.Plan) (*results.Record, error) {
	commits, err := plan.Repository.CommitsSince(ctx, plan.Versions.Base)
	if err != nil {
		return nil, err
	} else if len(commits) < 2 {
		return nil, errors.New("there is no commit after the base")
	}

	var nothing error
	s := search{commits: commits, regress: func(base, now revision.Commit, only []*results.Row) (*results.Record, error) {
		rec, err := regress(ctx, plan, base, now, only)
		if errors.Is(err, gate.ErrNothingInCommon) {
			nothing = err
			return &results.Record{}, nil
		}
		return rec, err
	}}

	rec := record.New(record.HistoryKind, commits[len(commits)-1].Hash[:12])
	rec.Rows, err = s.run()
	switch {
	case ctx.Err() != nil && len(rec.Rows) > 0:
		rec.Config["cut-short"] = record.Interrupted
	case err != nil:
		return nil, err
	case len(rec.Rows) == 0 && nothing != nil:
		return nil, nothing
	case len(rec.Rows) == 0 && len(s.broken) > 0:
		return nil, fmt.Errorf("no two of these commits build; %w", s.broken[0])
	}

	var broken []string
	for _, b := range s.broken {
		broken = append(broken, b.Tree.Commit[:12])
	}

	rec.Config["base"] = plan.Versions.Base[:12]
	rec.Config["threshold"] = fmt.Sprint(plan.Gate.Threshold)
	rec.Config["broken"] = strings.Join(broken, ", ")
	if len(s.failing) > 0 {
		rec.Config["failing"] = strings.Join(s.failing, ", ")
	}
	return rec, nil
}

func regress(ctx context.Context, plan gate.Plan, base, now revision.Commit, only []*results.Row) (*results.Record, error) {
	plan.Versions.Base, plan.Versions.New = base.Hash, now.Hash
	plan.Warn = nil // the same would be said of each pair

	progress := plan.Measure.Progress
	plan.Measure.Progress = func(doing string, _ float64) {
		progress(fmt.Sprintf("%.7s against %.7s: %s", now.Hash, base.Hash, doing), 0)
	}

	if only != nil {
		plan.Only = nil
		for _, row := range only {
			plan.Only = append(plan.Only, row.Solver)
		}
		plan.Only = slices.Compact(slices.Sorted(slices.Values(plan.Only)))
	}

	rec, err := gate.Run(ctx, plan)
	if ctx.Err() != nil {
		return rec, context.Cause(ctx)
	}
	return rec, err
}
