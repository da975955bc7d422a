package results

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/perf/benchfmt"

	"github.com/solvebench/solvebench/internal/record"
)

// The lines that the benchmark format leaves to us.
const (
	versionKey       = "solvebench-format"
	rowPrefix        = "# row "
	inputPrefix      = "# input "
	failurePrefix    = "# failure "
	unmeasuredPrefix = "# unmeasured "
	endLine          = "# end"
)

// poolUnit is the unit of the metric that holds [Row.Pool].
const poolUnit = "pool"

// machineKeys are the only keys above the rows. Benchstat compares no two rows that have
// different keys above them, so the date, the commit and the like come last.
var machineKeys = []string{"goos", "goarch", "cpu"}

// Write writes the record.
func (r *Record) Write(w io.Writer) error {
	var out bytes.Buffer
	fmt.Fprintf(&out, "%s: %d\n", versionKey, Version)
	r.writeConfig(&out, true)
	out.WriteString("\n")
	for _, failure := range r.Failures {
		if err := writeComment(&out, failurePrefix, failure); err != nil {
			return err
		}
	}
	benchmarks := benchfmt.NewWriter(&out)
	for _, row := range r.Rows {
		if err := writeComment(&out, rowPrefix, row); err != nil {
			return err
		}
		for _, sample := range row.Samples {
			if err := benchmarks.Write(resultOf(row, sample)); err != nil {
				return err
			}
		}
	}
	for _, input := range r.Inputs {
		if err := writeComment(&out, inputPrefix, input); err != nil {
			return err
		}
	}
	for _, function := range r.Unmeasured {
		if err := writeComment(&out, unmeasuredPrefix, function); err != nil {
			return err
		}
	}
	r.writeConfig(&out, false)
	out.WriteString(endLine + "\n")
	_, err := out.WriteTo(w)
	return err
}

func (r *Record) writeConfig(out *bytes.Buffer, ofMachine bool) {
	for _, key := range slices.Sorted(maps.Keys(r.Config)) {
		if slices.Contains(machineKeys, key) == ofMachine {
			// Spaces stay as they are, since they may be inside a quoted flag.
			words := strings.FieldsFunc(strings.TrimSpace(r.Config[key]), func(r rune) bool { return r != ' ' && unicode.IsSpace(r) })
			fmt.Fprintf(out, "%s: %s\n", key, strings.Join(words, " "))
		}
	}
}

func writeComment[T Row | Input | Failure | Function](out *bytes.Buffer, prefix string, value T) error {
	data, err := json.Marshal(value)
	if err == nil {
		writeFolded(out, prefix+string(data))
	}
	return err
}

func benchmarkName(row Row) string {
	return "Solve/" + record.BenchmarkName(row.Problem, row.Input, row.Solver, row.Build)
}

func resultOf(row Row, sample Sample) *benchfmt.Result {
	values := []benchfmt.Value{{Value: sample.NsPerOp, Unit: "ns/op"}}
	if strings.HasSuffix(row.Includes, "solve") || row.Includes == "benchmark" {
		values = append(values, benchfmt.Value{Value: row.Bytes, Unit: "B/op"}, benchfmt.Value{Value: row.Allocs, Unit: "allocs/op"})
	}
	if row.Pool > 0 {
		values = append(values, benchfmt.Value{Value: float64(row.Pool), Unit: poolUnit})
	}
	return &benchfmt.Result{Name: benchfmt.Name(benchmarkName(row)), Iters: sample.Calls, Values: values}
}
