// Package answer finds the answer in what a program prints.
//
// People label, colour and time their answers. The places where those stand are learnt from
// outputs whose answers are known, and are then fixed. A learnt picker never sees the wanted
// answer, so a wrong number in that place is wrong whatever else the output holds.
package answer

import (
	"regexp"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/text"
)

// The values of --answer that are no pattern.
const (
	Auto   = "auto"
	Exact  = "exact"
	Last   = "last"
	Stderr = "stderr"
)

// A Picker returns the part of an output that is to be compared with want, or all of it
// if it finds nothing.
type Picker interface {
	Pick(output, want string) string
}

// Parse reads the value of --answer. The picker is nil if the whole output counts, as
// it does until [Learn] has found better.
func Parse(mode string) (Picker, error) {
	switch mode {
	case Auto, Exact, Stderr:
		return nil, nil
	case Last:
		mode = `(-?\d{1,3}(?:,\d{3})+\b|-?\d+(?:\.\d+)?)[^\d\n]*$`
	}

	compiled, err := regexp.Compile("(?m)" + mode)
	if err != nil {
		return nil, err
	}
	return pattern{compiled}, nil
}

// A pattern picks the groups of its matches, or the whole matches if it has no group. Only the
// last ones count, as many as want has, so debug lines may match too.
type pattern struct{ *regexp.Regexp }

var commaGroups = text.Regexp(`^-?\d{1,3}(,\d{3})+$`)

func (p pattern) Pick(output, want string) string {
	const mostSearched = 1 << 20
	if len(output) > mostSearched {
		output = output[:mostSearched/2] + "\n" + output[len(output)-mostSearched/2:]
	}

	searched := plain(output)
	if !p.MatchString(searched) {
		searched = strings.ReplaceAll(output, "\r", "") // the pattern may name the colours
	}

	var tokens []string
	for _, match := range p.FindAllStringSubmatch(searched, -1) {
		for token := range strings.FieldsSeq(strings.Join(match[min(1, len(match)-1):], " ")) {
			if commaGroups().MatchString(token) {
				token = strings.ReplaceAll(token, ",", "")
			}
			tokens = append(tokens, token)
		}
	}

	if len(tokens) == 0 {
		return output
	}
	if wanted := len(strings.Fields(want)); wanted > 0 && wanted < len(tokens) {
		tokens = tokens[len(tokens)-wanted:]
	}
	return strings.Join(tokens, "\n")
}

// Search accepts the wanted answer anywhere. It is for shrinking the failure of a program
// that is known to be wrong.
type Search struct{}

// Pick returns want if the output holds it.
func (Search) Pick(output, want string) string {
	if Holds(output, want) {
		return want
	}
	return output
}

// Holds reports whether every token of an answer is somewhere in an output.
func Holds(output, want string) bool {
	wanted := strings.Fields(want)
	if !allNumbers(wanted) {
		return strings.Contains(strings.Join(strings.Fields(plain(output)), " "), strings.Join(wanted, " "))
	}
	return slices.ContainsFunc(notations, func(n notation) bool {
		numbers := n.numbersIn(output)
		return !slices.ContainsFunc(wanted, func(token string) bool {
			return !slices.ContainsFunc(numbers, func(found number) bool { return found.value == token })
		})
	})
}

// escapes matches what a terminal takes as a colour, a move of the cursor or a title.
var escapes = text.Regexp(`\x1b(\[[0-?]*[ -/]*[@-~]|\][^\a\x1b]*(\a|\x1b\\)|\(B|[0-~])`)

// plain returns the text that a terminal would show.
func plain(output string) string {
	if strings.Contains(output, "\x1b") {
		output = escapes().ReplaceAllString(output, "")
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(output)
}

var timing = text.Regexp(`(?i)[\d.,:]*\d(e-?\d+)?\s*([nµμum]?s|(nano|micro|milli)?sec(ond)?s?)\b|\b(time|took|elapsed|duration)\b[^\d\n]*[\d.:]+(e-?\d+)?|\d+\.\d{7,}(e-?\d+)?`)

// WithoutTimings returns the start of an output, less what looks like a length of time.
func WithoutTimings(output string) string {
	const most = 64 << 10
	return timing().ReplaceAllString(plain(output[:min(len(output), most)]+output[max(min(len(output), most), len(output)-most):]), "")
}
