// Package xslices has what package slices lacks. No function here changes its argument.
package xslices

import (
	"cmp"
	"slices"
)

// Filter returns the items for which keep holds.
func Filter[S ~[]E, E any](items S, keep func(E) bool) S {
	return Without(items, func(item E) bool { return !keep(item) })
}

// Without returns the items for which drop does not hold.
func Without[S ~[]E, E any](items S, drop func(E) bool) S {
	return slices.DeleteFunc(slices.Clone(items), drop)
}

// Map returns what convert makes of each item.
func Map[E, R any](items []E, convert func(E) R) (results []R) {
	for _, item := range items {
		results = append(results, convert(item))
	}
	return results
}

// Set returns the different items of some lists, in order.
func Set[E cmp.Ordered](lists ...[]E) []E {
	all := slices.Concat(lists...)
	slices.Sort(all)
	return slices.Compact(all)
}

// AppendNew appends each item that is not there yet.
func AppendNew[E comparable](items []E, more ...E) []E {
	for _, item := range more {
		if !slices.Contains(items, item) {
			items = append(items, item)
		}
	}
	return items
}

// GroupBy splits items by a key, in the order in which the keys first appear.
func GroupBy[E any, K comparable](items []E, key func(E) K) (groups [][]E) {
	index := map[K]int{}
	for _, item := range items {
		at, isSeen := index[key(item)]
		if !isSeen {
			at = len(groups)
			index[key(item)] = at
			groups = append(groups, nil)
		}
		groups[at] = append(groups[at], item)
	}
	return groups
}

// Head returns the first items, up to a count.
func Head[S ~[]E, E any](items S, most int) S { return slices.Clip(items[:min(len(items), most)]) }
