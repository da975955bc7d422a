package describe

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/solvebench/solvebench/internal/kit/text"
)

// typography undoes what a statement's typesetting does to text that is copied from it.
var typography = strings.NewReplacer("≤", "<=", "≥", ">=", "≠", "!=", "−",
	"-", "–", "-", "·", "*", "⋅", "*", "×", "*", "…", "..", "“", `"`, "”", `"`)

var (
	wantsMore = regexp.MustCompile(`(\.\.|[-+*/:^])$`)
	continues = regexp.MustCompile(`^(\.\.|[+*/:^]|-$)`)
)

// splitLine returns the words of a line before its comment. An expression, a range or a set is one
// word, even with spaces in it. So is quoted text, and each ; and |.
func splitLine(source string) ([]string, error) {
	var s splitter
	var quote rune

scan:
	for at, char := range source {
		plain := typography.Replace(string(char))
		isBar := char == '|' && !strings.HasPrefix(source[at:], "||") && !strings.HasSuffix(source[:at], "|")

		switch isOpen := s.depth <= 0 && !s.inMarks; {
		case quote != 0 && plain == string(quote):
			s.word.WriteString(plain)
			quote = 0
			if isOpen {
				s.flush()
			}
			continue
		case quote != 0:
			plain = string(char)
		case plain == `"` || char == '\'':
			quote = rune(plain[0])
			if isOpen {
				s.flush()
			}
		case char == '#':
			break scan
		case (char == '(' || char == '{') && !s.inMarks:
			s.depth++
		case (char == ')' || char == '}') && !s.inMarks:
			s.depth--
		case (char == ';' || isBar) && s.depth <= 0 && !s.isGrid():
			s.flush()
			s.words = append(s.words, plain)
			s.inMarks = false
			continue
		case (unicode.IsSpace(char) || char == ',') && s.depth <= 0:
			s.flush()
			continue
		}
		s.word.WriteString(plain)
	}

	s.flush()
	if quote != 0 {
		return nil, errors.New("a quote is not closed")
	}
	return s.words, nil
}

type splitter struct {
	words []string
	word  strings.Builder
	depth int
	// inMarks is set after with, where any character stands for itself.
	inMarks bool
}

func (s *splitter) isGrid() bool { return len(s.words) > 0 && s.words[0] == "grid" }

func (s *splitter) beginsPiece(at int) bool {
	return isKeyword(s.words[at]) && (at == 0 || s.words[at-1] == ";" || s.words[at-1] == "|")
}

// flush ends a word, or joins it to the last around an operator.
func (s *splitter) flush() {
	next := s.word.String()
	last := len(s.words) - 1
	s.word.Reset()
	if next == "" {
		return
	}

	mayJoin := !s.inMarks && last >= 0 && !s.beginsPiece(last) && s.words[last] != ";" && s.words[last] != "|"
	if mayJoin && (wantsMore.MatchString(s.words[last]) || continues.MatchString(next)) {
		s.words[last] += " " + next
		return
	}
	s.words = append(s.words, next)
	s.inMarks = next == "with" || s.inMarks && next != "at" && next != "atmost"
}

// splitAt returns the runs of words between the marks.
func splitAt(words []string, mark string) (runs [][]string) {
	for at := slices.Index(words, mark); at >= 0; at = slices.Index(words, mark) {
		runs = append(runs, words[:at])
		words = words[at+1:]
	}
	return append(runs, words)
}

var mayBeRange = regexp.MustCompile(`[a-z]-[a-z]|[A-Z]-[A-Z]|[0-9]-[0-9]|!-~`)

// spellRange writes out a range of characters. One that does not rise is three characters.
func spellRange(ends string) (all string) {
	if ends[0] >= ends[2] {
		return ends
	}

	for char := ends[0]; char <= ends[2]; char++ {
		all += string(char)
	}
	return all
}

// characters reads a quoted set such as ".#" or "a-z", or a bare mark. A space comes last.
func characters(word string) (string, error) {
	listed, space := word, ""
	if isQuoted(word) {
		listed = typography.Replace(word[1 : len(word)-1])
		if strings.Contains(listed, " ") {
			listed = strings.NewReplacer(" -~", "!-~", " ", "").Replace(listed)
			space = " "
		}
		listed = mayBeRange.ReplaceAllStringFunc(listed, spellRange)
	}

	var set []byte
	for _, char := range listed {
		if char <= ' ' || char > '~' {
			return "", fmt.Errorf("%s has a character that is not printable ASCII; list the characters alone, as in \".#\"", text.Quote(word))
		} else if !strings.ContainsRune(string(set), char) {
			set = append(set, byte(char))
		}
	}

	if len(set) == 0 {
		return "", errors.New(`no character is listed; write them as in ".#"`)
	}
	return string(set) + space, nil
}

func isQuoted(word string) bool {
	return len(word) >= 2 && (word[0] == '"' || word[0] == '\'') && word[len(word)-1] == word[0]
}
