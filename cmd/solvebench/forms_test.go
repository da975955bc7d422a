package main

import (
	"bytes"
	"encoding/binary"
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/testenv/builtin"
)

func inUTF16(order binary.AppendByteOrder, s string) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + s)) {
		out = order.AppendUint16(out, unit)
	}
	return string(out)
}

// forSamples runs a test on the judge's form of each sample.
func forSamples(t *testing.T, test func(*testing.T, *problem.Problem, problem.Case)) {
	for _, p := range builtin.Problems(t).Wholes() {
		samples, err := p.SampleCases()
		if err != nil || len(samples) == 0 {
			t.Fatalf("%s has no samples: %v", p.Name, err)
		}
		for _, c := range samples {
			t.Run(p.Name+"/"+c.Name, func(t *testing.T) { test(t, p, c) })
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	forSamples(t, func(t *testing.T, p *problem.Problem, c problem.Case) {
		clean := string(c.Text)
		ended := func(end string) string { return strings.ReplaceAll(clean, "\n", end) }
		for name, input := range map[string]string{
			"CRLF":                 ended("\r\n"),
			"CR":                   ended("\r"),
			"byte-order mark":      "\ufeff" + clean,
			"UTF-16 little-endian": inUTF16(binary.LittleEndian, ended("\r\n")),
			"UTF-16 big-endian":    inUTF16(binary.BigEndian, clean),
			"no final newline":     strings.TrimSpace(clean),
			"blank lines":          "\n" + ended("\n \n\n"),
			"indentation":          "  " + ended("\n\t "),
			"trailing spaces":      ended(" \t\n"),
			"non-breaking spaces":  strings.ReplaceAll(ended(" \n"), " ", "\u00a0"),
			"tabs":                 strings.ReplaceAll(clean, " ", "\t"),
		} {
			if got, err := p.Read([]byte(input)); err != nil || !bytes.Equal(got.Text(), c.Text) {
				t.Errorf("%s is not read as the clean file (error: %v)", name, err)
			}
		}
	})
}

func TestStrayTextIsAnErrorThatQuotesItsLine(t *testing.T) {
	forSamples(t, func(t *testing.T, p *problem.Problem, c problem.Case) {
		const stray = "Test case: 1"
		for _, input := range []string{stray + "\n" + string(c.Text), string(c.Text) + stray} {
			if _, err := p.Read([]byte(input)); err == nil || !regexp.MustCompile(`^line \d+: .*"`+stray+`"`).MatchString(err.Error()) {
				t.Errorf("got %v for:\n%s", err, input)
			}
		}
		if _, err := p.Read(nil); err == nil || !strings.Contains(err.Error(), "empty") {
			t.Errorf("got %v for an empty file", err)
		}
	})
}
