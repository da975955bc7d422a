package cowtravel

import (
	"reflect"
	"testing"

	"github.com/solvebench/solvebench/solvers/grid"
)

const (
	rows  = "2 3 4\n.*.\n...\n"
	clean = rows + "2 1 1 3\n"
)

func TestReadFilesAsPeopleSaveThem(t *testing.T) {
	want := &Field{Grid: grid.Grid{Rows: 2, Cols: 3, Cells: []byte(".*....")}, Steps: 4, Start: 3, Goal: 2}
	for _, input := range []string{clean, "2 3 4\n. * .\n. ..\n2  1  1  3", "2\t3\t4\n.\u00a0*\t.\n...\n\n2\u00a01\t1 3\n"} {
		got, err := Read([]byte(input))
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %v, %v; want %v", input, got, err, want)
		} else if written := string(Write(got)); written != clean {
			t.Errorf("%q is written as %q, want %q", input, written, clean)
		}
	}
}

func TestReadErrors(t *testing.T) {
	for input, want := range map[string]string{
		"2 3\n":                 `line 1: want a line with rows, columns, steps: "2 3"`,
		"2 3 -1\n":              `line 1: steps must be from 0 to 10000000: "2 3 -1"`,
		"2 3 10000001\n":        `line 1: steps must be from 0 to 10000000: "2 3 10000001"`,
		"2 3 4\n.*\n":           `line 2: short row of 2 cells; want 3: ".*"`,
		"2 3 4\n...\n1 1 1 1\n": `line 3: unknown character '1' in column 1; want one of . *: "1 1 1 1"`,
		rows:                    `line 3: the input ends here; want a line with the row and column of the start and of the goal: "..."`,
		rows + "*..\n2 1 1 3\n": `line 4: too many rows; want 2: "*.."`,
		rows + "2 1 1\n":        `line 4: want a line with start row, start column, goal row, goal column: "2 1 1"`,
		rows + "2 0 1 3\n":      `line 4: start column must be from 1 to 3: "2 0 1 3"`,
		rows + "2 1 3 1\n":      `line 4: goal row must be from 1 to 2: "2 1 3 1"`,
		rows + "1 2 1 3\n":      `line 4: the start, row 1 and column 2, is on a tree: "1 2 1 3"`,
		rows + "2 1 1 2\n":      `line 4: the goal, row 1 and column 2, is on a tree: "2 1 1 2"`,
		clean + "0\n":           `line 5: text after the line with the start and the goal: "0"`,
	} {
		if _, err := Read([]byte(input)); err == nil || err.Error() != want {
			t.Errorf("%q:\n got %v\nwant %s", input, err, want)
		}
	}
}
