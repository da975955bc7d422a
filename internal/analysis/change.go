package analysis

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/status"
)

// gateAlpha is the share of runs on unchanged code that may raise an alarm.
const gateAlpha = 0.01

// mostDrift is how far two runs of go test on the same code may lie apart, on a shared machine.
const mostDrift = 1.5

// A Verdict says how a solver changed on one input.
type Verdict string

// The verdicts.
const (
	Slower       Verdict = "slower"
	Accepted     Verdict = "accepted"
	Faster       Verdict = "faster"
	Same         Verdict = "same"
	Inconclusive Verdict = "inconclusive"
	Added        Verdict = "new"
	Removed      Verdict = "removed"
	Wrong        Verdict = "wrong"
)

// A Gate decides which changes matter.
type Gate struct {
	// Threshold is the least change that counts, in percent.
	Threshold float64
	// Strict makes an inconclusive row fail.
	Strict bool
	// Allocs makes a row fail whose allocations rise.
	Allocs bool
	// Accepts, if set, is a regexp for the rows that are meant to be slower.
	Accepts string
	// Rows is the number of comparisons in the whole run.
	Rows int
	// IsFixed is set if the rounds were not chosen by what they showed, as those of go test are not.
	IsFixed bool
}

// GateOf returns the gate that a record was measured for.
func GateOf(rec *record.Record) Gate {
	gate := Gate{
		Strict: rec.Config["strict"] == "true", Allocs: rec.Config["allocs"] == "true",
		Accepts: rec.Config["accepts"], IsFixed: rec.Config["source"] == record.FromGoTest,
	}
	gate.Threshold, _ = strconv.ParseFloat(rec.Config["threshold"], 64)
	for _, row := range rec.Rows {
		if row.Build == record.BaseBuild && row.Unchanged == "" {
			gate.Rows++
		}
	}
	return gate
}

// Mark makes a record that of this gate.
func (g Gate) Mark(rec *record.Record) {
	rec.Config["kind"], rec.Config["threshold"], rec.Config["strict"] = record.RegressKind, fmt.Sprint(g.Threshold), fmt.Sprint(g.Strict)
	if g.Allocs {
		rec.Config["allocs"] = "true"
	}
	if g.Accepts != "" {
		rec.Config["accepts"] = g.Accepts
	}
}

// A Change is one solver on one input, in two builds. Base or New may be nil.
type Change struct {
	Base, New *record.Row
	Verdict   Verdict
	// Interval is new over base; for a new solver, over Beside. It is zero if not measured.
	record.Interval
	Beside *record.Row
	// BaseNs and NewNs are 0 for a side that was not timed.
	BaseNs, NewNs float64
	Note          string
	Settled       bool
}

// Row returns either side, for the names that they share.
func (c Change) Row() *record.Row { return cmp.Or(c.New, c.Base) }

// Weighed reports whether both builds were timed.
func (c Change) Weighed() bool { return c.Ratio > 0 && c.Beside == nil }

// Fails reports whether a change closes the gate.
func (g Gate) Fails(c Change) bool {
	fails := c.Verdict == Slower || c.Verdict == Wrong || g.Strict && c.Verdict == Inconclusive || g.Allocs && c.AllocatesMore()
	return fails && !g.accepts(c)
}

// accepts holds only if both builds were timed, since one that timed out may never answer.
func (g Gate) accepts(c Change) bool {
	if g.Accepts == "" || !c.Weighed() {
		return false
	}

	row := c.Row()
	pattern, err := regexp.Compile(g.Accepts)
	isSolver := row.Includes != record.OwnLoop
	return err == nil && (pattern.MatchString(row.Solver) || isSolver && pattern.MatchString(row.Problem+"/"+row.Input+"/"+row.Solver))
}

// AllocatesMore allows for the wobble that Go's randomly seeded maps cause.
func (c Change) AllocatesMore() bool {
	const wobble = 1.02
	return c.Weighed() && c.New.Allocs > wobble*c.Base.Allocs
}

// All returns the changes of a whole record.
func (g Gate) All(rec *record.Record) (changes []Change) {
	for _, problem := range record.ByProblem(rec) {
		for _, rows := range record.ByInput(problem) {
			changes = append(changes, g.Changes(rows)...)
		}
	}
	return changes
}

