package diff

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/solvebench/solvebench/internal/diff/driver"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/limit"
)

// A difference is a mismatch that fresh processes have shown.
type difference struct {
	rank rank
	// program ends with the step that differs, whose outcomes are base and now.
	program    program
	base, now  driver.Step
	ranChanged bool

	// seen is the base's observation that differs, if the endings are not all that does, and got is its text now.
	seen driver.Observation
	got  string
	// limit, if set, is a time that the base keeps and the new version does not.
	limit time.Duration
	// isOccasional is set if the new version differs on some runs only.
	isOccasional bool
}

var errVaries = errors.New("the base varies from run to run")

// confirm returns nil unless the base does the same on every run, before and after those of the new version.
// So neither a clock, nor chance, nor the order of a map makes a difference.
func (s *search) confirm(ctx context.Context, one suspect, muted []string) (*difference, error) {
	prog := one.program[:one.at+1]
	request := s.request
	request.Explains, request.AsksLastOnly, request.Muted = true, true, muted
	request.Statements, request.Patience = mostStatements, time.Second

	var runs [2][]driver.Step
	var firsts []driver.Step
	for _, side := range []int{0, 1, 1, 0} {
		steps, err := s.freshRuns(ctx, s.servers[side], request, prog)
		if err != nil || len(steps) == 0 {
			return nil, err
		}

		runs[side] = append(runs[side], steps...)
		if side == 1 && s.runsAlone {
			firsts = append(firsts, steps...)
		} else if side == 1 {
			firsts = append(firsts, steps[0])
		}
		if one.rank == slower || steps[0].Ending == driver.RanOut {
			return s.confirmTime(ctx, prog)
		}
	}

	base := runs[0][0]
	if base.Ending >= driver.Exited || slices.ContainsFunc(runs[0], func(other driver.Step) bool { return other.Ending != base.Ending }) {
		return nil, errVaries
	}

	// The first observation that tells the two apart is the plainest. Last come the endings alone.
	for _, seen := range append(byLevel(base.Observations), driver.Observation{}) {
		differs := func(now driver.Step) bool { return s.tellsApart(seen, base, now) }
		differing := xslices.Filter(runs[1], differs)

		isAlways := len(xslices.Filter(firsts, differs)) == len(firsts)
		isOften := isAlways || 10*len(differing) >= len(runs[1]) && len(runs[0]) > 50
		if !isOften || slices.ContainsFunc(runs[0], func(other driver.Step) bool { return textIn(other, seen) != seen.Text }) {
			continue
		}

		// A test calls only the observer that it needs, and another may have changed what that one sees.
		if others := xslices.AppendNew(slices.Clip(muted), s.catalog.observersNotIn(seen.Expr)...); len(others) > len(muted) {
			return s.confirm(ctx, one, others)
		}

		d := &difference{program: prog, base: base, now: differing[0], seen: seen, got: textIn(differing[0], seen), ranChanged: one.ranChanged >= 0}
		d.isOccasional = len(differing) < len(runs[1])
		d.rank, _ = rankOf(base, d.now)
		if seen.Level == driver.Wording {
			d.rank = otherWording
		}
		return d, nil
	}

	if isSlower(base, firsts[0]) {
		return s.confirmTime(ctx, prog)
	}
	if slices.ContainsFunc(runs[0], func(other driver.Step) bool { return other.Sums != base.Sums }) {
		return nil, errVaries
	}
	return nil, nil
}

// byLevel puts wording last, and keeps a list before its items in any order.
func byLevel(observations []driver.Observation) []driver.Observation {
	isWording := func(o driver.Observation) bool { return o.Level == driver.Wording }
	return slices.Concat(xslices.Without(observations, isWording), xslices.Filter(observations, isWording))
}

// freshRuns returns the last step of as many runs as are quick, in a new process or each in its own. It returns none if
// the program stops before.
func (s *search) freshRuns(ctx context.Context, side *server, request driver.Request, prog program) (steps []driver.Step, _ error) {
	const mostRuns, mostAlone, quick = 100, 12, 20 * time.Millisecond

	for count, starts := 1, 1; ; starts++ {
		if count == 1 {
			side.stop()
		}

		results, err := side.run(ctx, request, slices.Repeat([]program{prog}, count))
		if err != nil {
			return nil, err
		}

		for _, r := range results {
			if len(r.Steps) == len(prog) {
				steps = append(steps, r.Steps[len(prog)-1])
			}
		}

		switch {
		case count > 1 || len(steps) == 0 || steps[0].Ending >= driver.RanOut:
			return steps, nil
		case !s.runsAlone:
			count = min(max(2, int(quick/max(1, results[0].Took))), mostRuns)
		case starts == mostAlone:
			return steps, nil
		}
	}
}

const absent = "not there"

func textIn(step driver.Step, seen driver.Observation) string {
	if at := slices.IndexFunc(step.Observations, func(o driver.Observation) bool { return o.Expr == seen.Expr }); at >= 0 {
		return step.Observations[at].Text
	}
	if seen.Expr == "" {
		return ""
	}
	return absent
}

var address = text.Regexp(`0x[0-9a-f]{5,}|\d{7,}`)

func (s *search) tellsApart(seen driver.Observation, base, now driver.Step) bool {
	hasReturned := func(step driver.Step) bool { return step.Ending <= driver.Failed }
	if seen.Expr == "" || hasReturned(base) != hasReturned(now) {
		return seen.Expr == "" && hasReturned(base) != hasReturned(now)
	}

	// What only one version lets a caller see is told by an earlier observation, or is no difference. A key of a map is the exception.
	got := textIn(now, seen)
	if got == absent {
		return strings.HasPrefix(seen.Expr, "func() bool")
	}

	plain := func(text string, v *version) string {
		text = strings.ReplaceAll(text, v.tree.Dir, "")
		if slices.ContainsFunc(s.catalog.functions, func(f *function) bool { return f.reach.SeesAddresses && (f == s.function || f.isMethod()) }) {
			return address().ReplaceAllString(text, "")
		}
		return text
	}
	return plain(seen.Text, s.base) != plain(got, s.now)
}

// confirmTime takes builds with no counters, which would slow some code more than other, and the best of a few runs.
func (s *search) confirmTime(ctx context.Context, prog program) (_ *difference, err error) {
	if s.plain[0] == nil {
		s.plain, err = s.link(ctx, false)
		if err != nil {
			return nil, err
		}
	}

	request := driver.Request{Statements: mostStatements, Patience: limit.Timed(s.plan.Caps, time.Second).Time, Explains: true}
	var runs [2][]driver.Step
	for _, side := range []int{0, 1, 0} {
		steps, err := s.freshRuns(ctx, s.plain[side], request, prog)
		if err != nil || len(steps) == 0 {
			return nil, err
		}
		runs[side] = append(runs[side], steps...)
	}

	byTime := func(a, b driver.Step) int { return cmp.Compare(a.Took, b.Took) }
	slices.SortFunc(runs[0], byTime)
	d := &difference{rank: slower, program: prog, base: runs[0][len(runs[0])/2], now: slices.MinFunc(runs[1], byTime)}
	if d.now.Ending == driver.RanOut {
		d.rank, d.now.Took = newFault, request.Patience
	}

	if d.base.Ending > driver.Failed || d.base.Ending == driver.Failed && d.rank == slower || !isSlower(d.base, d.now) {
		return nil, nil
	}
	d.limit = max(d.now.Took/8, 3*d.base.Took) // a test runs cold, and may well be off either time
	return d, nil
}
