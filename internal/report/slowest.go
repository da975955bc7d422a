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
		field("beside", fmt.Sprintf("%s takes %s on it, %s× its typical time", safe.Line(peer.Solver), Duration(peer.Ns), Factor(peer.Ratio.Ratio)))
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

func slowestNotes(r record.Slowest) (notes []string) {
	if r.Unlimited {
		notes = append(notes, "The puzzle sets no limit, so this is no failure; --timeout and --memory set one.")
	}
	if r.IsOnlyLarge() {
		notes = append(notes, fmt.Sprintf("It is slow only because it is large: %s× as long as a typical input.", Factor(r.Length())))
	}

	if r.IsSlowForAll() {
		names := xslices.Map(r.Peers, func(peer record.Timing) string { return peer.Solver })
		notes = append(notes, "It is about as slow for every other solver that was timed: "+listed(names)+".")
	}
	if len(r.Untried) > 0 {
		notes = append(notes, "There was no time for "+listed(r.Untried)+" at full size; raise --budget.")
	}

	if len(r.Untimed) > 0 {
		notes = append(notes, "At full size, every input of "+listed(r.Untimed)+" was declined or out of range.")
	}
	if r.Lapse != "" {
		notes = append(notes, "It reached a cap once, but not when tried again, on "+r.Lapse+".")
	}

	for _, crash := range r.PeerCrashes {
		notes = append(notes, "When it was timed beside this solver, "+crash+".")
	}
	if unverified := r.Tries - r.Compared; r.Status == status.OK && unverified > 0 {
		notes = append(notes, fmt.Sprintf("No other solver gave an answer to compare on %d of the inputs.", unverified))
	}
	return notes
}

type slowestRow struct {
	Problem     string        `json:"problem"`
	Solver      string        `json:"solver"`
	Status      status.Status `json:"status"`
	Detail      string        `json:"detail,omitempty"`
	Slow        bool          `json:"slow"`
	NothingSlow bool          `json:"nothing_slow"`
	File        string        `json:"file"`
	Replay      string        `json:"replay,omitempty"`
	NsPerOp     *float64      `json:"ns_per_op"`
	TypicalNs   *float64      `json:"typical_ns"`
	jsonInterval
	OnlyLarge   bool          `json:"only_large"`
	SlowForAll  bool          `json:"slow_for_all"`
	Peers       []slowestPeer `json:"peers,omitempty"`
	Origin      string        `json:"origin,omitempty"`
	Tries       int           `json:"tries"`
	Compared    int           `json:"compared"`
	Untried     []string      `json:"untried,omitempty"`
	Untimed     []string      `json:"untimed,omitempty"`
	Lapse       string        `json:"lapse,omitempty"`
	PeerCrashes []string      `json:"peer_crashes,omitempty"`
}

type slowestPeer struct {
	Solver    string  `json:"solver"`
	NsPerOp   float64 `json:"ns_per_op"`
	TypicalNs float64 `json:"typical_ns"`
}

func slowestRowOf(r record.Slowest) slowestRow {
	row := slowestRow{
		Problem: r.Problem, Solver: r.Solver, Status: r.Status, Detail: r.Detail, Slow: r.IsSlow(), File: r.File, Replay: r.Replay,
		NsPerOp: known(r.Ns), TypicalNs: known(r.TypicalNs), jsonInterval: intervalOf(r.Ratio),
		OnlyLarge: r.IsOnlyLarge(), SlowForAll: r.IsSlowForAll(), Origin: r.Origin, Tries: r.Tries, Compared: r.Compared, Untried: r.Untried,
		NothingSlow: r.IsNothingSlow(), Untimed: r.Untimed, Lapse: r.Lapse, PeerCrashes: r.PeerCrashes,
	}

	for _, peer := range r.Peers {
		row.Peers = append(row.Peers, slowestPeer{peer.Solver, peer.Ns, peer.TypicalNs})
	}
	return row
}
