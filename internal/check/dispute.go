package check

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/solvebench/solvebench/internal/judge"
	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/status"
)

// answered is a call on a case that is made again if needed, since cases may be large.
type answered struct {
	step
	judge.Call
}

// findDisputes sets the solvers against each other on the cases that had no truth. It
// comes last, so that a solver that is plainly wrong casts no doubt on the rest.
func findDisputes(ctx context.Context, j *judge.Judge, checks []*solverCheck) error {
	for _, c := range checks {
		hashes := slices.SortedFunc(maps.Keys(c.unverified), func(a, b string) int { return c.unverified[a].index - c.unverified[b].index })
		for len(hashes) > 0 && c.coverage.Failure == nil && c.SetUpError == nil {
			verdicts, err := c.confront(ctx, j, hashes[0], checks)
			if err != nil {
				return err
			}
			if len(verdicts) == 0 || !verdicts[0].Failed() {
				hashes = hashes[1:]
				continue
			}

			// If a rival turns out to be wrong, the same case is looked at again without it.
			before := failures(checks)
			if err := c.resolve(ctx, j, verdicts, checks); err != nil {
				return err
			}
			if failures(checks) == before {
				hashes = hashes[1:]
			}
		}
	}
	return nil
}

func failures(checks []*solverCheck) (count int) {
	for _, c := range checks {
		if c.coverage.Failure != nil {
			count++
		}
	}
	return count
}

// confront returns the verdicts on all that answered a case, the check's own first, or none if they agree.
func (c *solverCheck) confront(ctx context.Context, j *judge.Judge, hash string, checks []*solverCheck) ([]judge.Verdict, error) {
	own := c.unverified[hash]
	calls, differ := []judge.Call{own.Call}, false
	for _, other := range checks {
		f := other.coverage.Failure
		if theirs, ok := other.unverified[hash]; ok && other != c && other.SetUpError == nil && (f == nil || f.Verdict == string(status.Disputed)) {
			calls = append(calls, theirs.Call)
			differ = differ || theirs.Outcome.Answer != own.Outcome.Answer
		}
	}

	if !differ {
		return nil, nil
	}

	tried := own.Make()
	if tried.Hash() != hash {
		return nil, tried.Err // a generator that ignores its seed cannot make it again
	}
	return j.Decide(ctx, tried, calls...)
}

// resolve shrinks a dispute until a reference can say who is wrong. If none can, it stays one.
func (c *solverCheck) resolve(ctx context.Context, j *judge.Judge, verdicts []judge.Verdict, checks []*solverCheck) (err error) {
	if rival := verdicts[0].Rival; rival != nil {
		verdicts, err = c.narrow(ctx, j, verdicts, *rival)
		if err != nil {
			return err
		}
	}

	for _, v := range verdicts {
		party := checks[slices.IndexFunc(checks, func(other *solverCheck) bool { return other.solver == v.Solver })]
		if !v.Failed() {
			continue
		}

		f := &trial{Verdict: v}
		if v.Status != status.Disputed {
			t := &thread{party, party.solver.Open(), j}
			party.first = f
			party.best = f
			party.ranInParallel = false
			party.coverage.Failure, err = t.conclude(ctx, f)
			t.runner.Close()
		} else if party.coverage.Failure == nil {
			party.coverage.Failure = party.keep(f, v.Failure(c.problem))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// narrow returns the verdicts on the smallest case on which the solver and a rival still differ,
// or on the first that a reference answers.
func (c *solverCheck) narrow(ctx context.Context, j *judge.Judge, all []judge.Verdict, rival run.Solver) ([]judge.Verdict, error) {
	t := &thread{c, c.solver.Open(), j}
	defer t.runner.Close()
	rivals := rival.Open()
	defer rivals.Close()

	shrinking, decided := context.WithCancel(ctx)
	defer decided()

	latest := []judge.Verdict{all[0], all[slices.IndexFunc(all, func(v judge.Verdict) bool { return v.Solver == rival })]}
	inJudge := all[0].InJudge()
	isRivalDisputed := latest[1].Failed()
	_, err := t.shrink(t.newShrinkBudget(shrinking, all[0].Case), &trial{Verdict: all[0]}, func(smaller problem.Case) (*trial, error) {
		if smaller.Err != nil || inJudge && !smaller.InJudge() {
			return nil, nil
		}

		own, ownErr := t.runner.Solve(ctx, smaller.Text, limit.Full(c.opts.Caps))
		theirs, theirErr := rivals.Solve(ctx, smaller.Text, limit.Full(c.opts.Caps))
		if own.Status != status.OK || theirs.Status != status.OK || own.Answer == theirs.Answer {
			return nil, cmp.Or(ownErr, theirErr)
		}

		verdicts, err := j.Decide(ctx, smaller, judge.Call{Solver: c.solver, Outcome: own}, judge.Call{Solver: rival, Outcome: theirs})
		if err != nil || !slices.ContainsFunc(verdicts, judge.Verdict.Failed) {
			return nil, err
		}
		latest = verdicts
		if verdicts[0].Status != status.Disputed {
			decided()
		}
		return &trial{Verdict: verdicts[0]}, nil
	})

	if err != nil || latest[0].Status != status.Disputed {
		return latest, err
	}

	insisting := j.Fork()
	defer insisting.Close()
	insisting.GivesFullTime = true
	latest[0].Want = problem.Expected{}
	latest, err = insisting.Decide(ctx, latest[0].Case, latest[0].Call, latest[1].Call)
	if err == nil && latest[0].Status == status.Disputed && !isRivalDisputed {
		latest = latest[:1] // most of the solvers side with the rival
	}
	return latest, err
}
