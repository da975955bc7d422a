package lilypad

import (
	"reflect"
	"testing"
)

const small = "2 3\n3 1 2\n0 0 4\n"

func TestReadCellsWithOrWithoutSpaces(t *testing.T) {
	for _, input := range []string{small, "2 3\n312\n004\n", "2\t3\n3\t12\n0\u00a00  4"} {
		got, err := Read([]byte(input))
		if err != nil || !reflect.DeepEqual(got, fromRows("312", "004")) {
			t.Errorf("%q: got %v, %v", input, got, err)
		} else if written := string(Write(got)); written != small {
			t.Errorf("%q: written as %q, want %q", input, written, small)
		}
	}
}

func TestReadErrors(t *testing.T) {
	for input, want := range map[string]string{
		"Pond\n" + small:      `line 1: want a line with rows, columns: "Pond"`,
		"0 3\n":               `line 1: rows must be from 1 to 1048576: "0 3"`,
		"1025 1024\n":         `line 1: more than 1048576 cells, which is 1024 by 1024: "1025 1024"`,
		"1024 1024\n3 4\n":    `line 2: short row of 2 cells; want 1024: "3 4"`,
		"3 3\n3 1 2\n0 0 4\n": `line 3: the input ends here; want 3 rows, but found 2: "0 0 4"`,
		"2 3\n3 1 5\n0 0 4\n": `line 2: unknown character '5' in column 3; want one of 0 1 2 3 4: "3 1 5"`,
		"2 3\n3 1 2\n3 0 4\n": `line 3: a second '3', after the one on line 2; want exactly one: "3 0 4"`,
		"2 3\n3 1 2\n0 0 0\n": `line 3: the grid ends here with no '4'; want exactly one: "0 0 0"`,
		small + "0 0 0\n":     `line 4: text after row 2, the last by the header: "0 0 0"`,
	} {
		if _, err := Read([]byte(input)); err == nil || err.Error() != want {
			t.Errorf("%q:\n got %v\nwant %s", input, err, want)
		}
	}
}
