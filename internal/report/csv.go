package report

import (
	"encoding/csv"
	"io"
	"strconv"

	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
)

// CSV writes a record's rows under the names that its JSON gives them. A figure that was
// not measured is empty.
func CSV(w io.Writer, rec *record.Record) error {
	var lines [][]string
	add := func(texts []string, figures ...*float64) {
		texts = xslices.Map(texts, safe.Cell)
		for _, figure := range figures {
			texts = append(texts, "")
			if figure != nil {
				texts[len(texts)-1] = strconv.FormatFloat(*figure, 'f', -1, 64)
			}
		}
		lines = append(lines, texts)
	}

	switch record.KindOf(rec) {
	case record.RegressKind:
		add([]string{"problem", "input", "solver", "verdict", "note", "ratio", "low", "high", "base_ns_per_op", "new_ns_per_op", "pool", "repeats"})
		for _, r := range changeRows(rec) {
			add([]string{r.Problem, r.Input, r.Solver, string(r.Verdict), r.Note}, r.Ratio,
				r.Low, r.High, r.Base.ns(), r.New.ns(), r.Pool, repeatsFigure(r.Pool, r.Repeats))
		}
	case record.CheckKind:
		add([]string{"problem", "input", "solver", "status", "cases", "passed"})
		for _, r := range rec.Rows {
			add([]string{r.Problem, r.Input, r.Solver, r.Status}, new(float64(r.Cases)), new(float64(r.Passed)))
		}
	default:
		add([]string{"problem", "input", "solver", "status", "detail", "hash", "shape", "clock", "includes",
			"size", "rank", "ns_per_op", "ratio", "low", "high", "rounds", "bytes_per_op", "allocs_per_op", "peak_bytes", "setup_ns", "startup_ns", "pool", "repeats"})
		for _, r := range rankedRows(rec) {
			var bytes, allocs *float64
			if r.Rank > 0 && record.InProcess(r.Row) {
				bytes, allocs = &r.Bytes, &r.Allocs
			}
			add([]string{r.Problem, r.Input, r.Solver, r.Status, r.Detail, r.Hash, r.Shape, r.Clock, r.Includes},
				known(float64(r.Size)), known(float64(r.Rank)), r.NsPerOp, r.Ratio, r.Low, r.High, new(float64(r.Rounds)),
				bytes, allocs, known(float64(r.Peak)), known(r.SetUpNs), known(r.StartupNs), r.Pool, repeatsFigure(r.Pool, r.Repeats))
		}
	}
	return csv.NewWriter(w).WriteAll(lines)
}

func repeatsFigure(pool *float64, repeats bool) *float64 {
	switch {
	case pool == nil:
		return nil
	case repeats:
		return new(1.0)
	}
	return new(0.0)
}

func (s *sideJSON) ns() *float64 {
	if s == nil {
		return nil
	}
	return s.NsPerOp
}
