// Package safe keeps a user's text as text wherever it is written.
package safe

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// Line escapes everything that a terminal would act on, line breaks included, and the bytes
// that are not UTF-8.
func Line(s string) string {
	var out strings.Builder
	for i, r := range s {
		switch {
		case r == utf8.RuneError && !strings.HasPrefix(s[i:], string(r)):
			fmt.Fprintf(&out, `\x%02x`, s[i])
		case unicode.IsGraphic(r):
			out.WriteRune(r)
		default:
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}

// Text is [Line] for text of several lines.
func Text(s string) string {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\t", "    ").Replace(s), "\n")
	lines = xslices.Map(lines, Line)
	return strings.Join(lines, "\n")
}

var markdownSpecial = regexp.MustCompile("[\\\\`*_\\[\\]<>|&~#$@!]")

// Markdown escapes text for a line or a table cell of Markdown.
func Markdown(s string) string { return markdownSpecial.ReplaceAllString(Line(s), `\$0`) }

// Cell escapes text for CSV, where a spreadsheet would run what begins like a formula.
func Cell(s string) string {
	s = Line(s)
	if strings.IndexAny(strings.TrimSpace(s), "=+-@") == 0 {
		return "'" + s
	}
	return s
}
