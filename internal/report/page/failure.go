package page

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/results"
)

type failureView struct {
	results.Failure
	Headline string
	Fields   []field
	Drawn    *pictureView
}

// A field is a labelled block of a program's or a user's text.
type field struct{ Label, Text, Aside string }

func failureOf(f results.Failure) failureView {
	const mostCalls = 3
	headline, more, _ := strings.Cut(f.Detail, "\n")
	view := failureView{Failure: f, Headline: headline, Drawn: pictureOf(f.Picture, "The input that shows the failure")}
	add := func(label, text, aside string) {
		if text != "" {
			view.Fields = append(view.Fields, field{label, safe.Text(strings.TrimRight(text, "\n")), aside})
		}
	}

	add("detail", excerpt(more), "")
	for i, input := range f.Earlier[:min(len(f.Earlier), mostCalls)] {
		add(fmt.Sprintf("call %d", i+1), excerpt(input), fmt.Sprintf("of %d before this input", len(f.Earlier)))
	}

	add("input", excerpt(f.Input), "")
	var source string
	if f.WantFrom != "" {
		source = "from " + f.WantFrom
	}

	add("wanted", excerpt(f.Want), source)
	add("got", cmp.Or(excerpt(f.Got), "nothing"), "")
	add("printed", excerpt(f.Output), "")
	add("stderr", excerpt(f.Stderr), "")
	add("found on", f.FoundOn, "")
	add("saved", f.File, "")
	add("replay", f.Replay, "")
	return view
}

// excerpt cuts a text that nobody would read whole.
func excerpt(text string) string {
	const mostRunes = 4000
	if cut := fmt.Sprintf("%.*s", mostRunes, text); len(cut) < len(text) {
		return fmt.Sprintf("%s\n… and %d more bytes", cut, len(text)-len(cut))
	}
	return text
}
