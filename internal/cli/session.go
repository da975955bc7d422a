package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/gopkg"
	"github.com/solvebench/solvebench/internal/job"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report"
)

// A session is a command's work on one target.
type session struct {
	target
	cmd    *cobra.Command
	bar    *progressBar
	result record.Result
	// terminal is nil under --json.
	terminal             *report.Terminal
	showsAll, isDiffNext bool
}

// do runs the job of a command whose work is all its host's.
func (a app) do(cmd *cobra.Command, args []string, f *flags) error {
	return a.each(cmd, args, f, func(s *session) error { return s.host.Do(cmd.Context(), s.Job, s.tell) })
}

// each does the work on each target that the arguments name, and shows what it found.
func (a app) each(cmd *cobra.Command, args []string, f *flags, work func(*session) error) error {
	targets, err := a.targets(cmd, args, f)
	if err != nil {
		return err
	}
	return a.show(cmd, f, targets, work)
}

// show ends with a finding if any target has one, and else with the worst status.
func (a app) show(cmd *cobra.Command, f *flags, targets []target, work func(*session) error) (err error) {
	var terminal *report.Terminal
	if !f.json {
		terminal = &report.Terminal{Out: cmd.OutOrStdout()}
	}

	var documents []report.Document
	var statuses []int
	for _, t := range targets {
		s := &session{target: t, cmd: cmd, bar: newProgress(), terminal: terminal, showsAll: f.showsAll || f.json, isDiffNext: a.isDiffNext}
		d, err := s.run(work)
		if d != nil {
			documents = append(documents, *d)
		}
		if d != nil && a.shown != nil {
			a.shown(*d)
		}
		if cmd.Context().Err() != nil {
			break
		}
		statuses = append(statuses, Status(err))
	}

	if f.json && len(documents) > 0 {
		err = report.JSON(cmd.OutOrStdout(), documents...)
	}

	err = cmp.Or(err, errOf(statuses))
	if err == nil && len(documents) == 0 {
		return fmt.Errorf("none of these packages has a suite named %s", text.List(targets[0].Names, "or"))
	}
	return err
}

// errOf ends a command of several parts, each of which has printed its own error.
func errOf(statuses []int) error {
	switch {
	case slices.Contains(statuses, exitFinding):
		return record.ErrFinding
	case slices.Contains(statuses, exitUnable):
		return errTold
	}
	return nil
}

// run returns no document if there is nothing to show.
func (s *session) run(work func(*session) error) (*report.Document, error) {
	ctx := s.cmd.Context()
	remove, err := s.open(ctx)
	defer remove()
	if err == nil {
		err = work(s)
	}
	s.bar.clear()

	r := &s.result
	r.IsPartial, r.ShowsAll = false, s.showsAll
	r.Interrupted = ctx.Err() != nil
	hasNothing := r.Kind == "" || r.Interrupted && r.Record != nil && len(r.Record.Rows) == 0
	if hasNothing || err != nil && !r.Interrupted {
		return nil, err
	}

	// What cannot be saved is still shown.
	saveErr := s.save()
	d := report.Of(*r)
	if s.terminal != nil {
		saveErr = errors.Join(saveErr, s.terminal.Print(d))
	}
	return &d, cmp.Or(saveErr, d.Err)
}

func (s *session) tell(e job.Event) {
	switch {
	case e.Waited > 0:
		tellOfWait(e.Doing, e.Waited)
	case e.Doing != "":
		s.bar.show(e.Doing, e.Done)
	case e.Warning != "":
		s.warn("%s", e.Warning)
	case e.Learnt != nil:
		s.warn("%s", report.Learnt(*e.Learnt))
	case e.Found != nil:
		s.add(*e.Found)
	}
}

func (s *session) warn(format string, args ...any) {
	s.bar.clear()
	warn(format, args...)
}

// add prints each table when it is ready.
func (s *session) add(found record.Result) {
	for _, checked := range found.Checks {
		for i := range checked.Solvers {
			s.findUnrun(&checked.Solvers[i])
		}
	}
	if len(found.Slowest) > 0 {
		defer func() { s.bar = newProgress() }() // each solver has a budget of its own
	}

	s.result.Add(found)
	if found.IsPartial && s.terminal != nil {
		s.bar.clear()
		s.terminal.Sections(report.Of(s.result))
	}
}

func (s *session) findUnrun(c *record.Coverage) {
	if c.Counters == "" {
		return
	}

	var err error
	c.Unrun, err = gopkg.Unrun(s.cmd.Context(), c.Source, c.Counters)
	if err != nil {
		c.Unrun = []string{"not known, since " + err.Error()}
	}
}

// keep takes the record of work that was done in this process, if it has made one.
func (s *session) keep(rec *record.Record, err error) error {
	if rec != nil {
		s.result = record.Result{Kind: record.KindOf(rec), Record: rec}
	}
	return err
}
