package results

import (
	"bufio"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/perf/benchfmt"

	"github.com/solvebench/solvebench/internal/benchname"
)

var failedSolver = regexp.MustCompile(`--- FAIL: Benchmark(\S*/solver=\S+)`)

// readBenchmarks reads the output of go test -bench, as a record of the kind "bench".
func readBenchmarks(output string) (*Record, error) {
	record, places := &Record{Config: map[string]string{"kind": "bench"}}, map[[3]string]int{}
	reader := benchfmt.NewReader(strings.NewReader(output), "")
	for reader.Scan() {
		_, line := reader.Result().Pos()
		switch result := reader.Result().(type) {
		case *benchfmt.SyntaxError:
			return nil, fmt.Errorf("line %d: a damaged benchmark: %s", line, result.Msg)
		case *benchfmt.Result:
			sample, err := sampleOf(result)
			if err != nil {
				return nil, fmt.Errorf("line %d: %w", line, err)
			}
			problem, input, solver := benchname.Split(result.Name.String())
			key := [3]string{cmp.Or(problem, result.GetConfig("pkg"), "benchmarks"), input, solver}
			if _, seen := places[key]; !seen {
				places[key] = len(record.Rows)
				record.Rows = append(record.Rows, Row{Problem: key[0], Input: input, Solver: solver, Status: "ok"})
			}
			record.Rows[places[key]].add(result, sample)
			for _, name := range []string{"goos", "goarch", "cpu"} {
				if value := result.GetConfig(name); value != "" {
					record.Config[name] = value
				}
			}
		}
	}
	for _, match := range failedSolver.FindAllStringSubmatch(output, -1) {
		problem, input, solver := benchname.Split(match[1])
		record.Rows = append(record.Rows, Row{Problem: cmp.Or(problem, "benchmarks"), Input: input, Solver: solver, Status: "crash", Detail: "it failed under go test"})
	}
	if reader.Err() != nil {
		return nil, fmt.Errorf("line %d: too long for a Go benchmark's", 1+slices.IndexFunc(strings.Split(output, "\n"), func(line string) bool {
			return len(line) >= bufio.MaxScanTokenSize-1
		}))
	}
	return record, nil
}

func (row *Row) add(result *benchfmt.Result, sample Sample) {
	row.Samples = append(row.Samples, sample)
	figure := func(unit string) (float64, bool) {
		for _, value := range result.Values {
			if value.Unit == unit || value.OrigUnit == unit {
				n := cmp.Or(value.OrigValue, value.Value)
				return n, n >= 0 && n < mostFigure
			}
		}
		return 0, false
	}
	if bytes, ok := figure("B/op"); ok {
		row.Bytes, row.Includes = bytes, "solve"
	}
	if allocs, ok := figure("allocs/op"); ok {
		row.Allocs = allocs
	}
	if ns, ok := figure("setup-ns"); ok {
		row.SetUpNs = ns
	}
}
