package check

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/solvebench/solvebench/internal/files"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/safe"
	"github.com/solvebench/solvebench/results"
)

// conclude turns a finding into a failure.
func (l *lane) conclude(ctx context.Context, original *finding) (results.Failure, error) {
	if hint := l.misuseHint(original); hint != "" {
		// The input is not to blame, so there is nothing to shrink or to keep.
		failure := l.describe(original, original)
		failure.Notes = []string{hint}
		return failure, nil
	}
	if l.opts.Hurried && (original.verdict == run.Timeout || original.verdict == run.Memory) {
		return l.describe(original, original), nil
	}
	final, err := l.confirmedShrink(ctx, original)
	if err == nil && final == nil {
		final, err = l.explainUnstable(ctx, original)
	} else if err == nil && final.rule == ruleRepeats {
		final.earlier = [][]byte{final.Text}
	}
	if err != nil {
		return results.Failure{}, err
	}
	failure := l.describe(original, final)
	if final.verdict == run.Unstable {
		for _, input := range final.earlier {
			failure.Earlier = append(failure.Earlier, string(input))
		}
	}
	paths, err := l.save(final)
	if err != nil {
		failure.Notes = append(failure.Notes, "The input could not be saved: "+err.Error())
		return failure, nil
	}
	failure.File, failure.Replay = paths[len(paths)-1], l.replayCommand(paths)
	if l.opts.Inputs != nil && original.Path != "" && bytes.Equal(final.Text, original.Text) && original.Path != failure.File {
		failure.Notes = append(failure.Notes, "The saved input is your own file, unshrunk; you may not want to commit it.")
	}
	return failure, nil
}

func (l *lane) describe(original, final *finding) results.Failure {
	const mostOutput = 64 << 10
	failure := results.Failure{
		Problem: l.problem.Name, Solver: l.solver.Name, Verdict: string(final.verdict), Detail: final.detail,
		Input: string(final.Text), Want: final.Want, WantFrom: final.WantFrom, Got: final.got[:min(len(final.got), mostOutput)],
		Stderr: final.stderr, FoundOn: original.Name,
	}
	if original.Path != "" {
		failure.FoundOn = original.Path
	}
	return failure
}

var missingFile = regexp.MustCompile(`(?i)no such file|FileNotFound|NoSuchFile|ENOENT`)

// misuseHint recognises a program that may be right but is called the wrong way.
func (l *lane) misuseHint(f *finding) string {
	program := l.solver.Program
	if program == nil {
		return ""
	}
	if f.verdict == run.Crash && l.coverage.Passed == 0 && program.InputName == "" && missingFile.MatchString(f.stderr) {
		return "It seems to open a file. Put {} in the command for the input's path, or name the file with --input-name."
	}
	// After a pass, stray output is a fault of this input, not the program's habit.
	if f.rule != ruleAnswer || l.coverage.Passed > 0 {
		return ""
	}
	wanted := strings.Fields(f.Want)
	if program.Pick == nil {
		if pattern, ok := run.SuggestPick(f.got, f.Want); ok {
			return "The right answer is there among labels or debug lines. To pick it out, add " + safe.Command("--answer", pattern)
		}
		if !slices.ContainsFunc(wanted, func(token string) bool { return !strings.Contains(f.got, token) }) && len(strings.Fields(f.got)) > len(wanted) {
			return "The right answer may be there among labels or debug lines. To pick it out, add --answer REGEX."
		}
	}
	if fields := strings.Fields(f.got); len(fields) > 0 && len(wanted) == len(l.problem.Parts) {
		if at := slices.Index(wanted, fields[len(fields)-1]); at >= 0 && !slices.Contains(fields, wanted[(at+1)%len(wanted)]) {
			return fmt.Sprintf("That is the answer to one part alone. If it is meant to be, check %s instead.", l.problem.Parts[at])
		}
	}
	return ""
}

func failureFolder(p *problem.Problem, opts Options) string {
	return filepath.Join(opts.Out, "failures", p.Name)
}

// savedFailures returns the saved cases that lie in the range.
func savedFailures(p *problem.Problem, opts Options) ([]problem.Case, error) {
	cases, err := p.Load(failureFolder(p, opts))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return slices.DeleteFunc(cases, func(c problem.Case) bool { return !opts.Wide && !c.Instance.InJudge(c.Want) }), err
}

// save writes the case under its hash and returns the inputs in the order of replay.
// Earlier calls get names that sort before it.
func (l *lane) save(f *finding) (paths []string, err error) {
	const mostEarlier = 99
	stem := filepath.Join(failureFolder(l.problem, l.opts), f.Hash())
	if f.verdict == run.Unstable && f.rule != ruleRepeats && len(f.earlier) <= mostEarlier {
		for i, input := range f.earlier {
			paths = append(paths, fmt.Sprintf("%s.before-%02d.in", stem, i+1))
			err = errors.Join(err, files.Write(paths[i], input))
		}
	}
	if f.Want != "" {
		err = errors.Join(err, files.Write(stem+".ans", []byte(strings.TrimRight(f.Want, "\n")+"\n")))
	}
	return append(paths, stem+".in"), errors.Join(err, files.Write(stem+".in", f.Text))
}

func (l *lane) replayCommand(paths []string) string {
	if l.opts.Command == nil {
		return ""
	}
	words := slices.Concat(l.opts.Command, []string{"check", l.problem.Name})
	if program := l.solver.Program; program == nil {
		words = append(words, "--solver", l.solver.Name)
	} else {
		words = append(words, "--exec", program.Name+"="+program.Command)
		if program.InputName != "" {
			words = append(words, "--input-name", program.InputName)
		}
		if program.Pick != nil {
			words = append(words, "--answer", run.PickSource(program.Pick))
		}
	}
	if l.opts.Caps.Time > 0 {
		words = append(words, "--timeout", l.opts.Caps.Time.String())
	}
	if l.opts.Caps.Memory != run.DefaultMemory {
		words = append(words, "--memory", strings.ReplaceAll(humanize.IBytes(l.opts.Caps.Memory), " ", ""))
	}
	if l.opts.Out != DefaultOut {
		words = append(words, "--out", l.opts.Out)
	}
	for _, path := range paths {
		words = append(words, "--input", path)
	}
	return safe.Command(words...)
}
