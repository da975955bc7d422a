package maxdist

import (
	"reflect"
	"testing"
)

const sample = "2 3 1\n001\n110\n"

func TestReadSpacedCells(t *testing.T) {
	want := fromRows(1, "001", "110")
	for _, input := range []string{sample, "2 3 1\n0 0 1\n1 10\n", "2\t3\t1\n0\t0\t1\n1\u00a01\u00a00"} {
		got, err := Read([]byte(input))
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %v, %v; want %v", input, got, err, want)
		} else if written := string(Write(got)); written != sample {
			t.Errorf("%q: written as %q, want %q", input, written, sample)
		}
	}
}

func TestReadErrors(t *testing.T) {
	for input, want := range map[string]string{
		"1 1\n0\n":          `line 1: want a line with rows, columns, obstacles allowed: "1 1"`,
		"1 1 -1\n0\n":       `line 1: obstacles allowed must be from 0 to 1000000000: "1 1 -1"`,
		"4097 4096 0\n":     `line 1: more than 16777216 cells, which is 4096 by 4096: "4097 4096 0"`,
		"2 3 1\n001\n":      `line 2: the input ends here; want 2 rows, but found 1: "001"`,
		"2 3 1\n001\n11\n":  `line 3: short row of 2 cells; want 3: "11"`,
		"2 3 1\n0O1\n110\n": `line 2: unknown character 'O' in column 2; want one of 0 1: "0O1"`,
		sample + "000\n":    `line 4: text after row 2, the last by the header: "000"`,
	} {
		if _, err := Read([]byte(input)); err == nil || err.Error() != want {
			t.Errorf("%q:\n got %v\nwant %s", input, err, want)
		}
	}
}
