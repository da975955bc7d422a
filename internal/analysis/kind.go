package analysis

import (
	"cmp"
	"strings"

	"github.com/solvebench/solvebench/results"
)

// The kinds of record. Each is named for the command that writes it; a bench record is
// read from the output of go test.
const (
	CompareKind = "compare"
	RegressKind = "regress"
	ScaleKind   = "scale"
	CheckKind   = "check"
	BenchKind   = "bench"
)

// KindOf returns the kind of a record.
func KindOf(record *results.Record) string { return cmp.Or(record.Config["kind"], CompareKind) }

// InProcess reports whether a row is a Go solver's, and so has counts of allocations.
func InProcess(row *results.Row) bool { return strings.HasSuffix(row.Includes, "solve") }
