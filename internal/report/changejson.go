package report

import (
	"cmp"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/record"
)

type changeRow struct {
	Problem string           `json:"problem"`
	Input   string           `json:"input"`
	Solver  string           `json:"solver"`
	Verdict analysis.Verdict `json:"verdict"`
	jsonInterval
	// Beside names the solver that a new one's ratio is to.
	Beside     string   `json:"beside,omitempty"`
	Detectable *float64 `json:"detectable_percent,omitempty"`
	Note       string   `json:"note,omitempty"`
	// Reason says why the verdict is same.
	Reason  string   `json:"reason,omitempty"`
	Pool    *float64 `json:"pool"`
	Repeats bool     `json:"repeats,omitempty"`
	Edited  bool     `json:"edited,omitempty"`
	// Why and Profiles are set on a slower row that was profiled.
	Why      *[]record.Gain `json:"why,omitempty"`
	Profiles string         `json:"profiles,omitempty"`
	// Allocators is set on a row whose allocations rose, and that was profiled.
	Allocators []record.Function `json:"new_allocations,omitempty"`
	// Unchanged says why the solver was not timed.
	Unchanged string    `json:"unchanged,omitempty"`
	Base      *sideJSON `json:"base"`
	New       *sideJSON `json:"new"`
}

type sideJSON struct {
	Status  string   `json:"status"`
	NsPerOp *float64 `json:"ns_per_op"`
	Bytes   float64  `json:"bytes_per_op"`
	Allocs  float64  `json:"allocs_per_op"`
	Rounds  int      `json:"rounds"`
}

func sideOf(row *record.Row, ns float64) *sideJSON {
	if row == nil {
		return nil
	}
	return &sideJSON{row.Status, known(ns), row.Bytes, row.Allocs, len(row.Samples)}
}

func changeRows(rec *record.Record) (out []changeRow) {
	gate := analysis.GateOf(rec)
	for _, c := range gate.All(rec) {
		row := changeRow{
			Problem: c.Row().Problem, Input: c.Row().Input, Solver: c.Row().Solver, Verdict: c.Verdict, jsonInterval: intervalOf(c.Interval),
			Note: joinNotes(changeNote(c), uncertainty(gate, c)), Pool: cmp.Or(poolFigure(c.New), poolFigure(c.Base)),
			Base: sideOf(c.Base, c.BaseNs), New: sideOf(c.New, c.NewNs),
			Repeats: repeats(c.New) || repeats(c.Base), Unchanged: c.Row().Unchanged,
		}

		row.Edited, row.Allocators = c.Row().Edited, c.Row().Allocators
		if profiled := c.Row().Profiled; profiled != nil {
			row.Why = new(list(profiled.Why))
			row.Profiles = profiled.Command
		}
		if c.Beside != nil {
			row.Beside = c.Beside.Solver
		}
		if c.Weighed() {
			row.Detectable = known(gate.Detectable(c))
		}
		if c.Verdict == analysis.Same {
			row.Reason = cmp.Or(c.Note, "the interval lies within the threshold")
		}
		out = append(out, row)
	}
	return out
}
