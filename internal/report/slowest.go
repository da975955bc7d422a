package report

import (
	"fmt"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report/block"
	"github.com/solvebench/solvebench/internal/status"
	"github.com/solvebench/solvebench/solvers"
)

func slowest(result record.Result) (d Document) {
	var rows []slowestRow
	var failures []record.Failure
	for _, r := range result.Slowest {
		d.Sections = append(d.Sections, slowestSection(r))
		rows = append(rows, slowestRowOf(r))
		if r.Failure != nil {
			failures = append(failures, *r.Failure)
		}
		if r.IsFinding() {
			d.Err = record.ErrFinding
		}
	}
	d.OK = d.Err == nil && !result.Interrupted

	d.setIf(result.Interrupted, "interrupted", true)
	d.set("rows", list(rows))
	d.set("failures", list(failures))
	return d
}

func slowestSection(r record.Slowest) Section {
	if r.Failure != nil {
		return Section{Blocks: []block.Block{block.Failure(*r.Failure)}}
	}

	s := Section{Title: slowestHeadline(r), Notes: slowestNotes(r)}
	field := s.Fields.Add
	field("time", Duration(r.Ns))
	field("typical", Duration(r.TypicalNs))

	if peer, ok := r.Quickest(); ok {
		field("beside",
			fmt.Sprintf("%s takes %s on it, %s× its typical time", safe.Line(peer.Solver), Duration(peer.Ns), Factor(peer.Ratio.Ratio)))
	}

	field("found", safe.Line(origin(r)))
	if r.IsSlow() || r.Interrupted {
		field(inputField(r))
	}

	field("saved", safe.Line(r.File))
	field("replay", safe.Line(r.Replay))
	return s
}

func slowestHeadline(r record.Slowest) string {
	who := r.Solver + " on " + r.Problem
	ratio := fmt.Sprintf("%s× its typical time (95%% interval %s)", Factor(r.Ratio.Ratio), span(r.Ratio, Factor))
	switch {
	case r.ReachedCap():
		return fmt.Sprintf("%s: %s: %s", strings.ToUpper(string(r.Status)), who, r.Detail)
	case r.Ns == 0 && r.Interrupted:
		return "INTERRUPTED: " + who + ": the best input so far is saved, but was not timed again"
	case r.Ns == 0:
		return "COULD NOT TELL: " + who + ": it did not answer every typical input, or this one again, so there is no ratio"
	case r.IsSlow():
		return "SLOW: " + who + ": " + ratio
	case r.IsNothingSlow():
		return "NOTHING SLOW FOUND: " + who + ": the worst input took " + ratio
	case r.Ratio.High > record.Slow:
		return "COULD NOT TELL: " + who + ": the worst input took " + ratio + "; raise --budget"
	}
	return "COULD NOT TELL: " + who + ": the worst input that was timed took " + ratio
}

func origin(r record.Slowest) string {
	how := ""
	if r.IsEdited {
		how = ", edited"
	} else if r.IsSteered {
		how = ", with its choices steered"
	}
	return fmt.Sprintf("%s%s; %s tried", r.Origin, how, text.Plural(r.Tries, "input"))
}

// inputField shows the input; or if that is too large, its family in small, a corner, or its first lines.
func inputField(r record.Slowest) (label, text string) {
	const rows, cols = 20, 36
	if drawing := block.Glance(r.Picture); drawing != "" {
		return "drawn", drawing
	}
	if drawing := block.Glance(r.Miniature); drawing != "" {
		return "drawn", drawing + "\nThis is the same family at a small size."
	}
	if r.Picture == nil || len(r.Picture.Boards) == 0 {
		return "input", block.Excerpt(string(r.Input))
	}

	corner := problem.Corner(r.Picture.Boards[0], rows, cols)
	return "drawn", block.Drawing(solvers.Picture{Boards: []solvers.Board{corner}, Caption: "The top left corner."})
}

func slowestNotes(r record.Slowest) (notes Sentences) {
	if r.Unlimited {
		notes.Add("The puzzle sets no limit, so this is no failure; --timeout and --memory set one.")
	}
	if r.IsOnlyLarge() {
		notes.Add("It is slow only because it is large: %s× as long as a typical input.", Factor(r.Length()))
	}

	if r.IsSlowForAll() {
		names := xslices.Map(r.Peers, func(peer record.Timing) string { return peer.Solver })
		notes.Add("It is about as slow for every other solver that was timed: %s.", listed(names))
	}
	if len(r.Untried) > 0 {
		notes.Add("There was no time for %s at full size; raise --budget.", listed(r.Untried))
	}

	if len(r.Untimed) > 0 {
		notes.Add("At full size, every input of %s was declined or out of range.", listed(r.Untimed))
	}
	if r.Lapse != "" {
		notes.Add("It reached a cap once, but not when tried again, on %s.", r.Lapse)
	}

	for _, crash := range r.PeerCrashes {
		notes.Add("When it was timed beside this solver, %s.", crash)
	}
	if unverified := r.Tries - r.Compared; r.Status == status.OK && unverified > 0 {
		notes.Add("No other solver gave an answer to compare on %d of the inputs.", unverified)
	}
	return notes
}

type slowestRow struct {
	record.Slowest
	timingJSON
	jsonInterval
	Slow        bool         `json:"slow"`
	NothingSlow bool         `json:"nothing_slow"`
	OnlyLarge   bool         `json:"only_large"`
	SlowForAll  bool         `json:"slow_for_all"`
	Peers       []timingJSON `json:"peers,omitempty"`
}

type timingJSON struct {
	Solver    string   `json:"solver"`
	NsPerOp   *float64 `json:"ns_per_op"`
	TypicalNs *float64 `json:"typical_ns"`
}

func timingOf(t record.Timing) timingJSON {
	return timingJSON{t.Solver, known(t.Ns), known(t.TypicalNs)}
}

func slowestRowOf(r record.Slowest) slowestRow {
	return slowestRow{
		Slowest: r, timingJSON: timingOf(r.Timing), jsonInterval: intervalOf(r.Ratio), Peers: xslices.Map(r.Peers, timingOf),
		Slow: r.IsSlow(), NothingSlow: r.IsNothingSlow(), OnlyLarge: r.IsOnlyLarge(), SlowForAll: r.IsSlowForAll(),
	}
}
