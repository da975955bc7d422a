package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/gate/history"
	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/results"
)

func (a app) history() *cobra.Command {
	var f flags
	var ref string
	var threshold float64
	cmd := &cobra.Command{
		Use:   "history [PROBLEM...|PACKAGES] --base REF",
		Short: "Find the commits at which a time changed",
		Example: `  solvebench history --base v1.2.0
  solvebench history ./... --bench Encode --base HEAD~100
  solvebench history maze --solver tiles --base HEAD~20`,
		RunE: func(cmd *cobra.Command, args []string) error {
			ctx := cmd.Context()
			if ref == "" {
				return errors.New("name the commit to start from, as in --base HEAD~30")
			}
			base, err := revision.Resolve(ctx, ref)
			if err != nil {
				return err
			}
			commits, err := revision.CommitsSince(ctx, base)
			if err != nil {
				return err
			} else if len(commits) < 2 {
				return errors.New("there is no commit after the base")
			}

			clone, err := revision.CloneAt(ctx, commits[len(commits)-1].Hash)
			if err != nil {
				return err
			}
			defer clone.Remove()

			pairs := &pairing{ctx: ctx, binary: a.self.Path, clone: clone, flags: &f, bar: newProgress()}
			pairs.args = append(insideClone(args), "--threshold", fmt.Sprint(threshold), "--budget", f.budget.String(), "--memory", fmt.Sprint(f.caps.Memory))
			if f.caps.Time > 0 {
				pairs.args = append(pairs.args, "--timeout", f.caps.Time.String())
			}
			if f.bench != "" {
				pairs.args = append(pairs.args, "--bench", f.bench)
			}

			search := history.Search{Commits: commits, Regress: pairs.regress}
			rec := record.New(record.HistoryKind, commits[len(commits)-1].Hash[:12])
			rec.Rows, err = search.Run()
			pairs.bar.clear()
			if err != nil {
				return err
			} else if len(rec.Rows) == 0 && len(search.Broken) > 0 {
				return fmt.Errorf("no two of these commits build; %w", search.Broken[0])
			}

			var broken []string
			for _, b := range search.Broken {
				broken = append(broken, b.Hash[:12])
			}
			rec.Config["base"], rec.Config["threshold"], rec.Config["broken"] = base[:12], fmt.Sprint(threshold), strings.Join(broken, ", ")
			return finish(cmd, &f, rec)
		},
	}

	f.addWork(cmd, 15*time.Second, "as in regress")
	f.addBench(cmd)
	cmd.Flag("budget").Usage = "time to spend on each pair of commits"
	cmd.Flags().StringVar(&ref, "base", "", "the `revision` to start from")
	cmd.Flags().Float64Var(&threshold, "threshold", 5, "the least change that is a step, in `percent`")
	return cmd
}

// insideClone keeps a whole path from leading back to the user's tree.
func insideClone(args []string) (relative []string) {
	for _, arg := range args {
		if path, err := filepath.Rel(run.StartDir, arg); err == nil && filepath.IsAbs(arg) {
			arg = "./" + filepath.ToSlash(path)
		}
		relative = append(relative, arg)
	}
	return relative
}

// A pairing runs regress in a clone, which makes one way serve every kind of problem.
type pairing struct {
	ctx    context.Context
	binary string
	clone  revision.Clone
	args   []string
	flags  *flags
	bar    *progress
}

func (p *pairing) regress(base, now revision.Commit, only []*results.Row) (*results.Record, error) {
	p.bar.show(fmt.Sprintf("timing %.7s against %.7s", now.Hash, base.Hash), 0)
	if err := p.clone.MoveTo(p.ctx, now.Hash); err != nil {
		return nil, err
	}
	out, err := os.MkdirTemp("", "solvebench-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(out)

	solvers := p.flags.solvers
	if only != nil {
		solvers = nil
		for _, row := range only {
			solvers = append(solvers, row.Solver)
		}
	}

	args := slices.Concat([]string{"regress", "--base", base.Hash, "--profiles=0", "--json", "--out", out}, p.args)
	for _, solver := range distinct(solvers) {
		args = append(args, "--solver", `"`+strings.ReplaceAll(solver, `"`, `""`)+`"`)
	}

	cmd, stdout := exec.Command(p.binary, args...), &bytes.Buffer{}
	cmd.Dir, cmd.Env = p.clone.Dir, p.clone.Environ()
	said, err := run.Tool(p.ctx, cmd, proc.Caps{}, stdout)
	if p.ctx.Err() != nil || cmd.ProcessState == nil {
		return nil, err
	} else if !json.Valid(stdout.Bytes()) {
		return nil, troubleOf(said, base, now)
	}
	return joinedRecords(p.ctx, out)
}

// troubleOf finds the side that does not build, or that lacks what is to be timed.
func troubleOf(said string, base, now revision.Commit) error {
	said = strings.ReplaceAll(said, "solvebench: ", "")
	switch {
	case strings.Contains(said, fmt.Sprintf("the base %.12s", base.Hash)), strings.Contains(said, "nothing to compare: the base"):
		return history.Broken{Hash: base.Hash, Cause: said}
	case strings.Contains(said, "does not build"), strings.Contains(said, "_test.go:"):
		return history.Broken{Hash: now.Hash, Cause: said}
	}
	return fmt.Errorf("at %.12s: %s", now.Hash, said)
}

// joinedRecords reads the record of each package.
func joinedRecords(ctx context.Context, out string) (all *results.Record, _ error) {
	entries, err := os.ReadDir(filepath.Join(out, "runs"))
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != ".txt" {
			continue
		}

		rec, err := readRecord(ctx, filepath.Join(out, "runs", entry.Name()))
		if err != nil {
			return nil, err
		}
		if all != nil {
			rec.Rows = append(all.Rows, rec.Rows...)
		}
		all = rec
	}
	return all, err
}
