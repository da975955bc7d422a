package answer

import (
	"regexp"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/text"
)

// A notation is a way to write numbers.
type notation struct {
	pattern *regexp.Regexp
	// separators may stand between the thousands.
	separators string
}

// notations has the most tolerant first, since the samples may hold no large number. The
// others are for programs that put such a mark between two numbers, or before decimals.
var notations = func() (all []notation) {
	const always = "_'’\u00a0\u202f"
	for _, separators := range []string{always + ",.", always + ".", always + ",", always, always + " "} {
		all = append(all, notation{regexp.MustCompile(`(\d{1,3}(?:,\d\d)*(?:[` + separators + `]\d{3})+\b)|\d+(?:\.\d+)?`), separators})
	}
	return all
}()

// A number is one in an output, with the text around it.
type number struct {
	value string
	// before and after are the nearby parts of its line.
	before, after string
}

// numbersIn keeps to the first and the last lines with digits, since a program may list every route.
func (n notation) numbersIn(output string) (numbers []number) {
	const mostLines, mostOfLine, mostContext = 200, 2000, 80
	var lines []string
	for line := range strings.SplitSeq(plain(output), "\n") {
		if strings.ContainsAny(line, "0123456789") {
			lines = append(lines, strings.TrimSpace(line))
		}
	}

	if len(lines) > mostLines {
		lines = slices.Delete(lines, mostLines/2, len(lines)-mostLines/2)
	}

	for _, line := range lines {
		if len(line) > mostOfLine {
			line = line[:mostOfLine/2] + " " + line[len(line)-mostOfLine/2:]
		}
		for _, at := range n.pattern.FindAllStringSubmatchIndex(line, -1) {
			from, to := at[0], at[1]
			if from > 0 && line[from-1] == '-' && (from == 1 || strings.IndexByte(" \t:=([,>", line[from-2]) >= 0) {
				from--
			}

			value := line[from:to]
			if at[2] >= 0 {
				value = strings.Map(func(char rune) rune {
					if char == ',' || strings.ContainsRune(n.separators, char) {
						return -1
					}
					return char
				}, value)
			}
			numbers = append(numbers, number{value, line[max(0, from-mostContext):from], line[to:min(len(line), to+mostContext)]})
		}
	}
	return numbers
}

var (
	plainNumber = text.Regexp(`^-?\d+(\.\d+)?$`)
	digits      = text.Regexp(`-?\d([\d.,]*\d)?`)
	word        = text.Regexp(`\pL+`)
	partLabel   = text.Regexp(`(?i)(?:^|\PL)(?:part|p|puzzle|star|task)[ _#-]*(?:(1|one|a|i)|(2|two|b|ii))\b(?: (?:answer|solution|result))?[^\pL\d]*$`)
)

func allNumbers(tokens []string) bool {
	return len(tokens) > 0 && !slices.ContainsFunc(tokens, func(token string) bool { return !plainNumber().MatchString(token) })
}

// A key is what a number has in common with those in its place in other outputs.
type key struct {
	kind int
	text string
}

// keys describes a number's surroundings, the most closely first. The looser ones outlast a
// plural, or a timing in the same line.
func (n number) keys() []key {
	var last, next string
	if words := word().FindAllString(n.before, -1); len(words) > 0 {
		last = words[len(words)-1]
	}
	next = strings.TrimSuffix(word().FindString(n.after), "s")
	before := digits().ReplaceAllString(n.before, "#")
	after := digits().ReplaceAllString(n.after, "#")
	keys := []key{{0, n.before + "\n" + n.after}, {1, n.before}, {2, n.after}, {3, before + "\n" + after}, {4, before}, {5, last + "\n" + next}, {6, ""}}
	// That nothing stands on one side says too little.
	return slices.DeleteFunc(keys, func(k key) bool { return k.text == "" && k.kind == 2 })
}

// isLabelled reports whether nothing but a label such as "Part 2:" goes with the number.
func (n number) isLabelled(part int) bool {
	match := partLabel().FindStringSubmatch(n.before)
	return match != nil && part >= 0 && part+1 < len(match) && match[part+1] != "" &&
		!n.isTiming() && !word().MatchString(WithoutTimings(n.after))
}

func (n number) isTiming() bool {
	return slices.ContainsFunc(timing().FindAllStringIndex(n.before+n.value+n.after, -1), func(at []int) bool {
		return at[0] <= len(n.before) && len(n.before) < at[1]
	})
}

// namesPart reports whether the number's line speaks of a part.
func (n number) namesPart(part int) bool {
	return slices.ContainsFunc(partName().FindAllStringSubmatch(n.before+" "+n.after, -1), func(match []string) bool {
		return part >= 0 && part+1 < len(match) && match[part+1] != ""
	})
}

var partName = text.Regexp(`(?i)\bp(?:art)?[ _]*(?:(1|one|a)|(2|two|b))\b`)
