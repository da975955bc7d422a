package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/record"
)

// InputTitle names the input of some rows, and says how many like it they were timed on.
func InputTitle(rec *record.Record, input []*record.Row) string {
	if input[0].Stalled {
		return input[0].Input + ": checked only, not ranked"
	}
	if pools := poolsOf(rec, input); pools != "" {
		return input[0].Input + ": " + pools
	}
	return cmp.Or(input[0].Input, topLevel)
}

func poolsOf(rec *record.Record, rows []*record.Row) string {
	var pools []int
	for _, row := range rows {
		if hasPool(rec, row) {
			pools = append(pools, record.PoolOf(row))
		}
	}

	if len(pools) == 0 {
		return ""
	}

	order := " inputs in turn"
	if slices.ContainsFunc(rows, repeats) {
		order = " inputs, each repeated"
	}

	switch least, most := slices.Min(pools), slices.Max(pools); {
	case most == 1:
		return "1 input, repeated"
	case least < most:
		return whole(least) + " to " + whole(most) + order
	default:
		return whole(most) + order
	}
}

// hasPool is false for another project's benchmark, whose loop may do anything.
func hasPool(rec *record.Record, row *record.Row) bool {
	return analysis.Timed(row) && (row.Pool > 0 || record.KindOf(rec) != record.BenchKind && row.Includes != record.OwnLoop)
}

func repeats(row *record.Row) bool { return analysis.Timed(row) && row.Repeats }

// repeatNotes returns what a record has to say, once, of its repeated inputs.
func repeatNotes(rec *record.Record) (notes []string) {
	var file, single, each bool
	for _, row := range rec.Rows {
		alone := hasPool(rec, &row) && row.Pool <= 1
		file = file || alone && row.Shape == "" && record.KindOf(rec) != record.BenchKind
		single = single || alone
		each = each || repeats(&row)
	}

	if each {
		who := "A program that is timed through {n}"
		if isRegression(rec) {
			who = "The base"
		}
		notes = append(notes, who+" cannot take inputs in turn, so the solvers beside it repeat each input too.")
	}
	if file {
		notes = append(notes, "A single file can only be repeated.")
	}

	if single || each {
		notes = append(notes, "Where an input was repeated, the processor has learnt it: fresh ones may take longer and rank differently.")
		return []string{strings.Join(notes, " ")}
	}
	return nil
}

// poolFigure is the pool for JSON and CSV, where a row with no time has none.
func poolFigure(row *record.Row) *float64 {
	if !analysis.Timed(row) {
		return nil
	}
	return new(float64(record.PoolOf(row)))
}
