package describe

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/solvebench/solvebench/internal/kit/text"
)

// typography undoes what a statement's typesetting does to text that is copied from it.
var typography = strings.NewReplacer("≤", "<=", "≥", ">=", "≠", "!=", "−", "-", "–", "-", "·", "*", "⋅", "*", "×", "*", "…", "..", "“", `"`, "”", `"`)

var (
	wantsMore = regexp.MustCompile(`(\.\.|[-+*/:])$`)
	continues = regexp.MustCompile(`^(\.\.|[+*/:]|-$)`)
)

// splitLine returns the words of a line before its comment. An expression or a range is one
// word, even with spaces around its operators.
func splitLine(source string) (words []string, err error) {
	var word strings.Builder
	var quote rune
	depth, inMarks := 0, false
	flush := func() {
		next := word.String()
		last := len(words) - 1
		mayJoin := next != "" && !inMarks && (last > 0 || last == 0 && !isKeyword(words[0]))
		if mayJoin && (wantsMore.MatchString(words[last]) || continues.MatchString(next)) {
			words[last] += " " + next
		} else if next != "" {
			words, inMarks = append(words, next), next == "with" || inMarks && next != "at" && next != "atmost"
		}
		word.Reset()
	}

scan:
	for _, char := range typography.Replace(source) {
		switch {
		case quote != 0:
			if char == quote {
				quote = 0
			}
		case char == '"' || char == '\'':
			quote = char
		case char == '#':
			break scan
		case char == '(' && !inMarks:
			depth++
		case char == ')' && !inMarks:
			depth--
		case (unicode.IsSpace(char) || char == ',') && depth <= 0:
			flush()
			continue
		}
		word.WriteRune(char)
	}

	flush()
	if quote != 0 {
		return nil, errors.New("a quote is not closed")
	}
	return words, nil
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

// characters reads a quoted set such as ".#" or "a-z", or a bare mark. Only the range " -~"
// brings in the space, which then comes last.
func characters(word string) (string, error) {
	listed, space := word, ""
	if isQuoted(word) {
		listed = word[1 : len(word)-1]
		if strings.Contains(listed, " -~") {
			listed, space = strings.ReplaceAll(listed, " -~", "!-~"), " "
		}
		listed = mayBeRange.ReplaceAllStringFunc(listed, spellRange)
	}

	var set []byte
	for _, char := range listed {
		if char <= ' ' || char > '~' {
			return "", fmt.Errorf("%s has a character that is a space or is not ASCII; list the characters alone, as in \".#\"", text.Quote(word))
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
