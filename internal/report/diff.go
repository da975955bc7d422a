package report

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report/block"
)

func diff(r record.Result, detail Detail) (d Document) {
	all := r.Diff.Functions
	with := func(verdict string) []record.Compared {
		return xslices.Filter(all, func(f record.Compared) bool { return f.Verdict == verdict && !f.IsOnlyListed })
	}
	differing, same, open := with(record.Differs), with(record.Same), with(record.NotCompared)
	listed := xslices.Filter(all, func(f record.Compared) bool { return f.IsOnlyListed })

	var lines []string
	for i, f := range differing {
		if i == detail.mostRows() {
			names := xslices.Map(differing[i:], func(f record.Compared) string { return f.Function.Function })
			lines = append(lines, hang("DIFFERS  ", safe.Line(strings.Join(text.Abridged(names, 10), ", ")+"   --show-all has their calls")))
			break
		}

		d.Sections = append(d.Sections, Section{Raw: differenceText(f)})
		d.Marks = append(d.Marks, Mark{File: f.File, Line: f.Line, Title: f.Function.Function + " differs", Text: callText(f)})
	}

	// The same are worth less the more they left out.
	slices.SortStableFunc(same, func(a, b record.Compared) int { return len(b.Unrun) - len(a.Unrun) })
	for _, alike := range xslices.GroupBy(slices.Concat(open, listed), func(f record.Compared) string { return f.Reason }) {
		lines = append(lines, foldedLine(alike, detail == Whole))
	}
	lines = append(lines, sameLines(same, detail == Whole)...)
	d.Sections = append(d.Sections, Section{Raw: strings.Join(lines, "")})

	d.Summary.Headline = diffHeadline(r.Diff.Base, len(differing), len(same), len(open))
	if r.Diff.EndedEarly && len(same)+len(open) > 0 {
		d.Summary.Remarks.Add("The search ended soon after the first difference; with a --budget it goes on.")
	}

	switch {
	case len(differing) > 0 || r.Diff.IsStrict && len(open) > 0:
		d.Err = record.ErrFinding
	case len(open) > 0 && len(same) == 0:
		d.Err = errors.New("code changed, and none of it could be compared")
	}
	d.OK = d.Err == nil && !r.Interrupted

	d.set("finding", d.Summary.String())
	d.set("base", r.Diff.Base)
	d.set("functions", slices.Concat(list(differing), open, same, listed))
	return d
}

func diffHeadline(base string, differing, same, open int) string {
	counts := fmt.Sprintf("%d same, %d not compared", same, open)
	switch {
	case differing > 0:
		return fmt.Sprintf("Against %.12s: %d DIFFERING, %s.", base, differing, counts)
	case same+open == 0:
		return fmt.Sprintf("No function that %.12s also has is reached by a change.", base)
	case same == 0:
		return fmt.Sprintf("Nothing could be compared with %.12s.", base)
	}
	return fmt.Sprintf("No difference from %.12s was found: %s.", base, counts)
}

func differenceText(f record.Compared) string {
	return fmt.Sprintf("DIFFERS  %s   %s:%d   %s\n", safe.Line(f.Function.Function), safe.Line(f.File), f.Line, f.Reason) + callText(f)
}

func callText(f record.Compared) (text string) {
	for line := range strings.Lines(block.Excerpt(f.Call)) {
		text += "    " + strings.TrimSuffix(line, "\n") + "\n"
	}

	for _, field := range [][2]string{{"base ", f.Base}, {"now  ", f.New}, {"saved", f.FileSaved}} {
		if field[1] != "" {
			text += "  " + field[0] + "  " + runewidth.Truncate(safe.Line(field[1]), 4*Width, "…") + "\n"
		}
	}
	return text
}

// foldedLine names the functions that were not compared for one reason.
func foldedLine(alike []record.Compared, showsAll bool) string {
	names := xslices.Map(alike, func(f record.Compared) string { return f.Function.Function })
	if !showsAll {
		names = text.Abridged(names, mostNamed)
	}
	return hang("not compared   ", safe.Line(strings.Join(names, ", ")+"   "+alike[0].Reason))
}

func sameLines(same []record.Compared, showsAll bool) (lines []string) {
	const mostShown = 8
	for i, f := range same {
		if rest := same[i:]; i == mostShown && len(rest) > 1 && !showsAll {
			return append(lines, fmt.Sprintf("same     %d more; --show-all lists them\n", len(rest)))
		}

		worth := "every changed line ran"
		if len(f.Unrun) > 0 {
			worth = "never ran: " + placesText(f.Unrun)
		}
		calls := strings.Replace(text.Plural(f.Calls, "call"), strconv.Itoa(f.Calls), whole(f.Calls), 1)
		lines = append(lines, hang("same     ", safe.Line(f.Function.Function+"   "+joinNotes(calls, worth, f.Reason))))
	}
	return lines
}

// placesText names each file once, as in a.go:3, 7-9, b.go:4.
func placesText(places []record.Place) string {
	var words []string
	for _, inFile := range xslices.GroupBy(places, func(p record.Place) string { return p.File }) {
		lines := xslices.Map(inFile, func(p record.Place) int { return p.Line })
		slices.Sort(lines)

		ranges := text.Ranges(lines)
		ranges[0] = inFile[0].File + ":" + ranges[0]
		words = append(words, ranges...)
	}
	return strings.Join(text.Abridged(words, 8), ", ")
}
