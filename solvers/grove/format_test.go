package grove

import (
	"reflect"
	"testing"
)

const pair = "3 4\n*...\n.XX.\n....\n"

func TestReadFilesAsPeopleSaveThem(t *testing.T) {
	want := fromRows("*...", ".XX.", "....")
	for name, input := range map[string]string{
		"clean":        pair,
		"spaced cells": "3 4\n* . . .\n. X\tX .\n.. ..\n",
		"lower case":   "3 4\n*...\n.xX.\n....\n",
	} {
		got, err := Read([]byte(input))
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, %v; want %v", name, got, err, want)
		} else if written := string(Write(got)); written != pair {
			t.Errorf("%s: written as %q, want %q", name, written, pair)
		}
	}
}

func TestReadErrors(t *testing.T) {
	const oneGroup = "; want one group, joined by sides or corners: "
	for input, want := range map[string]string{
		"4097 4096\n":                `line 1: more than 16777216 cells, which is 4096 by 4096: "4097 4096"`,
		"2 3\n*X.\n.\n":              `line 3: short row of 1 cell; want 3: "."`,
		"1 3\n*X#\n":                 `line 2: unknown character '#' in column 3; want one of . X *: "*X#"`,
		"1 3\n*X*\n":                 `line 2: a second '*', after the one on line 2; want exactly one: "*X*"`,
		"1 3\n.X.\n":                 `line 2: the grid ends here with no '*'; want exactly one: ".X."`,
		"2 2\n*.\n\n..\n":            `line 4: the grid ends here with no 'X'; want at least one tree: ".."`,
		"1 2\n*.\n.X\n":              `line 3: text after row 1, the last by the header: ".X"`,
		"1 3\nX*X\n":                 `line 2: the tree in column 3 is apart from the one on line 2, column 1` + oneGroup + `"X*X"`,
		"2 3\n*.X\nX..\n":            `line 3: the tree in column 1 is apart from the one on line 2, column 3` + oneGroup + `"X.."`,
		"\n3 2\n\n.X\n*.\n\n. x\n\n": `line 7: the tree in column 2 is apart from the one on line 4, column 2` + oneGroup + `". x"`,
	} {
		if _, err := Read([]byte(input)); err == nil || err.Error() != want {
			t.Errorf("%q:\n got %v\nwant %s", input, err, want)
		}
	}
}
