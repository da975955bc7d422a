package gate

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/solvebench/solvebench/internal/kit/files"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
)

// A study's file is in Go's benchmark format, with a line for each run.
const (
	header     = "solvebench-selftest: 1"
	lineFormat = "BenchmarkSelftest/slowdown=%v/threshold=%v/budget=%v/busy=%v/shifted=%v/method=%v 1 %v seen %v false-alarms %v rows %v inconclusive %v ms"
)

// A Study is the runs so far.
type Study struct {
	path string
	Runs []Trial
}

// OpenStudy reads a study, or begins one if the file does not exist.
func OpenStudy(path string) (*Study, error) {
	study := &Study{path: path}
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return study, nil
	} else if err != nil {
		return nil, err
	}

	lines := text.NewReader(data)
	if first, ok := lines.Next(); ok && first.Text != header {
		return nil, fmt.Errorf("%s: %w", path, first.Errorf("want %s", header))
	}

	for line, ok := lines.Next(); ok; line, ok = lines.Next() {
		var r Trial
		var budget float64
		var seen, falseAlarm, ms int
		if _, err := fmt.Sscanf(line.Text, lineFormat, &r.Slowdown, &r.Threshold, &budget, &r.Busy, &r.Shifted, &r.Method,
			&seen, &falseAlarm, &r.Rows, &r.Inconclusive, &ms); err != nil {
			return nil, fmt.Errorf("%s: %w", path, line.Errorf("not a run of the self-test (%v)", err))
		}
		r.Budget = time.Duration(budget * 1e9).Round(time.Microsecond)
		r.Took = time.Duration(ms) * time.Millisecond
		r.Seen, r.FalseAlarm = seen > 0, falseAlarm > 0
		study.Runs = append(study.Runs, r)
	}
	return study, nil
}

// Add appends a run and saves the study.
func (s *Study) Add(r Trial) error {
	s.Runs = append(s.Runs, r)
	out := bytes.NewBufferString(header + "\n")
	for _, r := range s.Runs {
		fmt.Fprintf(out, lineFormat+"\n", r.Slowdown, r.Threshold, r.Budget.Seconds(), r.Busy, r.Shifted, r.Method,
			oneIf(r.Seen), oneIf(r.FalseAlarm), r.Rows, r.Inconclusive, r.Took.Milliseconds())
	}
	return files.Write(s.path, out.Bytes())
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// Total sums the runs of one setting.
func (s *Study) Total(setting Setting) record.Selftest {
	t := record.Selftest{Method: setting.Method, Slowdown: setting.Slowdown, Threshold: setting.Threshold, Budget: setting.Budget.Seconds()}
	for _, r := range s.Runs {
		if r.Setting == setting {
			t.Runs++
			t.Busy += oneIf(r.Busy)
			t.Shifted += oneIf(r.Shifted)
			t.Seen += oneIf(r.Seen)
			t.FalseAlarms += oneIf(r.FalseAlarm)
			t.Rows += r.Rows
			t.Inconclusive += r.Inconclusive
			t.Seconds += r.Took.Seconds()
		}
	}
	return t
}

// Totals sums every setting of the study.
func (s *Study) Totals() (totals []record.Selftest) {
	for _, runs := range xslices.GroupBy(s.Runs, func(r Trial) Setting { return r.Setting }) {
		totals = append(totals, s.Total(runs[0].Setting))
	}
	return totals
}
