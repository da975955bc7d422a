// Package record starts, saves, groups and joins records, whose format is in results.
// Checking and timing write them and everything after reads nothing else, so a record
// shown later says what the run said.
package record

import (
	"cmp"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/status"
)

// The kinds of record. Each is named for the command that writes it; a bench record is
// read from the output of go test.
const (
	CompareKind = "compare"
	RegressKind = "regress"
	ScaleKind   = "scale"
	CheckKind   = "check"
	BenchKind   = "bench"
	HistoryKind = "history"
)

// The builds of a regression.
const (
	BaseBuild = "base"
	NewBuild  = "new"
)

// WholeProcess is what the time of a program includes, unless it repeats its work itself.
const WholeProcess = "process"

// OwnLoop is what the time of an ordinary Go benchmark includes: whatever it times itself.
const OwnLoop = "benchmark"

// IgnoresN is the detail of a benchmark whose time would mean nothing.
const IgnoresN = "it does its work once, whatever b.N is; put that in a for b.Loop()"

// The values of the key cut-short, which says why a run ended early.
const (
	Interrupted = "interrupted"
	FailedFast  = "fail-fast"
)

// StatusOf returns the status of a row.
func StatusOf(row *Row) status.Status { return status.Status(row.Status) }

// KindOf returns the kind of a record.
func KindOf(rec *Record) string { return cmp.Or(rec.Config["kind"], CompareKind) }

// InProcess reports whether a row is a Go solver's, and so has counts of allocations.
func InProcess(row *Row) bool {
	return strings.HasSuffix(row.Includes, "solve") || row.Includes == OwnLoop
}

// IsProgram reports whether a row is known to be an outside program's.
func IsProgram(row *Row) bool { return row.Includes != "" && !InProcess(row) }

// ByProblem splits a record's rows into a group for each problem.
func ByProblem(rec *Record) [][]*Row {
	rows := make([]*Row, len(rec.Rows))
	for i := range rows {
		rows[i] = &rec.Rows[i]
	}
	return xslices.GroupBy(rows, func(row *Row) string { return row.Problem })
}

// ByInput splits one problem's rows into a group for each input.
func ByInput(rows []*Row) [][]*Row {
	return xslices.GroupBy(rows, func(row *Row) string { return row.Input + "\n" + row.Hash })
}

// PoolOf returns the number of different inputs that a row was timed on.
func PoolOf(row *Row) int { return max(1, row.Pool) }

// InCommand is the value of the key problems if the recorded command names them itself, as
// it must for a folder.
const InCommand = "in-command"
