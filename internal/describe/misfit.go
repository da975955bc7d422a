package describe

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/text"
)

// A Misfit is an input that does not fit a description. It names the line of each.
type Misfit struct {
	cause error
	at    origin
	// fix is the likely change to the description, if the input is right.
	repair string
	// column says how far into its line the reader came.
	column int
}

func (m *Misfit) Error() string {
	words := fmt.Sprintf("%v\n  line %d of the description: %s", m.cause, m.at.number, strings.Trim(m.at.wanted(), "`"))
	if m.repair != "" {
		words += "\n  if the input is right: " + m.repair
	}
	return words
}

// misfit is about the line that was read last.
func (r *reader) misfit(l *line, repair, format string, args ...any) error {
	return &Misfit{r.lines[r.at-1].Errorf(format, args...), l.origin, repair, r.column}
}

const widen = "widen the range"

func (r *reader) broke(broken *breach) *Misfit {
	if len(r.lines) == 0 {
		return &Misfit{cause: errors.New("the input is empty, but " + broken.promise), at: broken.origin}
	}

	cause := r.lines[min(broken.line, len(r.lines)-1)].Errorf("%s", broken.promise)
	return &Misfit{cause, broken.origin, cmp.Or(broken.repair, "take that promise out"), r.column}
}

var (
	looksReal   = regexp.MustCompile(`^[-+]?\d*\.(\d+)$`)
	looksWhole  = regexp.MustCompile(`^[-+]?\d+$`)
	looksJoined = regexp.MustCompile(`^-?\d+([^\d\s.]+?)(-?\d|$)`)
)

// unreadable is for a word that is no value of a range.
func (r *reader) unreadable(l *line, s *span) error {
	word := r.word()
	_, isSet := s.notation.(set)

	repair := `write fixed text in quotes, one of some words as in op:{L,R}, and letters as in word n of "a-z"`
	switch real, joined := looksReal.FindStringSubmatch(word), looksJoined.FindStringSubmatch(word); {
	case isSet:
		repair = fmt.Sprintf("add %s to the set", text.Quote(word))
	case real != nil:
		repair = fmt.Sprintf("write the range with decimals, as in 0.%s..100", strings.Repeat("0", min(len(real[1]), mostDecimals)))
	case looksWhole.MatchString(word):
		repair = widen + `, as in 1..1e100; or if these are single digits, write word n of "0-9"`
	case joined != nil && l.vars != nil:
		repair = fmt.Sprintf("put %q between the names", joined[1])
	case joined != nil:
		repair = fmt.Sprintf("add joined %q", joined[1])
	case l.vertices.isSet():
		repair = `if vertices have names, add named "a-z"`
	}
	return r.misfit(l, repair, "%s is not %s; want %s", text.Quote(word), s.noun(), l.wanted())
}
