package gate

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
)

// History searches the line from a plan's base to HEAD. If ctx ends, the record holds what was found.
func History(ctx context.Context, plan Plan) (*record.Record, error) {
	commits, err := plan.Repository.CommitsSince(ctx, plan.Versions.Base)
	if err != nil {
		return nil, err
	} else if len(commits) < 2 {
		return nil, errors.New("there is no commit after the base")
	}

	var nothing error
	s := bisection{commits: commits, regress: func(base, now revision.Commit, only []*record.Row) (*record.Record, error) {
		rec, err := regress(ctx, plan, base, now, only)
		if errors.Is(err, ErrNothingInCommon) {
			nothing = err
			return &record.Record{}, nil
		}
		return rec, err
	}}

	rec := record.New(record.HistoryKind, commits[len(commits)-1].Hash[:12])
	rec.Rows, err = s.run()
	switch {
	case ctx.Err() != nil:
	case err != nil:
		return nil, err
	case len(rec.Rows) == 0 && nothing != nil:
		return nil, nothing
	case len(rec.Rows) == 0 && len(s.broken) > 0:
		return nil, fmt.Errorf("no two of these commits build; %w", s.broken[0])
	}

	broken := xslices.Map(s.broken, func(b *revision.BuildError) string { return b.Tree.Commit[:12] })

	rec.Config["base"] = plan.Versions.Base[:12]
	rec.Config["threshold"] = fmt.Sprint(plan.Gate.Threshold)
	rec.Config["broken"] = strings.Join(broken, ", ")
	if len(s.failing) > 0 {
		rec.Config["failing"] = strings.Join(s.failing, ", ")
	}
	return rec, context.Cause(ctx)
}

func regress(ctx context.Context, plan Plan, base, now revision.Commit, only []*record.Row) (*record.Record, error) {
	plan.Versions.Base = base.Hash
	plan.Versions.New = now.Hash
	plan.Warn = func(string, ...any) {} // the same would be said of each pair

	// How many pairs it will take is not known.
	progress := plan.Measure.Progress
	plan.Measure.Progress = func(doing string, done float64) {
		progress(fmt.Sprintf("%.7s against %.7s, %.0f%%: %s", now.Hash, base.Hash, 100*done, doing), 0)
	}

	if only != nil {
		plan.Only = xslices.Set(xslices.Map(only, func(row *record.Row) string { return row.Solver }))
	}

	return Run(ctx, plan)
}
