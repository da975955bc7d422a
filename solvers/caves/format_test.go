package caves

import (
	"bytes"
	"encoding/binary"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
)

const sample = "start-A\nstart-b\nA-c\nA-b\nb-d\nA-end\nb-end\n"

func mustRead(t *testing.T, input string) *Graph {
	t.Helper()
	g, err := Read([]byte(input))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestReadBuildsTheGraph(t *testing.T) {
	want := &Graph{
		Names:    []string{"start", "end", "A", "b", "c", "d"},
		Big:      []bool{false, false, true, false, false, false},
		Next:     [][]int{{2, 3}, nil, {4, 3, End}, {2, 5, End}, {2}, {3}},
		Passages: [][2]int{{Start, 2}, {Start, 3}, {2, 4}, {2, 3}, {3, 5}, {2, End}, {3, End}},
		Parts:    Part1 | Part2,
	}
	if got := mustRead(t, sample); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func inUTF16(order binary.AppendByteOrder, s string) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune("\uFEFF" + s)) {
		out = order.AppendUint16(out, unit)
	}
	return string(out)
}

func TestReadFilesAsPeopleSaveThem(t *testing.T) {
	with := func(plain, saved string) string { return strings.ReplaceAll(sample, plain, saved) }
	for name, input := range map[string]string{
		"CRLF":                   with("\n", "\r\n"),
		"CR":                     with("\n", "\r"),
		"UTF-8 mark":             "\uFEFF" + sample,
		"UTF-16 little-endian":   inUTF16(binary.LittleEndian, with("\n", "\r\n")),
		"UTF-16 big-endian":      inUTF16(binary.BigEndian, with("-", "–")),
		"no final newline":       strings.TrimSuffix(sample, "\n"),
		"blank lines":            "\n" + with("\n", "\n \n\n"),
		"indentation":            "    " + with("\n", "\n    "),
		"trailing spaces":        with("\n", "  \n"),
		"non-breaking spaces":    "\u00A0" + strings.NewReplacer("-", "\u00A0-\u00A0", "\n", "\u00A0\n").Replace(sample),
		"tabs":                   strings.NewReplacer("-", "\t-\t", "\n", "\t\n\t").Replace(sample),
		"spaces around the dash": with("-", " - "),
		"en dash":                with("-", "–"),
		"em dash":                with("-", " — "),
	} {
		t.Run(name, func(t *testing.T) {
			g := mustRead(t, input)
			if want := mustRead(t, sample); !reflect.DeepEqual(g, want) {
				t.Errorf("got %+v, want %+v", g, want)
			}
			if got := string(Write(g)); got != sample {
				t.Errorf("written as %q, want %q", got, sample)
			}
		})
	}
}

func TestLettersAloneMakeACaveBig(t *testing.T) {
	for name, want := range map[string]bool{
		"a1": false, "1a": false, "_a": false, "starter": false, "é": false,
		"A1": true, "1A": true, "_A": true, "START": true, "É": true,
	} {
		g := mustRead(t, "start-"+name+"\n"+name+"-end")
		if g.Names[2] != name || g.Big[2] != want {
			t.Errorf("%s: read as %s, big: %v", name, g.Names[2], g.Big[2])
		}
	}
}

func TestReadErrors(t *testing.T) {
	const (
		empty     = "the input is empty; want one passage a line, such as start-A"
		noPassage = "want a passage, two names joined by a dash"
	)
	long := strings.Repeat("x", 60)
	for _, test := range []struct{ name, input, want string }{
		{"empty", "", empty},
		{"blank", "\uFEFF \r\n\n", empty},
		{"title", "Day 12\nstart-end", `line 1: ` + noPassage + `: "Day 12"`},
		{"text after the end", "start-end\r\n\r\n10", `line 3: ` + noPassage + `: "10"`},
		{"no first name", "-end", `line 1: ` + noPassage + `: "-end"`},
		{"no second name", "start - ", `line 1: ` + noPassage + `: "start -"`},
		{"three names", "start-a-end", `line 1: ` + noPassage + `: "start-a-end"`},
		{"long line", long + "yz", `line 1: ` + noPassage + `: "` + long + `"…`},
		{"space in a name", "start-a b", `line 1: cave name "a b" has ' '; want letters, digits and _: "start-a b"`},
		{"arrow", "start->end", `line 1: cave name ">end" has '>'; want letters, digits and _: "start->end"`},
		{"not UTF-8", "start-a\xff", `line 1: cave name "a\xff" has '�'; want letters, digits and _: "start-a\xff"`},
		{"no letter", "start-1_", `line 1: cave name "1_" has no letter: "start-1_"`},
		{"mixed case", "start-Ab", `line 1: cave name "Ab" mixes upper and lower case, so it is neither big nor small: "start-Ab"`},
		{"mixed-case end", "start-a\na-End", `line 2: cave name "End" mixes upper and lower case; write "end": "a-End"`},
		{"big caves joined", "start-A\nA-B", `line 2: big caves "A" and "B" are joined, so the count may be infinite: "A-B"`},
		{"big loop", "A-A", `line 1: big cave "A" is joined to itself, so the count may be infinite: "A-A"`},
		{"no start", "a-end", `no cave is named "start"`},
		{"no end", "start-a", `no cave is named "end"`},
		{"upper-case start", "START-a\na-end", `no cave is named "start"; "START" is there, but it must be in lower case`},
	} {
		t.Run(test.name, func(t *testing.T) {
			if _, err := Read([]byte(test.input)); err == nil || err.Error() != test.want {
				t.Errorf("got %v, want %s", err, test.want)
			}
		})
	}
}

func TestReadRefusesTooManyPassages(t *testing.T) {
	const want = `line 100001: more than 100000 passages: "start-end"`
	if _, err := Read(bytes.Repeat([]byte("start-end\n"), maxPassages+1)); err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestRepeatedPassagesAreKeptAndWarnedOfOnce(t *testing.T) {
	const input = "start-a\na-start\nstart-a\na-a\na-end\na-end\n"
	g := mustRead(t, input)
	want := []string{
		"passage a-start is listed more than once; it counts once",
		"passage a-end is listed more than once; it counts once",
	}
	if got := Problem().Warnings(g); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := string(Write(g)); got != input {
		t.Errorf("written as %q, want %q", got, input)
	}
	if got := Problem().Warnings(mustRead(t, sample)); len(got) > 0 {
		t.Errorf("the sample has warnings: %q", got)
	}
}
