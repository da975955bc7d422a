package obstacle

import (
	"reflect"
	"testing"
)

const sample = "3\n.xA\n...\nBx.\n"

func TestReadFilesAsPeopleSaveThem(t *testing.T) {
	want := fromRows(".xA", "...", "Bx.")
	for name, input := range map[string]string{
		"clean":        sample,
		"spaced cells": "3\n. x A\n. . .\nB x .\n",
		"tabs":         "3\n.\tx\tA\n.\u00a0..\nBx\t.\n",
		"other case":   "3\n.Xa\n...\nbX.\n",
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
		"":               `the input is empty; want a line with the side`,
		"2 2\nA.\n.B\n":  `line 1: want a line with the side: "2 2"`,
		"A.\n.B\n":       `line 1: want a line with the side, but "A." is not a whole number: "A."`,
		"1\nA\n":         `line 1: the side must be from 2 to 4096: "1"`,
		"4097\n":         `line 1: the side must be from 2 to 4096: "4097"`,
		"4096\nAB\n":     `line 2: short row of 2 cells; want 4096: "AB"`,
		"3\nA..\n..B\n":  `line 3: the input ends here; want 3 rows, but found 2: "..B"`,
		"2\nA..\n..B\n":  `line 2: long row of 3 cells; want 2: "A.."`,
		"2\nA#\n.B\n":    `line 2: unknown character '#' in column 2; want one of . x A B: "A#"`,
		"2\nAB\na.\n":    `line 3: a second 'A', after the one on line 2; want exactly one: "a."`,
		"2\nA.\n..\n":    `line 3: the grid ends here with no 'B'; want exactly one: ".."`,
		sample + "...\n": `line 5: text after row 3, the last by the header: "..."`,
	} {
		if _, err := Read([]byte(input)); err == nil || err.Error() != want {
			t.Errorf("%q:\n got %v\nwant %s", input, err, want)
		}
	}
}
