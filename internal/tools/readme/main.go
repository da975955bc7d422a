// Readme remakes the README's figures and its chart from the baseline record. Run it at
// the top of the repository.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/kit/files"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report"
	"github.com/solvebench/solvebench/internal/report/page"

	"github.com/solvebench/solvebench/results"
)

func main() {
	rec, readme, err := refreshed(".")
	var chart bytes.Buffer
	if err == nil {
		err = page.Chart(&chart, rec)
	}
	if err == nil {
		err = errors.Join(files.Write("README.md", []byte(readme)), files.Write(filepath.Join("docs", "baseline.svg"), chart.Bytes()))
	}
	if err != nil {
		log.Fatal(err)
	}
}

// refreshed returns the baseline, and the README with its figures.
func refreshed(root string) (rec *record.Record, readme string, err error) {
	baseline, err := os.ReadFile(filepath.Join(root, "results", "baseline.txt"))
	if err != nil {
		return nil, "", err
	}

	read, err := results.Read(bytes.NewReader(baseline))
	if err != nil {
		return nil, "", fmt.Errorf("the baseline: %w", err)
	}
	rec = (*record.Record)(read)
	if len(rec.Rows) == 0 || !report.Passes(rec) {
		return nil, "", errors.New("the baseline must be a comparison with no failure")
	}

	old, err := os.ReadFile(filepath.Join(root, "README.md"))
	readme = string(old)
	for name, write := range map[string]func(*strings.Builder, *record.Record) error{"output": firstInput, "summary": summary} {
		opening := "<!-- " + name + " -->\n"
		closing := "<!-- /" + name + " -->"
		before, rest, _ := strings.Cut(readme, opening)
		_, after, found := strings.Cut(rest, closing)
		if !found {
			return nil, "", errors.Join(err, fmt.Errorf("README.md lacks the marks of its %s", name))
		}
		var block strings.Builder
		err = errors.Join(err, write(&block, rec))
		readme = before + opening + block.String() + closing + after
	}
	return rec, readme, err
}

// firstInput writes the head of what compare prints.
func firstInput(out *strings.Builder, rec *record.Record) error {
	section := report.DocumentOf(rec, report.Brief).Sections[0]
	section.Table.Rows = section.Table.Rows[:len(record.ByInput(record.ByProblem(rec)[0])[0])]
	_, err := fmt.Fprintf(out, "```\n%s\n%s```\n", section.Title, section.Table)
	return err
}

// summary writes the fastest and the slowest solver on each problem's first input.
func summary(out *strings.Builder, rec *record.Record) error {
	t := report.Table{Header: []string{"problem", "input", "fastest", ">time", "slowest", ">ratio"}}
	for _, rows := range record.ByProblem(rec) {
		ranked := slices.DeleteFunc(analysis.Rank(record.ByInput(rows)[0], len(rows)), func(r analysis.Ranked) bool { return r.Rank == 0 })
		if len(ranked) > 0 {
			first := ranked[0]
			last := ranked[len(ranked)-1]
			time := report.Duration(first.NsPerOp)
			if first.SetUpNs > 0 {
				time += ", after " + report.Duration(first.SetUpNs) + " of set-up"
			}
			t.Add(first.Problem, first.Input, first.Solver, time, last.Solver, report.Factor(last.Ratio)+"×")
		}
	}

	method := report.DocumentOf(rec, report.Brief).Method
	defer fmt.Fprintf(out, "\n%s\n", method[len(method)-1])
	return t.Markdown(out)
}
