package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/record"
)

func placed(function, file string, line int) string {
	return fmt.Sprintf("%s (%s:%d)", shortName(function), file, line)
}

var majorVersion = text.Regexp(`(?:/|\.|%2e)v\d+(\.[^/]*)?$`)

// shortName leaves the folders and the major version out of a package's path, or of a function's name.
func shortName(path string) string {
	path = majorVersion().ReplaceAllString(path, "$1")
	return path[strings.LastIndexByte(path, '/')+1:]
}

// groupColumn and nameColumn head those of a table that has such a row.
func groupColumn(row *record.Row) string {
	if row.Includes == record.OwnLoop {
		return "package"
	}
	return "input"
}

func nameColumn(row *record.Row) string {
	if row.Includes == record.OwnLoop {
		return "benchmark"
	}
	return "solver"
}

// outermost returns the function of a benchmark.
func outermost(name string) string {
	function, _, _ := strings.Cut(name, "/")
	return function
}

// RowName names a row within its problem. A benchmark's name holds its parent's.
func RowName(row *record.Row) string {
	if row.Input == "" || strings.HasPrefix(row.Solver, row.Input+"/") {
		return row.Solver
	}
	return row.Solver + " on " + row.Input
}

// problemName is short, unless that would be another's too.
func problemName(rec *record.Record, problem string) string {
	if slices.ContainsFunc(rec.Rows, func(row record.Row) bool {
		return row.Problem != problem && shortName(row.Problem) == shortName(problem)
	}) {
		return problem
	}
	return shortName(problem)
}
