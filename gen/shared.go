package gen

import (
	"iter"
	"slices"
	"strings"
)

// oneOf returns a test for these answers, to serve as [Inputs.Trivial].
func oneOf(answers ...string) func(string) bool {
	return func(answer string) bool { return slices.Contains(answers, strings.Join(strings.Fields(answer), " ")) }
}

// each yields the instance made of each value.
func each[V, I any](values iter.Seq[V], instance func(V) I) iter.Seq[I] {
	return func(yield func(I) bool) {
		values(func(value V) bool { return yield(instance(value)) })
	}
}
