package diff

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/explore"
	"github.com/solvebench/solvebench/internal/problem"
)

// A shrinking holds the smallest program so far that differs as much, in the same function.
type shrinking struct {
	*search
	best   suspect
	blamed *search
	until  time.Time
	// took is the time of the first that differed.
	took time.Duration
}

func (s *search) shrink(ctx context.Context, one suspect) (_ suspect, err error) {
	patience := 700 * time.Millisecond
	if s.needsFresh {
		patience *= 2
	}
	h := &shrinking{search: s, best: one, took: one.took, blamed: s.blamed(one.program, one.mismatch), until: time.Now().Add(patience)}

	if one.value != nil {
		shrinker := explore.Shrinker{
			Problem: s.problem, Stops: h.isLate, BriefDeadline: func() func() bool { return func() bool { return true } },
			Fails: func(c problem.Case) (bool, error) { return h.try(ctx, s.programIn(c.Instance)) },
		}
		if _, err := shrinker.Shrink(problem.NewCase("drawn", one.value)); err != nil {
			return one, err
		}
	}

	h.until = time.Now().Add(patience)
	err = h.dropParts(ctx)
	return h.best, err
}

func (h *shrinking) isLate() bool { return time.Now().After(h.until) }

func (h *shrinking) try(ctx context.Context, prog program) (differs bool, _ error) {
	m, isSteady, err := h.again(ctx, prog, 12)
	if err != nil || !isSteady || m.rank == noMismatch || m.rank > h.best.rank || h.search.blamed(prog, m) != h.blamed {
		return false, err
	}

	// A call that is barely slow would be so on some runs only.
	const plainlySlow = 20 * time.Millisecond
	if m.rank == slower && m.took < min(h.took*3/4, plainlySlow) {
		return false, nil
	}

	h.best = suspect{program: prog[:m.at+1], mismatch: m}
	return true, nil
}

// dropParts does what the generator cannot: that always has its own call with some before it, and takes a constant whole.
func (h *shrinking) dropParts(ctx context.Context) error {
	h.best.program = h.best.program[:h.best.at+1]

	err := h.drop(ctx, func(p program) int { return len(p) - 1 }, func(p program, from, to int) program {
		if p.isUsedLater(from, to) {
			return nil
		}
		return p.without(from, to)
	})

	for nth := 0; err == nil && nth < len(h.best.program.leaves(textNode)); nth++ {
		length := func(p program) int {
			if texts := p.leaves(textNode); nth < len(texts) {
				return len(texts[nth].Text)
			}
			return 0
		}

		err = h.drop(ctx, length, func(p program, from, to int) program {
			p = p.renumbered(0, 0)
			n := p.leaves(textNode)[nth]
			n.Text = slices.Concat(n.Text[:from], n.Text[to:])
			return p
		})
	}
	return cmp.Or(err, h.lowerIntegers(ctx))
}

// lowerIntegers takes each to 0, or else halves it while it can.
func (h *shrinking) lowerIntegers(ctx context.Context) error {
	for nth := 0; nth < len(h.best.program.leaves(bitsNode)); nth++ {
		for _, share := range []int64{0, 1} {
			for isLower := true; isLower && !h.isLate(); {
				p := h.best.program.renumbered(0, 0)
				integers := p.leaves(bitsNode)
				if nth >= len(integers) || integers[nth].Bits == 0 {
					break
				}

				var err error
				integers[nth].Bits = integers[nth].Bits / 2 * share
				if isLower, err = h.try(ctx, p); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// drop takes ever shorter stretches out of a list in the program. Without returns nil if one must stay.
func (h *shrinking) drop(ctx context.Context, length func(program) int, without func(p program, from, to int) program) error {
	for count := length(h.best.program); count > 0; count /= 2 {
		for to := length(h.best.program); to > 0 && !h.isLate(); to = min(to-max(1, count/2), length(h.best.program)) {
			if smaller := without(h.best.program, max(0, to-count), to); smaller != nil {
				if _, err := h.try(ctx, smaller); err != nil {
					return err
				}
			}
		}
	}
	return nil
}