// Changes compares the builds on one input.
func (g Gate) Changes(rows []*record.Row) (changes []Change) {
	for _, sides := range xslices.GroupBy(rows, func(row *record.Row) string { return row.Solver }) {
		c := Change{Settled: true}
		for _, row := range sides {
			if row.Build == record.BaseBuild {
				c.Base = row
			} else {
				c.New = row
			}
		}

		if Timed(c.Base) {
			c.BaseNs = Typical(times(c.Base))
		}
		if Timed(c.New) {
			c.NewNs = Typical(times(c.New))
		}

		if Timed(c.Base) && Timed(c.New) {
			g.weigh(&c)
		} else {
			c.Verdict, c.Note = untimedVerdict(c.Base, c.New)
		}
		changes = append(changes, c)
	}

	for i := range changes {
		if changes[i].Verdict == Added && Timed(changes[i].New) && changes[i].New.Includes != record.OwnLoop {
			placeBesideFastest(&changes[i], changes)
		}
	}
	return changes
}

func (g Gate) weigh(c *Change) {
	limit := 1 + g.Threshold/100
	c.Interval = PairedRatio(times(c.New), times(c.Base), gateAlpha, g.Rows)
	if g.IsFixed {
		c.Interval = Pair(times(c.New), times(c.Base)).Interval(rankAlpha / float64(max(1, g.Rows)))
	}
	c.NewNs = c.BaseNs * c.Ratio

	switch {
	case g.IsFixed && (c.Above(1) || c.Below(1)) && !c.Within(limit) && !c.Above(mostDrift) && !c.Below(1/mostDrift):
		c.Verdict = Inconclusive
		c.Note = "the change, or the machine's drift"
	case c.Above(1) && c.Ratio > limit:
		c.Verdict = Slower
	case c.Below(1) && c.Ratio < 1/limit:
		c.Verdict = Faster
	case c.Within(limit):
		c.Verdict = Same
	default:
		c.Verdict = Inconclusive
	}
	if c.Verdict == Slower && g.accepts(*c) {
		c.Verdict = Accepted
	}

	// A verdict that rests on the estimate alone may still turn, so it is measured on.
	c.Settled = c.Within(limit) || c.Above(limit) || c.Below(1/limit)
}

// Detectable returns the smallest slowdown, in percent, that would have read slower.
func (g Gate) Detectable(c Change) float64 {
	if g.IsFixed {
		return 100 * (mostDrift*c.Margin() - 1)
	}
	return max(g.Threshold, 100*(c.Margin()-1))
}

func untimedVerdict(base, now *record.Row) (Verdict, string) {
	describe := func(row *record.Row) string { return fmt.Sprintf("%s: %s", row.Status, row.Detail) }
	if now == nil {
		return Removed, ""
	}

	is := record.StatusOf(now)
	switch isBenchmark := now.Includes == record.OwnLoop && base != nil; {
	case isBenchmark && (now.Detail == record.IgnoresN || base.Detail == record.IgnoresN) && (is == status.OK || is == status.Declined):
		return Inconclusive, record.IgnoresN
	case isBenchmark && is == status.Declined && Timed(base):
		return Inconclusive, "now skipped: " + now.Detail
	case isBenchmark && is != status.OK && is != status.Declined && base.Status == now.Status:
		return Inconclusive, "in both builds " + describe(now)
	}

	if is != status.OK && is != status.Declined && !is.IsCap() && !now.Reach {
		return Wrong, describe(now)
	}
	if now.Unchanged != "" {
		return Same, now.Unchanged
	}

	if base == nil && is == status.OK {
		return Added, ""
	} else if base == nil {
		return Added, describe(now)
	}

	switch was := record.StatusOf(base); {
	case was == status.OK && is == status.OK:
		return Inconclusive, "not timed before the run ended"
	case was == status.OK && is == status.Timeout:
		return Slower, "now " + describe(now)
	case was == status.OK && is != status.OK:
		return Wrong, "now " + describe(now)
	case is != status.OK:
		return Same, "not timed in either build; " + describe(now)
	case was == status.Timeout:
		return Faster, "was " + describe(base)
	case was == status.Declined:
		return Added, "was " + describe(base)
	}
	// The base may have failed for want of a file, and its time is not known.
	return Inconclusive, "was " + describe(base)
}

func placeBesideFastest(added *Change, changes []Change) {
	const enough = 1.1
	rivals := xslices.Without(changes, func(c Change) bool { return c.New == added.New || !Timed(c.New) })
	if len(rivals) > 0 {
		added.Beside = slices.MinFunc(rivals, func(a, b Change) int { return cmp.Compare(a.NewNs, b.NewNs) }).New
		added.Interval = PairedRatio(times(added.New), times(added.Beside), rankAlpha, 1)
		added.Settled = added.Margin() < enough
	}
}
