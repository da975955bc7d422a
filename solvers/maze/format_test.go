package maze

import (
	"reflect"
	"runtime"
	"testing"

	"github.com/solvebench/solvebench/solvers/grid"
)

const sample = "2 3\nS#E\n...\n"

func TestReadFilesAsPeopleSaveThem(t *testing.T) {
	want := &Maze{Grid: grid.Grid{Rows: 2, Cols: 3, Cells: []byte("S#E...")}, Start: 0, End: 2}
	for name, input := range map[string]string{
		"clean":               sample,
		"non-breaking spaces": "2\u00a03\u00a0\nS\u00a0#\u202fE\n\u00a0...\n",
		"tabs":                "2\t3\nS\t#\tE\n.\t.\t.\n",
		"spaced cells":        "2 3\nS # E\n. ..\n",
		"lower case":          "2 3\ns#e\n...\n",
	} {
		got, err := Read([]byte(input))
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, %v; want %v", name, got, err, want)
		} else if written := string(Write(got)); written != sample {
			t.Errorf("%s: written as %q, want %q", name, written, sample)
		}
	}
}

func TestReadErrors(t *testing.T) {
	for input, want := range map[string]string{
		"":                        `the input is empty; want a line with the numbers of rows and columns`,
		"Maze\n" + sample:         `line 1: want a line with rows, columns: "Maze"`,
		"My maze\n" + sample:      `line 1: want a line with rows, columns, but "My" is not a whole number: "My maze"`,
		"0 3\n":                   `line 1: rows must be from 1 to 10000000: "0 3"`,
		"1 10000001\n":            `line 1: columns must be from 1 to 10000000: "1 10000001"`,
		"4097 4096\n":             `line 1: more than 16777216 cells, which is 4096 by 4096: "4097 4096"`,
		"1 3\n":                   `line 1: the input ends here; want 1 row, but found 0: "1 3"`,
		"3 3\nS#E\n...\n":         `line 3: the input ends here; want 3 rows, but found 2: "..."`,
		"2 3\nS#E\n.\n":           `line 3: short row of 1 cell; want 3: "."`,
		"2 3\nS#E.\n...\n":        `line 2: long row of 4 cells; want 3: "S#E."`,
		"2 3\nS#E\n. x .\n":       `line 3: unknown character 'x' in column 2; want one of . # S E: ". x ."`,
		"2 3\nS█E\n...\n":         `line 2: unknown character '█' in column 2; want one of . # S E: "S█E"`,
		"2 3\nS\x00E\n...\n":      `line 2: unknown character '\x00' in column 2; want one of . # S E: "S\x00E"`,
		"2 3\nS#E\n\n.s.\n":       `line 4: a second 'S', after the one on line 2; want exactly one: ".s."`,
		"2 3\nSEE\n...\n":         `line 2: a second 'E', after the one on line 2; want exactly one: "SEE"`,
		"2 3\nS#.\n...\n":         `line 3: the grid ends here with no 'E'; want exactly one: "..."`,
		"2 3\nS#.\n...\n..E\n":    `line 4: too many rows; want 2: "..E"`,
		sample + "...\n":          `line 4: text after row 2, the last by the header: "..."`,
		sample + "\nanswer: 4 \n": `line 5: text after row 2, the last by the header: "answer: 4"`,
	} {
		if _, err := Read([]byte(input)); err == nil || err.Error() != want {
			t.Errorf("%q:\n got %v\nwant %s", input, err, want)
		}
	}
}

func TestReadDoesNotTrustTheHeader(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := Read([]byte("4096 4096\nSE\n"))
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; err == nil || allocated > 1<<20 {
		t.Errorf("allocated %d bytes and returned %v", allocated, err)
	}
}
