package ralph

import (
	"reflect"
	"runtime"
	"strings"
	"testing"
)

const (
	smallMap = "2 3\n*X.\n...\n"
	small    = smallMap + "2\nSOUTH\nEAST\n"
)

func TestReadFilesAsPeopleSaveThem(t *testing.T) {
	want := fromRows("*X. ...", South, East)
	for name, input := range map[string]string{
		"clean":        small,
		"spaced cells": "2 3\n* X\t.\n. ..\n2\nSOUTH\nEAST\n",
		"other case":   "2 3\n*x.\n...\n2\nsouth\nEast\n",
	} {
		got, err := Read([]byte(input))
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, %v; want %v", name, got, err, want)
		} else if written := string(Write(got)); written != small {
			t.Errorf("%s: written as %q, want %q", name, written, small)
		}
	}
}

func TestReadErrors(t *testing.T) {
	const unknown = "unknown direction; want one of NORTH, SOUTH, WEST and EAST on a line"
	long := "1 4096\n*" + strings.Repeat(".", 4095) + "\n"
	for input, want := range map[string]string{
		"1 2\n..\n0\n":              `line 2: the grid ends here with no '*'; want exactly one: ".."`,
		"1 2\n**\n0\n":              `line 2: a second '*', after the one on line 2; want exactly one: "**"`,
		smallMap:                    `line 3: the input ends here; want a line with the number of directions: "..."`,
		smallMap + "...\n0\n":       `line 4: want a line with the number of directions, but "..." is not a whole number: "..."`,
		smallMap + "-1\n":           `line 4: the number of directions must be from 0 to 10000000: "-1"`,
		long + "4194305\n":          `line 3: a map of 4096 cells may have at most 4194304 directions: "4194305"`,
		smallMap + "2\nEAST\n":      `line 5: the input ends here; want direction 2 of 2: "EAST"`,
		smallMap + "1\nUP\n":        `line 5: ` + unknown + `: "UP"`,
		smallMap + "2\nEAST WEST\n": `line 5: ` + unknown + `: "EAST WEST"`,
		small + "WEST\n":            `line 7: text after the directions, whose number is given as 2: "WEST"`,
	} {
		if _, err := Read([]byte(input)); err == nil || err.Error() != want {
			t.Errorf("%.60q:\n got %v\nwant %s", input, err, want)
		}
	}
}

func TestReadDoesNotTrustTheCount(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := Read([]byte(smallMap + "10000000\nEAST\n"))
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; err == nil || allocated > 1<<20 {
		t.Errorf("allocated %d bytes and returned %v", allocated, err)
	}
}
