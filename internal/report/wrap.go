package report

import (
	"regexp"
	"strings"

	"github.com/mattn/go-runewidth"
)

// Width is the number of columns that text for a terminal fits.
const Width = 80

// A flag and its value are one word, since they may be copied.
var word = regexp.MustCompile(`--[a-z-]+ (?:\$?'.*'|\S+)|\S+`)

// Wrap breaks a line of escaped text into lines of at most width columns. A path or a flag
// that is longer stays whole.
func Wrap(text string, width int) (lines []string) {
	if runewidth.StringWidth(text) <= width {
		return []string{text}
	}

	for _, next := range word.FindAllString(text, -1) {
		switch last := len(lines) - 1; {
		case last >= 0 && runewidth.StringWidth(lines[last]+" "+next) <= width:
			lines[last] += " " + next
		case strings.ContainsAny(next, `/\`) || strings.HasPrefix(next, "--"):
			lines = append(lines, next)
		default:
			lines = append(lines, strings.Split(runewidth.Wrap(next, width), "\n")...)
		}
	}
	return lines
}

// Indented wraps escaped text to [Width] after an indent, and ends each line.
func Indented(indent int, text string) string {
	var out strings.Builder
	for _, line := range Wrap(text, Width-indent) {
		out.WriteString(strings.Repeat(" ", indent) + line + "\n")
	}
	return out.String()
}
