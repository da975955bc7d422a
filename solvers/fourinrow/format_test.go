package fourinrow

import (
	"reflect"
	"testing"
)

const sample = "BWBO\nWBWB\nBWBW\nWBWO\n"

func TestReadFilesAsPeopleSaveThem(t *testing.T) {
	want := New([]byte("BWBOWBWBBWBWWBWO"))
	for name, input := range map[string]string{
		"clean":        sample,
		"spaced cells": "B W B O\nW\tB\tW\tB\nBW BW\nWBWO\n",
		"lower case":   "bwbo\nwbwb\nbwbw\nwbwo\n",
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
		"BWBO\nWBWB\nBWBW\n":       `line 3: the input ends here; want 4 rows, but found 3: "BWBW"`,
		"BWBO\nWBW\nBWBW\nWBWO\n":  `line 2: short row of 3 cells; want 4: "WBW"`,
		"BWB0\nWBWB\nBWBW\nWBW0\n": `line 1: unknown character '0' in column 4; want one of O B W: "BWB0"`,
		"BWBO\nWBWB\nBWBW\nWBWB\n": `line 4: the input ends here; want 7 B, 7 W and 2 O, but found 8, 7 and 1: "WBWB"`,
		"BWBO\nWBWB\nBWBW\nWBOO\n": `line 4: the input ends here; want 7 B, 7 W and 2 O, but found 7, 6 and 3: "WBOO"`,
		sample + "\n5\n":           `line 6: text after the fourth row: "5"`,
	} {
		if _, err := Read([]byte(input)); err == nil || err.Error() != want {
			t.Errorf("%q:\n got %v\nwant %s", input, err, want)
		}
	}
}
