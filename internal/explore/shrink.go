package explore

import (
	"cmp"
	"iter"
	"math/bits"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/problem"
)

// A Shrinker looks for the simplest case that still fails. A problem's own Smaller is its first
// choice, since that also shrinks a file. The tape of a shape's choices shrinks everything else.
type Shrinker struct {
	Problem *problem.Problem
	// Fails tries a case. The last for which it returns true is the result.
	Fails func(problem.Case) (bool, error)
	// Stops reports whether to give up.
	Stops func() bool
	// BriefDeadline starts the short while that a pass gets if it is a gamble.
	BriefDeadline func() (isOver func() bool)
	// IsSlow is set if each case that fails takes long to.
	IsSlow bool

	best  problem.Case
	tape  *tape
	tried map[string]bool
	err   error
}

// An attempt makes a case and tries it, and reports whether that is now the best.
type attempt func() bool

// Shrink reports whether it had a way to change the case itself, and not only others to draw.
func (s *Shrinker) Shrink(c problem.Case) (hadAWay bool, _ error) {
	s.best = c
	s.tape = nil
	s.err = nil
	s.tried = map[string]bool{c.Hash(): true}

	if !s.IsSlow || !s.climb() {
		s.drawSmaller()
	}
	s.descend()

	// A greedy descent can end well above the least case.
	if s.trySmallest() || s.tape != nil && s.tape.hasSites() && s.drawSmaller() {
		s.descend()
	}
	return s.tape != nil || s.best.Instance.Smaller() != nil, s.err
}

func (s *Shrinker) isOver() bool { return s.err != nil || s.Stops() }

func (s *Shrinker) try(c problem.Case) bool {
	hash := c.Hash()
	if s.tried[hash] {
		return false
	}
	s.tried[hash] = true

	var fails bool
	fails, s.err = s.Fails(c)
	if fails {
		s.best, s.tape = c, nil
	}
	return fails
}

// descend shrinks by the problem's own way, and else by the choices.
func (s *Shrinker) descend() {
	if s.best.Instance.Smaller() != nil {
		s.run(s.bySmaller)
		return
	}

	s.tape = tapeOf(s.Problem, s.best)
	if s.tape != nil {
		s.shrinkTape()
	}
}

// run takes each attempt of a pass that still fails. After one it resumes at the same position,
// since the bolder ones before that have just failed; it ends when the whole pass finds nothing.
func (s *Shrinker) run(pass iter.Seq[attempt]) (gained bool) {
	for from := 0; ; {
		at, isFound := s.firstFailing(pass, from)
		if !isFound && (from == 0 || s.isOver()) {
			return gained
		}
		from, gained = at, true
	}
}

func (s *Shrinker) firstFailing(pass iter.Seq[attempt], from int) (at int, isFound bool) {
	for try := range pass {
		if s.isOver() {
			break
		}
		if at >= from && try() {
			return at, true
		}
		at++
	}
	return 0, false
}

func (s *Shrinker) bySmaller(yield func(attempt) bool) {
	for instance := range s.best.Instance.Smaller() {
		if !yield(func() bool { return s.try(problem.NewCase("shrunk", instance)) }) {
			return
		}
	}
}

// climb tries inputs of rising size, which costs one failure where halving costs one for each half.
func (s *Shrinker) climb() (gained bool) {
	shapes := s.Problem.JudgeShapes()
	if own, ok := s.Problem.Shape(s.best.Shape); ok && len(shapes) > 0 {
		shapes = []problem.Shape{own, shapes[0]}
	}

	for size := 2; len(shapes) > 0 && size <= shapes[0].Full; size += (size + 1) / 2 {
		for _, from := range xslices.Head(shapes, 2) {
			c := problem.Generate(from, max(from.Min, min(size, from.Full)), uint64(size))
			if 2*len(c.Key()) > len(s.best.Key()) || s.isOver() {
				return false
			}
			if s.try(c) {
				return true
			}
		}
	}
	return false
}

// drawSmaller looks for the failure among fresh inputs of rising size, since each try on a large
// one is slow. It stops at the first that has a Smaller; else it goes on while it finds shorter ones.
func (s *Shrinker) drawSmaller() (gained bool) {
	const short, fewestTries, mostTries = 100, 24, 2000
	shapes := s.Problem.JudgeShapes()
	hasSmaller := s.best.Instance.Smaller() != nil
	if len(shapes) == 0 || hasSmaller && (!s.Problem.SmallFirst || len(s.best.Text) < short) {
		return false
	}

	src := shape.Seeded(0)
	isOver := s.BriefDeadline()
	found := 0
	for try := 0; try < mostTries && (try < found+fewestTries || !isOver()) && !s.isOver(); try++ {
		from := shapes[try%len(shapes)]
		top := min(from.Full, cmp.Or(s.best.Size, from.Full))
		size := random.Between(src, 1, min(top, 3+try/(4+len(shapes))))
		if !hasSmaller && try%2 == 1 {
			// Ever shorter steps down find a fault that needs a certain size.
			size = top - top>>(1+try/2%bits.Len(uint(top)))
		}

		c := problem.Generate(from, max(from.Min, size), uint64(try))
		if len(c.Key()) >= len(s.best.Key()) || !s.try(c) {
			continue
		}

		gained = true
		found = try
		isOver = s.BriefDeadline()
		if hasSmaller {
			break
		}
	}
	return gained
}

// trySmallest tries those of the problem's smallest instances that are shorter than the best.
func (s *Shrinker) trySmallest() bool {
	isOver, left := s.BriefDeadline(), 1000
	for instance := range s.Problem.Smallest {
		length := len(instance.Text())
		if left == 0 || length > 2*len(s.best.Text) || isOver() || s.isOver() {
			break
		}
		if length < len(s.best.Text) && s.try(problem.NewCase("shrunk", instance)) {
			return true
		}
		left--
	}
	return false
}
