package spec

import (
	"fmt"
	"iter"

	"github.com/solvebench/solvebench/internal/describe"
	"github.com/solvebench/solvebench/internal/problem"
)

// describe fills in what a description gives, by way of the spec's own Read and Write.
func (s *Spec[I]) describe() (err error) {
	if s.Description == "" || s.Read == nil || s.Write == nil {
		return nil
	}

	d, err := describe.Parse(s.Description)
	if err != nil {
		return fmt.Errorf("its Description: %w", err)
	}

	read, write := s.Read, s.Write
	typed := func(inputs iter.Seq[*describe.Input]) iter.Seq[I] {
		return func(yield func(I) bool) {
			for in := range inputs {
				if value, err := read(in.Text()); err == nil && !yield(value) {
					return
				}
			}
		}
	}

	s.description = d
	if s.Smallest == nil {
		s.Smallest = typed(d.Smallest)
	}

	if s.Smaller == nil {
		s.Smaller = func(value I) iter.Seq[I] {
			if in, err := d.Read(write(value)); err == nil {
				return typed(in.Smaller())
			}
			return func(func(I) bool) {}
		}
	}
	return nil
}

func (v *view[I]) addDescribed(p *problem.Problem) {
	d := v.spec.description
	if d == nil {
		return
	}

	wrap := func(in *describe.Input) problem.Instance {
		text := in.Text()
		instance, err := p.Read(text)
		if err != nil {
			return problem.Plain{Data: text, Fault: fmt.Errorf("%s: Read refuses an input that its Description allows: %w", p.Name, err)}
		}
		return instance
	}
	d.AddTo(p, wrap, func(instance problem.Instance) *describe.Input {
		in, _ := d.Read(instance.Text())
		return in
	})
}
