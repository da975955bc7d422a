// Package slowest searches for the input, inside the judge's limits, on which a solver takes longest.
//
// It runs every shape at its limits, mutates biases for the shapes' choices at a size where
// tries are cheap, grows the best to full size, and edits those. A search keeps its luckiest
// measurement, so all that is reported is measured again.
package slowest

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/explore"
	"github.com/solvebench/solvebench/internal/judge"
	"github.com/solvebench/solvebench/internal/kit/files"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/measure"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/status"
	"github.com/solvebench/solvebench/solvers"
)

// DefaultBudget is the time for one solver.
const DefaultBudget = 30 * time.Second

// Options say how to search.
type Options struct {
	check.Options
	Seed uint64
	// Budget is for one solver.
	Budget time.Duration
	// Peers are the solvers that may be timed on the found input too.
	Peers []run.Solver
	// Show is told the share of the budget that is spent, and the cost of the best input so far.
	Show func(done float64, best time.Duration)
}

// A solverSearch is the work on one solver.
type solverSearch struct {
	Options
	record.Slowest
	problem *problem.Problem
	solver  run.Solver
	watch   *stopwatch
}

// Run searches for one solver's slowest input, and saves it. If it is interrupted, it returns the best so far.
func Run(ctx context.Context, p *problem.Problem, solver run.Solver, opts Options) (record.Slowest, error) {
	h := &solverSearch{Options: opts, problem: p, solver: solver, Slowest: record.Slowest{Problem: p.Name, Status: status.OK, Timing: record.Timing{Solver: solver.Name}}}
	if len(p.JudgeShapes()) == 0 {
		return h.Slowest, fmt.Errorf("%s has no inputs to search among; it needs a description, a generator or a shape with a Full size", p.Name)
	}
	if err := h.note(check.Fit(ctx, p, solver, opts.Options)); err != nil {
		return h.Slowest, err
	}

	j := opts.Judge(p)
	j.Quick = true
	defer j.Close()
	h.watch = newStopwatch(j, solver, limit.Full(opts.Caps))
	defer h.watch.test.Runner.Close()

	s := newSearch(p, h.watch, opts.Budget*4/5, opts.Seed)
	s.surveyBudget = opts.Budget
	s.show = func() {
		opts.Show(h.watch.spent().Seconds()/opts.Budget.Seconds(), costOf(cmp.Or(s.best, &explore.Candidate{})))
	}
	err := s.run(ctx)
	h.watch.test.Runner.Close()
	h.Tries, h.Compared = h.watch.tries, h.watch.compared

	switch {
	case errors.Is(err, errEnded):
		err = h.end(ctx, s.latest)
	case s.best != nil && (err == nil || ctx.Err() != nil):
		h.Untried = namesOf(s.untried)
		h.Untimed = namesOf(s.untimed)
		err = h.conclude(ctx, s.best)
	case err == nil:
		err = fmt.Errorf("%s was not timed: every input was declined or out of range", solver.Name)
	}

	if h.Status == status.OK {
		h.Lapse = h.watch.lapse
	}
	h.Interrupted = ctx.Err() != nil
	return h.Slowest, err
}

func namesOf(makers []*explore.Maker) []string {
	return xslices.Map(makers, func(m *explore.Maker) string { return m.Name })
}

// end reports the verdict that stopped the stopwatch, which is on the suspect or on some other input.
func (h *solverSearch) end(ctx context.Context, suspect *explore.Candidate) error {
	v := h.watch.last
	if v.Failed() && !v.BrokeCap() {
		return h.fail(ctx, v)
	}

	if !bytes.Equal(v.Text, suspect.Text) {
		suspect = &explore.Candidate{}
	}
	h.Status = v.Status
	h.Detail = v.Detail
	h.Unlimited = v.TooHeavy
	suspect.Case = v.Case
	return h.conclude(ctx, suspect)
}

// note keeps the failure of a check, and takes trouble with the set-up for an error.
func (h *solverSearch) note(found record.Coverage, err error) error {
	h.Failure = found.Failure
	if found.SetUpError != nil {
		return found.SetUpError
	}
	return err
}

// fail keeps the input whole if its failure does not come again, or cannot be shrunk.
func (h *solverSearch) fail(ctx context.Context, v judge.Verdict) error {
	c := v.Case
	if !c.Want.Is(problem.Constructed) {
		c.Want = problem.Expected{}
	}
	var notes []string
	if h.ReachedCap() {
		notes = append(notes, fmt.Sprintf("It also reached a cap on %s: %s.", h.File, h.Detail))
	}

	err := h.note(check.Minimize(ctx, h.problem, h.solver, h.Options.Options, c))
	hasPassed := h.Failure == nil && err == nil
	// A solver that has been answering rightly is not badly wired.
	trouble, isSetUp := errors.AsType[*record.SetUpError](err)
	if isSetUp && trouble.Solver == h.solver.Name && h.watch.compared > 0 {
		err = nil
	}

	if h.Failure == nil && (err == nil || ctx.Err() != nil) {
		if hasPassed {
			v = v.OnlyOnce()
			notes = append(notes, "This input passed when it was tried again, so the solver may keep state or fail at random.")
		}
		h.Failure, err = new(v.Failure(h.problem)), cmp.Or(h.save(c), err)
		h.Failure.File = h.File
	}

	if h.Failure != nil {
		h.Failure.Notes = append(h.Failure.Notes, notes...)
		h.Status = status.Status(h.Failure.Verdict)
		h.Detail = h.Failure.Detail
		h.File = h.Failure.File
		h.Unlimited, h.Replay = false, h.Failure.Replay
	}
	return err
}

