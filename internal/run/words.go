package run

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// splitWords splits a command as a POSIX shell would, but keeps a backslash that escapes
// nothing special. On Windows, where paths end in one and a semicolon parts them, it keeps
// all backslashes, and the semicolons that are in a word.
func splitWords(command string, isPOSIX bool) (words []string, err error) {
	const operators = "|&;<>"
	var word strings.Builder
	var quote rune

	inWord := false
	for rest := []rune(command); len(rest) > 0; rest = rest[1:] {
		escapable := map[rune]string{0: " \t'\"\\$`()" + operators, '"': "\"\\$`"}[quote]
		switch char := rest[0]; {
		case char == '\\' && isPOSIX && len(rest) > 1 && strings.ContainsRune(escapable, rest[1]):
			rest = rest[1:]
			word.WriteRune(rest[0])
		case quote != 0 && char == quote:
			quote = 0
		case quote == 0 && (char == '"' || char == '\''):
			quote = char
		case char == ';' && inWord && !isPOSIX:
			word.WriteRune(char)
		case quote == 0 && char == ';' && inWord && len(rest) > 1 && !unicode.IsSpace(rest[1]):
			return nil, errors.New(`the command runs without a shell; part a list of paths with ":" on this system, quote a ";" that belongs to a word, or for several commands write sh -c "..."`)
		case quote == 0 && strings.ContainsRune(operators, char):
			return nil, needsShell(isPOSIX)
		case quote == 0 && unicode.IsSpace(char):
			if inWord {
				words = append(words, word.String())
			}
			word.Reset()
			inWord = false
			continue
		default:
			word.WriteRune(char)
		}
		inWord = true
	}

	switch {
	case quote != 0:
		return nil, errors.New("the command has an unclosed quote")
	case inWord:
		words = append(words, word.String())
	case words == nil:
		return nil, errors.New("the command is empty")
	}
	return words, nil
}

func needsShell(isPOSIX bool) error {
	shell := "cmd /c"
	if isPOSIX {
		shell = "sh -c"
	}
	return fmt.Errorf(`the command runs without a shell; for pipes and redirection write %s "..."`, shell)
}
