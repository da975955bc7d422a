package diff

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/solvebench/solvebench/internal/diff/driver"
	"github.com/solvebench/solvebench/internal/kit/files"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/record"
)

func (s *search) verdict() record.Compared {
	row := notCompared(s.decl, "")
	row.Calls = s.calls
	if s.found != nil {
		return s.differs(row)
	}

	row.Unrun = append(row.Unrun, s.unrun()...)
	switch {
	case s.isUnconfirmed:
		row.Reason = "it differed in the search, but not in fresh processes"
	case s.varied > 0 && (s.calls == 0 || !s.hasRunChanged()):
		row.Reason = "its results vary from run to run"
	case s.calls == 0 && s.tooMuch > 0:
		row.Reason = "the base ended the process or took too long on every call"
	case s.calls == 0:
		row.Reason = "no call got as far as it"
	case !s.hasRunChanged():
		row.Reason = "none of the changed lines ran"
	case s.unset != "":
		row.Reason = "it reads " + s.unset + ", which only a run of main fills"
	default:
		row.Verdict = record.Same
		row.Reason = s.leftOut()
	}
	return row
}

func (s *search) leftOut() string {
	var kinds []string
	if s.varied > 0 {
		kinds = append(kinds, fmt.Sprint(humanize.Comma(int64(s.varied)), " that vary from run to run"))
	}
	if s.tooMuch > 0 {
		kinds = append(kinds, fmt.Sprint(humanize.Comma(int64(s.tooMuch)), " that the base did not finish"))
	}

	if kinds == nil {
		return ""
	}
	return "left out: " + text.List(kinds, "and")
}

// lines yields the changed lines that the function can reach and that have a counter, and whether a compared call ran each.
func (s *search) lines(yield func(place, bool) bool) {
	for _, d := range s.changed {
		for _, line := range slices.Sorted(slices.Values(s.changes.lines[d])) {
			counter, isCounted := s.counters[place{d.File, line}]
			has := func(set []byte) bool { return counter/8 < len(set) && set[counter/8]>>(counter%8)&1 == 1 }

			if isCounted && (has(s.ran) || !has(s.servers[1].atStart)) && !yield(place{d.File, line}, has(s.ran)) {
				return
			}
		}
	}
}

// hasRunChanged also holds if there is no line to count, as when the change is in another module.
func (s *search) hasRunChanged() bool {
	hasLines := false
	for _, hasRun := range s.lines {
		if hasRun {
			return true
		}
		hasLines = true
	}
	return !hasLines
}

func (s *search) unrun() (places []record.Place) {
	for at, hasRun := range s.lines {
		if !hasRun {
			places = append(places, record.Place{File: files.Nearby(at.file), Line: at.line})
		}
	}
	return places
}

var reasons = map[rank]string{
	otherResult: "it gives another result", newFault: "it fails where it did not", slower: "it takes over ten times as long",
	faultGone: "it no longer fails as it did", otherRemains: "its error is of another kind, or comes with other values",
	otherWording: "it differs only in a detail",
}

func (s *search) differs(row record.Compared) record.Compared {
	d := s.found
	row.Verdict, row.Reason = record.Differs, reasons[d.rank]
	if d.isOccasional {
		row.Reason += ", on some runs"
	}

	seen := d.seen.Expr
	row.Base, row.New = d.seen.Text, d.got
	switch isPlain := d.base.Summary != d.now.Summary && !strings.Contains(seen, "$a") && !strings.Contains(d.base.Summary+d.now.Summary, driver.Unshown); {
	case d.rank == slower:
		row.Base, row.New = "takes "+d.base.Took.String(), "takes "+d.now.Took.String()
	case d.limit > 0:
		row.Base, row.New = cmp.Or(d.base.Summary, "returns"), fmt.Sprint("no answer within ", d.now.Took)
	case seen == driver.Printed:
		row.Base, row.New, seen = "prints "+row.Base, "prints "+row.New, ""
	case isPlain || seen == "" || seen == driver.Cause:
		row.Base, row.New, seen = cmp.Or(d.base.Summary, "returns"), cmp.Or(d.now.Summary, "returns"), ""
	}

	l := s.catalog.newWriter(s.catalog.isInside, "").listingOf(d.program, seen)
	if seen != "" {
		l.lines = append(l.lines, l.seen)
	}

	row.Call = strings.Join(l.lines, "\n")
	for _, helper := range testHelpers {
		row.Call = strings.ReplaceAll(row.Call, helper.placeholder+"(", helper.shown+"(")
	}
	row.Base, row.New = text.Clip(strings.ReplaceAll(row.Base, driver.Unshown, "")), text.Clip(strings.ReplaceAll(row.New, driver.Unshown, ""))

	row.FileSaved = s.testPath(row.Function.Function)
	_, name, _ := strings.Cut(plainName(row.Function.Function), ".")
	if err := files.Write(row.FileSaved, []byte(s.catalog.testOf(d, name, s.plan.Versions.Base))); err != nil {
		row.Reason += "; its test could not be saved: " + err.Error()
		row.FileSaved = ""
	}
	return row
}

// testPath has a folder for the package: its path in the module, or at the top its name.
func (s *search) testPath(function string) string {
	target := s.catalog.target
	folder := cmp.Or(strings.TrimPrefix(strings.TrimPrefix(target.ImportPath, target.Module.Path), "/"), target.Name)

	_, name, _ := strings.Cut(plainName(function), ".")
	return filepath.Join(s.plan.Versions.Out, "failures", folder, name+"_test.go.txt")
}

func plainName(function string) string {
	return strings.NewReplacer("(*", "", ")", "").Replace(function)
}
