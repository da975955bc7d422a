package results

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/perf/benchfmt"

	"github.com/solvebench/solvebench/internal/kit/text"
)

// Read reads a record, or the output of go test -bench. Its errors name the line that is damaged.
func Read(r io.Reader) (*Record, error) {
	data, err := io.ReadAll(r)
	if err != nil {
		return nil, err
	}
	lines := text.NewReader(data)
	first, err := lines.Expect("a record")
	if err != nil {
		return nil, err
	}
	number, isRecord := strings.CutPrefix(first.Text, versionKey+": ")
	if decoded := text.Decode(data); !isRecord && !strings.Contains(decoded, "\n"+rowPrefix) {
		if record, err := readBenchmarks(decoded); err != nil || len(record.Rows) > 0 {
			return record, err
		}
		return nil, first.Errorf("not a record, and no line is a Go benchmark's")
	}
	if version, err := strconv.Atoi(number); !isRecord || err != nil || version < 1 {
		return nil, first.Errorf("not a record; want %s: %d", versionKey, Version)
	} else if version > Version {
		return nil, first.Errorf("this solvebench reads formats up to %d; use a newer one", Version)
	}
	record := &Record{Config: map[string]string{}}
	for {
		line, err := lines.Expect(strconv.Quote(endLine) + ", so the record was cut short")
		if err != nil {
			return nil, err
		}
		if line.Text == endLine {
			return record, lines.End("the end of the record")
		}
		whole, err := unfold(line, lines)
		if err != nil {
			return nil, err
		}
		if err := record.readLine(whole); err != nil {
			return nil, line.Errorf("%v", err)
		}
	}
}

var configLine = regexp.MustCompile(`^([a-z][^\s:]*):\s*(.*)$`)

func (r *Record) readLine(line string) error {
	if data, ok := strings.CutPrefix(line, rowPrefix); ok {
		if err := appendJSON(&r.Rows, data); err != nil {
			return err
		}
		row := &r.Rows[len(r.Rows)-1]
		// Early records of format 1 say so in words alone.
		row.Unverified = row.Unverified || strings.HasPrefix(row.Detail, "unverified: ")
		return validate(*row)
	}
	if data, ok := strings.CutPrefix(line, inputPrefix); ok {
		return appendJSON(&r.Inputs, data)
	}
	if data, ok := strings.CutPrefix(line, failurePrefix); ok {
		return appendJSON(&r.Failures, data)
	}
	if data, ok := strings.CutPrefix(line, unmeasuredPrefix); ok {
		return appendJSON(&r.Unmeasured, data)
	}
	if match := configLine.FindStringSubmatch(line); match != nil {
		if n, err := strconv.ParseFloat(match[2], 64); match[1] == "threshold" && (err != nil || !(n > 0 && n < mostFigure)) {
			return errors.New("want a positive threshold")
		}
		r.Config[match[1]] = match[2]
		return nil
	}
	result, err := parseBenchmark(line)
	if err != nil {
		return err
	}
	if len(r.Rows) == 0 || result.Name.String() != benchmarkName(r.Rows[len(r.Rows)-1]) {
		return errors.New("a sample that does not follow its row")
	}
	sample, err := sampleOf(result)
	row := &r.Rows[len(r.Rows)-1]
	row.Samples = append(row.Samples, sample)
	return err
}

// The figures of a record lie between these, so that their ratios are finite.
const leastFigure, mostFigure = 1e-9, 1e18

func sampleOf(result *benchfmt.Result) (Sample, error) {
	for _, value := range result.Values {
		if value.OrigUnit == "ns/op" && value.OrigValue > leastFigure && value.OrigValue < mostFigure {
			return Sample{Calls: result.Iters, NsPerOp: value.OrigValue}, nil
		}
	}
	return Sample{}, errors.New("want a positive time in ns/op")
}

func validate(row Row) error {
	if row.Problem == "" || row.Solver == "" || row.Status == "" {
		return errors.New("a row needs a problem, a solver and a status")
	}
	figures := []float64{row.Bytes, row.Allocs, row.SetUpNs, row.StartupNs, float64(row.Size), float64(row.Pool), float64(row.Cases), float64(row.Passed)}
	if slices.Min(figures) < 0 || slices.Max(figures) >= mostFigure {
		return errors.New("a figure is negative or too large")
	}
	return nil
}

func appendJSON[T Row | Input | Failure | Function](values *[]T, data string) error {
	var value T
	if err := json.Unmarshal([]byte(data), &value); err != nil {
		return fmt.Errorf("damaged JSON: %w", err)
	}
	*values = append(*values, value)
	return nil
}

func parseBenchmark(line string) (*benchfmt.Result, error) {
	if reader := benchfmt.NewReader(strings.NewReader(line), ""); reader.Scan() {
		switch parsed := reader.Result().(type) {
		case *benchfmt.Result:
			return parsed, nil
		case *benchfmt.SyntaxError:
			return nil, errors.New(parsed.Msg)
		}
	}
	return nil, errors.New("want a benchmark, a row or a key: value line")
}
