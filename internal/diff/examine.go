package diff

import (
	"context"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/diff/driver"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/problem"
)

// A suspect is a program whose two runs differed.
type suspect struct {
	value   problem.Valued
	program program
	mismatch
	// earlier returns the calls that its processes had made before it, if those are known.
	earlier func() program
}

// blamed returns the search of the function that answers for a mismatch: the last that ran a changed line,
// since a later call may only tell of the state which that one left.
func (s *search) blamed(prog program, m mismatch) *search {
	steps := prog[:m.at+1]
	if m.ranChanged >= 0 && s.searchOf(prog[m.ranChanged].function) != nil && m.rank != slower {
		steps = prog[:m.ranChanged+1]
	}

	for _, step := range slices.Backward(steps) {
		if other := s.searchOf(step.function); other != nil {
			return other
		}
	}
	return s
}

// examine takes the few suspects that matter most, and are of a function with nothing worse against it.
func (s *search) examine(ctx context.Context, suspects []suspect) error {
	const mostInABatch, mostFailed = 3, 5
	slices.SortStableFunc(suspects, func(a, b suspect) int { return int(a.rank - b.rank) })

	examined := 0
	for _, one := range suspects {
		blamed := s.blamed(one.program, one.mismatch)
		switch {
		case blamed.found != nil && blamed.found.rank <= one.rank:
		case examined == mostInABatch || blamed.failed >= mostFailed:
			if one.rank != slower {
				blamed.varied++
			}
		default:
			examined++
			if err := s.pursue(ctx, one, blamed); err == errVaries {
				blamed.varied++
				blamed.failed++
			} else if err != nil {
				return err
			}
		}
	}
	return nil
}

// pursue shrinks and confirms a suspect, if it comes again.
func (s *search) pursue(ctx context.Context, one suspect, blamed *search) error {
	const mostTriedAlone = 8

	m, isSteady, err := s.again(ctx, one.program, 30)
	if !isSteady && s.keepsState() && !s.runsAlone && s.triedAlone < mostTriedAlone {
		s.runsAlone = true
		s.triedAlone++
		m, isSteady, err = s.again(ctx, one.program, 30)
		s.runsAlone, s.needsFresh = isSteady, s.needsFresh || isSteady
	}

	if m.rank == noMismatch && err == nil && s.needsFresh && one.earlier != nil {
		one = suspect{program: one.earlier().then(one.program)}
		m, isSteady, err = s.again(ctx, one.program, 2)
	}

	switch {
	case err != nil:
		return err
	case !isSteady:
		blamed.varied++
		return nil
	case m.rank == noMismatch && one.rank == otherResult && !s.needsFresh:
		s.needsFresh = true // it may have needed what an earlier call left
		return nil
	case m.rank == noMismatch || blamed.found != nil && blamed.found.rank <= m.rank:
		return nil
	}

	one.mismatch = m
	shrunk, err := s.shrink(ctx, one)
	if err != nil {
		return err
	}
	if isKept, err := s.keepIfConfirmed(ctx, shrunk); isKept || err != nil {
		return err
	}

	// To look at an object may have changed it, as by filling a cache.
	if asked := s.catalog.withObservers(shrunk.program); len(asked) > len(shrunk.program) {
		if isKept, err := s.pursueAsWritten(ctx, asked); isKept || err != nil {
			return err
		}
	}

	if !s.needsFresh && m.rank != slower {
		s.needsFresh = true
		return s.pursue(ctx, one, blamed)
	}

	isKept, err := s.keepIfConfirmed(ctx, one)
	if !isKept && err == nil {
		blamed.failed++
		blamed.isUnconfirmed = blamed.isUnconfirmed || m.rank != slower
	}
	return err
}

// pursueAsWritten makes no call between the steps of a program.
func (s *search) pursueAsWritten(ctx context.Context, prog program) (isKept bool, _ error) {
	s.request.AsksLastOnly = true
	defer func() { s.request.AsksLastOnly = false }()

	m, isSteady, err := s.again(ctx, prog, 2)
	if err != nil || !isSteady || m.rank == noMismatch {
		return false, err
	}

	shrunk, err := s.shrink(ctx, suspect{program: prog, mismatch: m})
	if err != nil {
		return false, err
	}
	return s.keepIfConfirmed(ctx, shrunk)
}

func (s *search) keepIfConfirmed(ctx context.Context, one suspect) (isKept bool, _ error) {
	d, err := s.confirm(ctx, one, s.muted)
	if d == nil {
		return false, err
	}

	// An observer that differs would make every call seem to.
	blamed := s.blamed(one.program, one.mismatch)
	for _, observer := range s.catalog.observers {
		own := s.searchOf(observer)
		if own != nil && !d.ranChanged && strings.Contains(d.seen.Expr, "."+observer.object.Name()+"()") {
			blamed = own
		}
	}
	if slices.Contains(s.catalog.observers, blamed.function) {
		s.muted = xslices.AppendNew(s.muted, blamed.object.Name())
	}

	if blamed.found == nil || d.rank < blamed.found.rank {
		blamed.found = d
	}
	return true, nil
}

// again runs a program up to so many more times. It is steady if the base always does the same, in what differs.
func (s *search) again(ctx context.Context, prog program, runs int) (worst mismatch, isSteady bool, _ error) {
	request := s.request
	request.Muted = s.muted
	if s.runsAlone {
		runs = 1 + runs/15
	}

	// One run tells whether there is time for many.
	var all [2][]driver.Result
	for count := 1; count > 0; count = runs - len(all[0]) {
		if s.runsAlone || s.needsFresh && all[0] == nil {
			s.restart()
			count = 1
		}

		results, err := s.runAtOnce(ctx, request, slices.Repeat([]program{prog}, count))
		if err != nil {
			return worst, true, err
		}

		all[0], all[1] = append(all[0], results[0]...), append(all[1], results[1]...)
		if max(all[0][0].Took, all[1][0].Took) > noticeable/4 || endingOf(all[1][0]) == driver.Crashed {
			runs = min(runs, 2)
		}
	}

	worst, isSteady = steadyMismatch(all)
	return worst, isSteady, nil
}

func steadyMismatch(all [2][]driver.Result) (worst mismatch, isSteady bool) {
	timed := 0
	for _, now := range all[1] {
		m := mismatchOf([2]driver.Result{all[0][0], now})
		if m.rank == slower || m.rank == newFault && now.Steps[m.at].Ending == driver.RanOut {
			timed++
			if timed < len(all[1]) {
				continue // the machine may have stalled
			}
		}
		if m.rank != noMismatch && (worst.rank == noMismatch || m.rank < worst.rank) {
			worst = m
		}
	}

	for _, other := range all[0][1:] {
		own := mismatchOf([2]driver.Result{all[0][0], other})
		if own.rank != noMismatch && own.rank != slower && (worst.rank == noMismatch || own.at < worst.at || own.at == worst.at && own.level <= worst.level) {
			return worst, false
		}
	}
	return worst, true
}
