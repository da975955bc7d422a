package check

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/judge"
	"github.com/solvebench/solvebench/internal/kit/files"
	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/status"
)

func failureFolder(p *problem.Problem, opts Options) string {
	return filepath.Join(opts.Out, "failures", p.Name)
}

// savedFailures returns the saved cases that lie in the range.
func savedFailures(p *problem.Problem, opts Options, isWide bool) ([]problem.Case, error) {
	if p.Editable {
		return savedAndStillValid(p, opts)
	}

	cases, _, err := p.Load(failureFolder(p, opts))
	for i := range cases {
		cases[i].Raw = nil // it was saved in another form, or checked out with other line ends
	}

	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return slices.DeleteFunc(cases, func(c problem.Case) bool { return !isWide && !c.InJudge() }), err
}

// savedAndStillValid is for a problem that its user edits: a saved input may have become
// invalid since, and the reference may have been fixed.
func savedAndStillValid(p *problem.Problem, opts Options) (cases []problem.Case, err error) {
	entries, _ := os.ReadDir(failureFolder(p, opts)) // no folder is no failure
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != ".in" {
			continue
		}
		loaded, _, err := p.Load(filepath.Join(failureFolder(p, opts), entry.Name()))
		if err != nil || len(loaded) != 1 {
			continue
		}

		c := loaded[0]
		c.Raw = nil
		if len(p.References) > 0 {
			c.Want = problem.Expected{}
		}

		// A repair may have come since, and then only what it makes of the input is sure to be valid.
		if p.ReadStrictly != nil {
			repaired, err := p.ReadStrictly(c.Text)
			if err != nil {
				continue
			} else if !bytes.Equal(repaired.Text(), c.Text) {
				c = problem.NewCase(c.Name, repaired)
			}
		}
		cases = append(cases, c)
	}
	return cases, nil
}

// keep saves a failed trial, and tells its failure where it is and how to replay it.
func (c *solverCheck) keep(f *trial, failure record.Failure) *record.Failure {
	if paths, err := c.save(f); err != nil {
		failure.Notes = append(failure.Notes, "The input could not be saved: "+err.Error())
	} else {
		failure.File = paths[len(paths)-1]
		failure.Replay = c.replayCommand(f, paths)
	}
	return &failure
}

// save writes the case under its hash and returns the inputs in the order of replay.
// Earlier calls get names that sort before it. One side of a dispute is no answer to keep.
func (c *solverCheck) save(f *trial) (paths []string, err error) {
	const mostEarlier = 99
	stem := filepath.Join(failureFolder(c.problem, c.opts), f.Hash())
	if f.Status == status.Unstable && f.Rule != judge.Repeats && len(f.earlier) <= mostEarlier {
		for i, input := range f.earlier {
			paths = append(paths, fmt.Sprintf("%s.before-%02d.in", stem, i+1))
			err = errors.Join(err, files.Write(paths[i], input))
		}
	}

	if f.Want.Known && f.Status != status.Disputed && !f.IsValue() {
		err = errors.Join(err, files.Write(stem+".ans", []byte(strings.TrimSuffix(f.Want.Text, "\n")+"\n")))
	}
	return append(paths, stem+".in"), errors.Join(err, files.Write(stem+".in", f.Text))
}

func (c *solverCheck) replayCommand(f *trial, paths []string) string {
	flags := c.solver.Flags()
	if f.Rival != nil {
		flags = append(flags, f.Rival.Flags()...)
	}
	if c.opts.Jobs == 1 {
		flags = append(flags, "--jobs", "1")
	}
	return c.opts.Replay("check", c.problem, flags, paths...)
}

// Replay returns the command line that runs saved inputs under the same caps, or "" if there is none.
func (o Options) Replay(command string, p *problem.Problem, flags []string, paths ...string) string {
	if o.Command == nil {
		return ""
	}

	words := slices.Concat(o.Command, []string{command}, p.Arguments(), flags)
	if p.Form != "" {
		words = append(words, "--form", p.Form)
	}
	if o.Caps.Time > 0 {
		words = append(words, "--timeout", o.Caps.Time.String())
	}
	if limit.Full(o.Caps).Memory != limit.DefaultMemory {
		words = append(words, "--memory", exactSize(o.Caps.Memory))
	}

	if o.Out != DefaultOut {
		words = append(words, "--out", o.Out)
	}

	for _, path := range paths {
		words = append(words, "--input", path)
	}
	return safe.Command(words...)
}

// exactSize writes a size for --memory, in a large unit if that loses nothing.
func exactSize(size uint64) string {
	if size%(1<<20) == 0 {
		return fmt.Sprint(size>>20, "MiB")
	}
	return fmt.Sprint(size)
}
