package safe

import (
	"regexp"
	"runtime"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// Command joins words into a line that the system's shell, sh or cmd.exe, passes on as them.
func Command(words ...string) string {
	if runtime.GOOS == "windows" {
		return windowsCommand(words...)
	}
	return posixCommand(words...)
}

var plainWord = regexp.MustCompile(`^[\w@%+=:,./-]+$`)

func posixCommand(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		switch {
		case plainWord.MatchString(word):
			quoted[i] = word
		case Line(word) == word:
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		default:
			quoted[i] = "$'" + Line(strings.NewReplacer(`\`, `\\`, "'", `\'`).Replace(word)) + "'"
		}
	}
	return strings.Join(quoted, " ")
}

var (
	plainOnWindows = regexp.MustCompile(`^[\w+=:,./\\-]+$`)
	// A batch file also parts its arguments at commas and equals signs.
	plainInBatch = regexp.MustCompile(`^[\w+:./\\-]+$`)

	backslashesBeforeQuote = regexp.MustCompile(`(\\+)("|$)`)
	specialToCmd           = regexp.MustCompile(`["%^&|<>()]`)
)

// windowsCommand spells out the control characters, which cmd.exe has no way to take.
func windowsCommand(words ...string) string {
	quoted := xslices.Map(words, func(word string) string { return windowsWord(Line(word), plainOnWindows, `\"`) })
	return strings.Join(quoted, " ")
}

// BatchCommand returns the line by which cmd.exe runs a batch file.
func BatchCommand(path string, args ...string) string {
	// Quotes with carets would not keep a command's name whole, and a path holds no quote.
	quoted := []string{`"` + path + `"`}
	for _, arg := range args {
		// The file's own lines are parsed again, and a doubled quote leaves what follows it quoted.
		quoted = append(quoted, windowsWord(arg, plainInBatch, `""`))
	}
	return strings.Join(quoted, " ")
}

// windowsWord quotes twice: for the program, which splits its own line, and then for cmd.exe.
func windowsWord(word string, plain *regexp.Regexp, innerQuote string) string {
	if plain.MatchString(word) {
		return word
	}

	doubled := backslashesBeforeQuote.ReplaceAllString(word, "$1$1$2")
	quoted := `"` + strings.ReplaceAll(doubled, `"`, innerQuote) + `"`
	if !strings.ContainsAny(word, `"%`) {
		return quoted
	}

	// cmd.exe ends its quoting at any quote, and expands variables even inside it.
	return specialToCmd.ReplaceAllString(quoted, "^$0")
}
