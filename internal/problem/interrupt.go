package problem

import (
	"cmp"
	"context"
	"slices"

	"github.com/solvebench/solvebench/gen/shape"
)

// Cancelable returns the problem with shapes and a reader that return as soon as ctx ends. Their
// work cannot be stopped, so it is left to end with the process.
func (p *Problem) Cancelable(ctx context.Context) *Problem {
	yielding := *p
	yielding.Shapes = slices.Clone(p.Shapes)
	for i, s := range p.Shapes {
		yielding.Shapes[i].Make = func(src shape.Source, size int) (Instance, string) {
			instance, answer, err := await(ctx, func() (Instance, string) { return s.Make(src, size) })
			if err != nil {
				return Plain{Fault: err}, ""
			}
			return instance, answer
		}
	}

	yielding.Read = func(data []byte) (Instance, error) {
		instance, readErr, err := await(ctx, func() (Instance, error) { return p.Read(data) })
		return instance, cmp.Or(err, readErr)
	}
	return &yielding
}

func await[T any](ctx context.Context, work func() (Instance, T)) (_ Instance, _ T, err error) {
	var instance Instance
	var more, none T
	done := make(chan struct{})
	go func() {
		defer close(done)
		instance, more = work()
	}()

	select {
	case <-done:
		return instance, more, nil
	case <-ctx.Done():
		return nil, none, context.Cause(ctx)
	}
}
