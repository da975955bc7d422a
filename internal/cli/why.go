package cli

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"time"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/gate/why"
	"github.com/solvebench/solvebench/internal/kit/files"
	waits "github.com/solvebench/solvebench/internal/kit/progress"
	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/measure"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/results"
)

// An explainer profiles the first few rows that are slower, each of which takes some seconds.
type explainer struct {
	ctx  context.Context
	gate *analysis.Gate
	out  string
	left int
}

func (e *explainer) explain(base, now *results.Row, sources [2]revision.Source, profile measure.Profiling) {
	change := e.gate.Changes([]*results.Row{base, now})[0]
	if change.Verdict != analysis.Slower || !change.Weighed() || e.left == 0 {
		return
	}
	e.left--
	defer waits.Waiting("the profiles of " + now.Solver)()

	found, err := e.profiled(change, sources, profile)
	if err != nil {
		found = &results.Profiled{Trouble: err.Error()}
	}
	now.Profiled = found
}

func (e *explainer) profiled(c analysis.Change, sources [2]revision.Source, profile measure.Profiling) (*results.Profiled, error) {
	before, after, err := profile(e.ctx)
	if err != nil {
		return nil, err
	}

	sum := sha256.Sum256(fmt.Append(nil, c.New.Problem, c.New.Input, c.New.Solver))
	stem := filepath.Join(e.out, "runs", fmt.Sprintf("%s-%x", time.Now().UTC().Format("20060102-150405"), sum[:3]))
	paths, sides := [2]string{stem + "-base.pprof", stem + "-new.pprof"}, [2]why.Side{{Source: sources[0], NsPerOp: c.BaseNs}, {Source: sources[1], NsPerOp: c.NewNs}}

	for i, runs := range [2][][]byte{before, after} {
		var data bytes.Buffer
		sides[i].Profile, err = why.Merged(runs)
		if err == nil {
			err = sides[i].Profile.Write(&data)
		}
		if err == nil {
			err = files.Write(paths[i], data.Bytes())
		}
		if err != nil {
			return nil, err
		}
	}

	gains := why.Gains(sides[0], sides[1])
	for i := range gains {
		gains[i].File = run.Nearby(gains[i].File)
	}
	return &results.Profiled{Why: gains, Command: safe.Command("go", "tool", "pprof", "-diff_base", paths[0], paths[1])}, nil
}
