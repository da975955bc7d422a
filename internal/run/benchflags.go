package run

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// TestFlags are the user's flags for a test binary.
type TestFlags struct {
	// Benchtime and Skip are kept apart, since some runs have their own.
	Benchtime, Skip string
	Others          []string
}

// Like go test, these take a flag of the testing package without its prefix.
var (
	passedFlags = strings.Fields("benchtime skip short cpu benchmem timeout shuffle parallel failfast fullpath")
	ownedFlags  = strings.Fields("bench run count v list fuzz")
)

// ParseTestFlags reads the words after --.
func ParseTestFlags(words []string) (flags TestFlags, _ error) {
	apart := map[string]*string{"benchtime": &flags.Benchtime, "skip": &flags.Skip}
	for i := 0; i < len(words); i++ {
		word := words[i]
		name, value, hasValue := strings.Cut(strings.TrimPrefix(strings.TrimLeft(word, "-"), "test."), "=")

		switch {
		case !strings.HasPrefix(word, "-"):
			flags.Others = append(flags.Others, word)
		case slices.Contains(ownedFlags, name):
			return flags, fmt.Errorf("solvebench sets %s itself; choose benchmarks with --bench, and their time with --budget", word)
		case apart[name] != nil && hasValue:
			*apart[name] = value
		case apart[name] != nil && i+1 < len(words):
			i++
			*apart[name] = words[i]
		case slices.Contains(passedFlags, name):
			flags.Others = append(flags.Others, "-test."+strings.TrimPrefix(strings.TrimLeft(word, "-"), "test."))
		default:
			flags.Others = append(flags.Others, word)
		}
	}
	return flags, nil
}

// Pattern matches these tests or benchmarks alone, and those inside them.
func Pattern(names ...string) string {
	patterns := make([]string, len(names))
	for i, name := range names {
		levels := strings.Split(name, "/")
		for j, level := range levels {
			levels[j] = "^" + regexp.QuoteMeta(level) + "$"
		}
		patterns[i] = strings.Join(levels, "/")
	}
	return strings.Join(patterns, "|")
}

// Narrow returns a pattern for what another takes of one function, or "" if that is nothing.
func Narrow(pattern, function string) string {
	var narrowed []string
	for _, alternative := range splitPattern(pattern, '|') {
		levels := splitPattern(alternative, '/')
		if isMatch, _ := regexp.MatchString(levels[0], function); isMatch {
			levels[0] = Pattern(function)
			narrowed = append(narrowed, strings.Join(levels, "/"))
		}
	}
	return strings.Join(narrowed, "|")
}

// splitPattern cuts at a separator that is in no brackets, as the testing package does.
func splitPattern(pattern string, separator byte) (parts []string) {
	var start, classes, groups int
	for i := 0; i < len(pattern); i++ {
		switch c := pattern[i]; {
		case c == '\\':
			i++
		case c == '[':
			classes++
		case c == ']':
			classes = max(0, classes-1)
		case classes > 0:
		case c == '(':
			groups++
		case c == ')':
			groups--
		case c == separator && groups == 0:
			parts = append(parts, pattern[start:i])
			start = i + 1
		}
	}
	return append(parts, pattern[start:])
}
