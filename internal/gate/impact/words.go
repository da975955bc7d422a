package impact

import (
	"cmp"
	"go/scanner"
	"go/token"
	"slices"
	"strings"
)

// A word is a token that matters to the compiler: any but an ordinary comment.
type word struct {
	at   token.Pos
	text string
}

// A span is a stretch of a file.
type span struct{ from, to token.Pos }

func scan(text []byte, start token.Pos) (words []word) {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", int(start), len(text)), text, nil, scanner.ScanComments)
	for {
		at, kind, literal := s.Scan()
		switch {
		case kind == token.EOF:
			return words
		case kind.IsLiteral(), kind == token.COMMENT && strings.HasPrefix(literal, "//go:"):
			words = append(words, word{at, literal})
		case kind != token.COMMENT:
			words = append(words, word{at, kind.String()})
		}
	}
}

// within returns the words of a span, less those of the cuts, which are in order. A cut takes
// its comma along, so that a list reads the same however many items are cut from it.
func within(words []word, s span, cuts ...span) (kept []word) {
	index := func(at token.Pos) int {
		i, _ := slices.BinarySearchFunc(words, at, func(w word, at token.Pos) int { return cmp.Compare(w.at, at) })
		return i
	}

	next, end := index(s.from), index(s.to)
	for _, cut := range cuts {
		kept = append(kept, words[next:index(cut.from)]...)
		next = index(cut.to)
		if next < end && words[next].text == "," {
			next++
		}
	}
	return append(kept, words[next:end]...)
}

func hasDirective(words []word, directive string) bool {
	return slices.ContainsFunc(words, func(w word) bool { return strings.HasPrefix(w.text, directive) })
}
