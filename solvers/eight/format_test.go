package eight

import "testing"

const sample = "283104765\n"

func TestReadSpacedCells(t *testing.T) {
	for _, input := range []string{sample, "2 8 3 1 0 4 7 6 5", "283\t104\u00a0765\n"} {
		if got, err := Read([]byte(input)); err != nil || string(Write(got)) != sample {
			t.Errorf("%q: got %s, %v; want %s", input, got, err, sample)
		}
	}
}

func TestReadErrors(t *testing.T) {
	for input, want := range map[string]string{
		"":                `the input is empty; want a line with the digits 0 to 8`,
		"28310476\n":      `line 1: short row of 8 cells; want 9: "28310476"`,
		"283\n104\n765\n": `line 1: short row of 3 cells; want 9: "283"`,
		"2831047650\n":    `line 1: long row of 10 cells; want 9: "2831047650"`,
		"\n283194765\n":   `line 2: unknown character '9' in column 5; want one of 0 1 2 3 4 5 6 7 8: "283194765"`,
		"2831x4765\n":     `line 1: unknown character 'x' in column 5; want one of 0 1 2 3 4 5 6 7 8: "2831x4765"`,
		"283104766\n":     `line 1: a second '6', after the one on line 1; want exactly one: "283104766"`,
		sample + sample:   `line 2: text after the board: "283104765"`,
	} {
		if _, err := Read([]byte(input)); err == nil || err.Error() != want {
			t.Errorf("%q:\n got %v\nwant %s", input, err, want)
		}
	}
}
