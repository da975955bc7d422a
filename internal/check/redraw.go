package check

import (
	"cmp"
	"math/bits"
	"time"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/problem"
)

// redraw looks for the failure among fresh inputs of rising size, since each try on a large
// one is dear. It stops at the first that can be shrunk by its structure. Where none can, it
// goes on while it finds shorter ones.
func (t *thread) redraw(s *shrinker, best *finding, test retest) (*finding, error) {
	const short, patience, fewestTries, mostTries = 100, 2 * time.Second, 24, 2000
	shapes := t.problem.JudgeShapes()
	_, isPlain := best.Instance.(problem.Plain)
	if !t.problem.SmallFirst || len(shapes) == 0 || !isPlain && len(best.Text) < short {
		return best, nil
	}
	src, until := shape.Seeded(0), time.Now().Add(patience)
	for try, found := 0, 0; try < mostTries && (!s.isPast(until) || try < found+fewestTries) && !s.late(); try++ {
		from := shapes[try%len(shapes)]
		top := min(from.Full, cmp.Or(best.Size, from.Full))
		size := random.Between(src, 1, min(top, 3+try/(4+len(shapes))))
		if isPlain && try%2 == 1 {
			// Ever shorter steps down find a fault that needs a certain size.
			size = top - top>>(1+try/2%bits.Len(uint(top)))
		}
		c := problem.Generate(from, max(from.Min, size), uint64(try))
		if len(c.Text) >= len(best.Text) || s.tried[c.Hash()] {
			continue
		}
		s.tried[c.Hash()] = true
		if f, err := test(c); err != nil || f != nil && !isPlain {
			return f, err
		} else if f != nil {
			best, found, until = f, try, time.Now().Add(patience)
		}
	}
	return best, nil
}
