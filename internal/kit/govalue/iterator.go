package govalue

import (
	"reflect"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// MostItems is as far as an iterator is followed.
const MostItems = 10_000

// IsIterator reports whether a type is an [iter.Seq] or an [iter.Seq2], by any name.
func IsIterator(t reflect.Type) bool {
	return t.Kind() == reflect.Func && (t.CanSeq() || t.CanSeq2())
}

// MayHoldIterators reports whether a value of a type can hold one.
func MayHoldIterators(t reflect.Type) bool { return mayHoldIterators(t, map[reflect.Type]bool{}) }

func mayHoldIterators(t reflect.Type, seen map[reflect.Type]bool) bool {
	if seen[t] || isOpaque(t) {
		return false
	}
	seen[t] = true

	switch t.Kind() {
	case reflect.Interface:
		return t != reflect.TypeFor[error]()
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		return mayHoldIterators(t.Elem(), seen)
	case reflect.Struct:
		return slices.ContainsFunc(slices.Collect(t.Fields()), func(f reflect.StructField) bool { return mayHoldIterators(f.Type, seen) })
	}
	return IsIterator(t)
}

// Items runs an iterator, up to [MostItems], and reports whether that was all. An item is one value or two.
func Items(iterator reflect.Value) (items [][]reflect.Value, isAll bool) {
	isAll = true
	take(iterator, func(item []reflect.Value) bool {
		isAll = isAll && len(items) < MostItems
		if isAll {
			items = append(items, item)
		}
		return isAll
	})
	return items, isAll
}

func take(iterator reflect.Value, each func(item []reflect.Value) bool) {
	yield := iterator.Type().In(0)
	iterator.Call([]reflect.Value{reflect.MakeFunc(yield, func(item []reflect.Value) []reflect.Value {
		return []reflect.Value{reflect.ValueOf(each(item)).Convert(yield.Out(0))}
	})})
}

// Record returns a value whose iterators have been run, and yield the same from now on. An
// iterator may be good only once, and may use one buffer for all its items.
func Record[T any](value T) T {
	for part := range parts(value) {
		if IsIterator(part.Type()) {
			return cloneWith(value, recorded)
		}
	}
	return value
}

func recorded(function reflect.Value) reflect.Value {
	if !IsIterator(function.Type()) {
		return function
	}

	// One item more shows that the limit was passed.
	var items [][]reflect.Value
	take(function, func(item []reflect.Value) bool {
		c := cloner{made: map[reference]reflect.Value{}, replace: recorded}
		kept := xslices.Map(item, c.detach)

		items = append(items, kept)
		return len(items) <= MostItems
	})

	return reflect.MakeFunc(function.Type(), func(yield []reflect.Value) []reflect.Value {
		for i := 0; i < len(items) && yield[0].Call(items[i])[0].Bool(); i++ {
		}
		return nil
	})
}