// conclude saves the input before it is timed, so that an interrupt loses nothing.
func (h *solverSearch) conclude(ctx context.Context, found *explore.Candidate) error {
	h.Origin = found.Name
	h.IsSteered = found.IsSteered()
	h.IsEdited = found.IsEdited
	h.Input = found.Text
	h.Picture, h.Miniature = found.Sketch(), h.miniature(found)
	if err := h.save(found.Case); err != nil {
		return err
	}

	replay := h.Options.Options
	if replay.Caps.Time == 0 && (h.Status == status.Timeout || costOf(found) > h.solver.TimingCap/4) {
		replay.Caps.Time = limit.DefaultTime
	}

	h.Replay = replay.Replay("compare", h.problem, h.solver.Flags(), h.File)
	if ctx.Err() != nil {
		return nil
	}

	err := h.confirm(ctx, found)
	if errors.Is(err, errEnded) {
		return h.end(ctx, found)
	}
	return err
}

func (h *solverSearch) save(c problem.Case) error {
	stem := filepath.Join(h.Out, "slowest", h.problem.Name, c.Hash())
	err := files.Write(stem+".in", c.Text)
	if c.Want.Is(problem.Constructed) {
		err = errors.Join(err, files.Write(stem+".ans", []byte(strings.TrimRight(c.Want.Text, "\n")+"\n")))
	}
	if err != nil {
		return fmt.Errorf("the input could not be saved: %w", err)
	}
	h.File = stem + ".in"
	return nil
}

func (h *solverSearch) confirm(ctx context.Context, found *explore.Candidate) (err error) {
	const leastRounds, leastOfPeers = 4, 2
	t := measure.Trial{Found: &judge.Verdict{Case: found.Case}, Typical: measure.TypicalInputs(h.problem, h.Seed, h.Budget/30), Review: h.review}
	h.TypicalBytes = 0
	for _, input := range t.Typical {
		h.TypicalBytes += len(input.Text) / len(t.Typical)
	}

	own := t
	caps := limit.Full(h.Caps)
	rounds := leastRounds
	if h.ReachedCap() {
		own.Found = nil
		rounds = 1
		found.Score = int64(caps.Time)
	} else if costOf(found) > h.Budget/15 {
		rounds--
	}
	h.Timing, err = own.Time(ctx, h.solver, caps, rounds, h.Budget/10)
	if err != nil || !h.IsSlow() {
		return err
	}

	// A peer that is far slower than the solver shows nothing, and may be a brute force.
	caps.Time = min(caps.Time, costOf(found))
	peers := xslices.Without(h.Options.Peers, func(peer run.Solver) bool { return peer.Name == h.solver.Name })
	deadline := proc.Awake() + h.Budget/10
	for i := 0; i < len(peers) && err == nil && (i == 0 || proc.Awake() < deadline); i++ {
		var timing record.Timing
		t.Review = h.reviewOfPeer(peers[i])
		timing, err = t.Time(ctx, peers[i], caps, leastOfPeers, h.Budget/20/time.Duration(len(peers)))
		if timing.Ns > 0 {
			h.Slowest.Peers = append(h.Slowest.Peers, timing)
		}
	}
	return err
}

// review lets a second breach of the caps pass, since the first is already the finding.
func (h *solverSearch) review(ctx context.Context, input *judge.Verdict, outcome run.Outcome) error {
	if h.ReachedCap() && h.watch.ranOut(outcome) {
		return nil
	}
	return h.watch.review(ctx, input, outcome)
}

// reviewOfPeer notes a crash, but passes no verdict on a solver that is not the one under test.
func (h *solverSearch) reviewOfPeer(peer run.Solver) func(context.Context, *judge.Verdict, run.Outcome) error {
	return func(_ context.Context, input *judge.Verdict, outcome run.Outcome) error {
		if outcome.Status == status.Crash {
			h.PeerCrashes = append(h.PeerCrashes, fmt.Sprintf("%s crashed on %s: %s", peer.Name, input.Name, outcome.Detail))
		}
		return nil
	}
}

// miniature draws a family at a size that fits a screen.
func (h *solverSearch) miniature(c *explore.Candidate) *solvers.Picture {
	const size = 15
	shape, _ := h.problem.Shape(c.Shape)
	if c.IsEdited || c.Size <= size || shape.Min > size {
		return nil
	}
	return c.AtSize(shape, size).Sketch()
}
