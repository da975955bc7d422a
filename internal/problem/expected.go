package problem

import (
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// Expected is what is known of a case's answer. An empty Text is an answer like any other.
type Expected struct {
	Text  string
	Known bool
	From  []Source
}

// A Source is where an answer comes from.
type Source struct {
	Kind SourceKind
	// Name is the path of a file or the name of a solver; of any other kind, a few words.
	Name string
}

// A SourceKind says how far an answer can be trusted.
type SourceKind int

// The kinds. Only a solver's answer can be outvoted.
const (
	Published SourceKind = iota
	Constructed
	File
	Solved
)

// Expect returns an answer with one source.
func Expect(text string, kind SourceKind, name string) Expected {
	return Expected{text, true, []Source{{kind, name}}}
}

// Is reports whether the answer is known from this kind of source.
func (e Expected) Is(kind SourceKind) bool { return e.Known && e.From[0].Kind == kind }

// Sources names where the answer is from, for people.
func (e Expected) Sources() string {
	names := xslices.Map(e.From, func(source Source) string { return source.Name })
	return strings.Join(names, " and ")
}

// SameAnswer reports whether two answers have the same tokens.
func SameAnswer(a, b string) bool {
	return a == b || slices.Equal(strings.Fields(a), strings.Fields(b))
}

// Narrow returns this problem's share of an answer: for a part, its own token of
// an answer that has one for every part.
func (p *Problem) Narrow(answer string) string {
	if tokens := strings.Fields(answer); p.Whole != "" && len(tokens) == len(p.Parts) {
		return tokens[slices.Index(p.Parts, p.Name)]
	}
	return answer
}

// stated reads the answer of a shape or a sample, which is "" if it is not known.
func stated(answer string, kind SourceKind, name string) Expected {
	if answer == "" {
		return Expected{}
	}
	return Expect(answer, kind, name)
}
