package toys

import "testing"

const (
	first  = "1111\n0000\n1110\n0010\n"
	second = "1010\n0101\n1010\n0101\n"
	sample = first + "\n" + second
)

func TestReadFilesAsPeopleSaveThem(t *testing.T) {
	want := Puzzle{From: 0x470f, To: 0xa5a5}
	for name, input := range map[string]string{
		"clean":         sample,
		"no blank line": first + second,
		"spaced cells":  "1 1 1 1\n0\t0\t0\t0\n11 10\n0010\n\n" + second,
	} {
		got, err := Read([]byte(input))
		if err != nil || got != want {
			t.Errorf("%s: got %v, %v; want %v", name, got, err, want)
		} else if written := string(Write(got)); written != sample {
			t.Errorf("%s: written as %q, want %q", name, written, sample)
		}
	}
}

func TestReadErrors(t *testing.T) {
	for input, want := range map[string]string{
		first:                                `line 4: the input ends here; want 8 rows, but found 4: "0010"`,
		first + "\n101\n":                    `line 6: short row of 3 cells; want 4: "101"`,
		first + "\n1020\n":                   `line 6: unknown character '2' in column 3; want one of 0 1: "1020"`,
		first + "\n1010\n0101\n1010\n0100\n": `line 9: the input ends here; want as many toys on the second board as on the first, but found 7 after 8: "0100"`,
		sample + "4\n":                       `line 10: text after the second board: "4"`,
	} {
		if _, err := Read([]byte(input)); err == nil || err.Error() != want {
			t.Errorf("%q:\n got %v\nwant %s", input, err, want)
		}
	}
}
