package measure

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
)

// A Plant slows one solver of the new build down, by having it do a share of its
// calls twice. It takes only on inputs where a round has calls enough to spread that over.
type Plant struct {
	Solver string
	Share  float64
	Inputs []string
}

// Hits reports whether a row is slowed.
func (p Plant) Hits(row *record.Row) bool {
	return p.Share > 0 && row.Build == record.NewBuild && row.Solver == p.Solver && slices.Contains(p.Inputs, row.Input)
}

// A Survey knows which rows of a problem suit a self-test.
type Survey struct {
	job Job
	// plantable lists for each solver the inputs on which it is quick.
	plantable map[string][]string
}

// NewSurvey tries each row of a job once, and keeps the inputs that all solvers answer soon.
func NewSurvey(ctx context.Context, job Job, opts Options) (*Survey, error) {
	const soon, quick = 50 * time.Millisecond, batchesPerSample * run.BatchTime / 20
	opts.Check.Caps.Time = 4 * soon
	opts.Pool = 1
	job.Given = true
	s := newProblemRun(job, opts)
	if err := s.prepare(ctx); err != nil {
		return nil, err
	}

	survey := &Survey{Job{Problem: job.Problem, Solvers: job.Solvers, Regression: true}, map[string][]string{}}
	for _, g := range s.groups {
		if slices.ContainsFunc(g.cells, func(c *timedRow) bool { return !c.ok() || c.perCall > soon }) {
			continue
		}
		survey.job.Cases = append(survey.job.Cases, g.cells[0].input)
		for _, c := range g.cells {
			if c.perCall <= quick {
				survey.plantable[c.row.Solver] = append(survey.plantable[c.row.Solver], c.row.Input)
			}
		}
	}

	if len(survey.plantable) == 0 {
		return nil, ErrUnsuited
	}
	return survey, nil
}

// ErrUnsuited means that a problem has no rows for a self-test.
var ErrUnsuited = errors.New("no input is quick enough for all solvers")

// Draw returns a job of about this many rows in two builds, and a plant in one of its solvers.
func (s *Survey) Draw(rows int, base, now *run.Binary, share float64) (Job, Plant) {
	job, solvers := s.job, slices.Clone(s.job.Solvers)
	rand.Shuffle(len(solvers), func(i, j int) { solvers[i], solvers[j] = solvers[j], solvers[i] })
	victim := slices.IndexFunc(solvers, func(solver run.Solver) bool { return s.plantable[solver.Name] != nil })
	solvers[0], solvers[victim] = solvers[victim], solvers[0]
	job.Solvers = nil
	for _, solver := range xslices.Head(solvers, (rows+len(job.Cases)-1)/len(job.Cases)) {
		at := job.Problem.SolverIndex(solver.Name)
		job.Base = append(job.Base, run.Solvers(job.Problem, base)[at])
		job.Solvers = append(job.Solvers, run.Solvers(job.Problem, now)[at])
	}
	return job, Plant{solvers[0].Name, share, s.plantable[solvers[0].Name]}
}
