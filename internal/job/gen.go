package job

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
)

func (w *work) generate(ctx context.Context) error {
	s, err := w.subject(ctx)
	if err != nil {
		return err
	}
	p, err := inForm(s.Problem, w.Form)
	if err != nil {
		return err
	}
	shape, err := shapeNamed(p, w.Shape)
	if err != nil {
		return err
	}

	size := w.Size
	if !w.HasSize {
		size = shape.Full
		if size == 0 {
			size = shape.Wide[0]
		}
	}
	if size < shape.Min || size > shape.Max {
		return fmt.Errorf("--size %d: shape %s has sizes from %d to %d", size, shape.Name, shape.Min, shape.Max)
	}

	c := problem.Generate(shape, size, w.Seed)
	if c.Err != nil {
		return c.Err
	}
	if p.Bounded && !c.InJudge() {
		_, refusal := p.Read(c.Text)
		if refusal == nil && p.ReadStrictly != nil {
			_, refusal = p.ReadStrictly(c.Text)
		}
		refusal = cmp.Or(refusal, errors.New("it is outside the limits"))
		return fmt.Errorf("shape %s gave no valid input with this size and seed: %w", shape.Name, refusal)
	}

	example := record.Example{Problem: p.Name, Shape: shape.Name, Size: size, Seed: w.Seed, Input: string(c.Text), Answer: c.Want.Text}
	w.found(record.Result{Example: example})
	return nil
}
