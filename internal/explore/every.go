package explore

import (
	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/problem"
)

// fewInputs returns all that the problem has, or else all that its shapes can make; or nil if they are many.
func fewInputs(p *problem.Problem) (count int, nth func(int) problem.Case) {
	if p.Every.Count > problem.Few || p.Every.Count == 0 && p.Editable {
		return 0, nil
	} else if p.Every.Count > 0 {
		return p.Every.Count, p.Nth
	}

	const mostBytes = 4 << 20
	var all []problem.Case
	bytes := 0
	for _, s := range p.JudgeShapes() {
		if s.Full-s.Min > problem.Few || len(all) > problem.Few {
			return 0, nil
		}

		for size := s.Min; size <= s.Full; size++ {
			choices := &random.Odometer{}
			for more := true; more; more = choices.Advance() {
				src := &bounded{Odometer: choices, rest: shape.Seeded(0)}
				c := problem.Draw(s, size, src)
				c.Choices = src.given
				all = append(all, c)
				bytes += len(c.Text)
				if choices.Outlook()*float64(s.Full-size+1) > problem.Few || len(all) > problem.Few || bytes > mostBytes {
					return 0, nil
				}
			}
		}
	}

	random.Shuffle(shape.Seeded(0), all)
	return len(all), func(n int) problem.Case { return all[n] }
}

// bounded turns to chance once the choices are too many to list, so that a shape which draws until it is content ends.
type bounded struct {
	*random.Odometer
	rest  shape.Source
	given []int
}

func (b *bounded) IntN(n int) int {
	src := shape.Source(b.Odometer)
	if b.Outlook() > problem.Few {
		src = b.rest
	}

	b.given = append(b.given, src.IntN(n))
	return b.given[len(b.given)-1]
}
