package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/report/block"
	"github.com/solvebench/solvebench/internal/testenv/builtin"
	"github.com/solvebench/solvebench/solvers"
)

// FuzzRead gives each input to every reader, as a user who names the wrong problem does.
func FuzzRead(f *testing.F) {
	problems := builtin.Problems(f)
	for _, seed := range readerSeeds(f, problems) {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, p := range problems {
			instance, err := p.Read(data)
			if err != nil {
				wantClearError(t, p, err.Error())
				continue
			}
			wantReadBack(t, p, instance)
			if isCheap(p, instance.Text()) {
				wantSolvedAndDrawn(t, p, instance)
			}
		}
	})
}

func readerSeeds(f *testing.F, problems problem.List) (seeds []string) {
	paths, err := filepath.Glob(filepath.Join("testdata", "cases", "*", "*.in"))
	if err != nil || len(paths) == 0 {
		f.Fatalf("no cases: %v", err)
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		seeds = append(seeds, string(data))
	}
	for _, p := range problems.Wholes() {
		for _, sample := range p.Samples {
			seeds = append(seeds, sample.Input)
		}
	}
	// Mutation alone seldom arrives at another encoding.
	return append(seeds, inUTF16(binary.LittleEndian, strings.ReplaceAll(seeds[0], "\n", "\r\n")))
}

// namesCause matches a cause at a quoted line, or one that lies in no single line.
var namesCause = regexp.MustCompile(`^(line \d+: \w.*: ".+"…?|the input is empty; want .+|no cave is named .+)$`)

func wantClearError(t *testing.T, p *problem.Problem, message string) {
	// Room for three quotations whose every character is escaped.
	const mostBytes = 2000
	if len(message) > mostBytes || safe.Line(message) != message || !namesCause.MatchString(message) {
		t.Errorf("%s: want one printable line with a cause, got %q", p.Name, message)
	}
}

func wantReadBack(t *testing.T, p *problem.Problem, instance problem.Instance) {
	written := instance.Text()
	again, err := p.Read(written)
	if err != nil || !again.Equal(instance) || !bytes.Equal(again.Text(), written) {
		t.Errorf("%s does not read back what it wrote (error: %v):\n%s", p.Name, err, written)
	}
}

// isCheap reports whether an input can be solved with no cap. A few bytes can ask for
// millions of steps, or for a search that is exponential in the caves.
func isCheap(p *problem.Problem, written []byte) bool {
	const mostBytes, mostPassages, mostSteps = 400, 26, 300
	switch {
	case len(written) > mostBytes:
		return false
	case strings.HasPrefix(p.Name, "caves"):
		return bytes.Count(written, []byte("\n")) <= mostPassages
	case p.Name == "cowtravel":
		var rows, cols, steps int
		_, err := fmt.Sscan(string(written), &rows, &cols, &steps)
		return err == nil && steps <= mostSteps
	}
	return true
}

func wantSolvedAndDrawn(t *testing.T, p *problem.Problem, instance problem.Instance) {
	answer, err := instance.Solve(p.SolverIndex(instance.Default()))
	if !errors.Is(err, solvers.ErrDeclined) && (err != nil || answer.String() == "") {
		t.Errorf("%s: %s gives no answer (error: %v)", p.Name, instance.Default(), err)
	}
	if picture := instance.Draw(); picture != nil && block.Drawing(*picture) == "" {
		t.Errorf("%s: the drawing is empty", p.Name)
	}
}
