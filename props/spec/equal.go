package spec

import (
	"math"
	"reflect"
)

// sameData is [reflect.DeepEqual], except that a NaN equals a NaN and a function any other.
func sameData[I any](a, b I) bool {
	return reflect.DeepEqual(a, b) || visited{}.same(reflect.ValueOf(a), reflect.ValueOf(b))
}

// visited holds the pairs of references that are compared already, since data may have cycles.
type visited map[reference]bool

type reference struct {
	a, b   uintptr
	length int
	to     reflect.Type
}

func (seen visited) same(a, b reflect.Value) bool {
	if !a.IsValid() || !b.IsValid() || a.Type() != b.Type() {
		return !a.IsValid() && !b.IsValid()
	}

	each := func(n int, part func(reflect.Value, int) reflect.Value) bool {
		for i := range n {
			if !seen.same(part(a, i), part(b, i)) {
				return false
			}
		}
		return true
	}

	switch a.Kind() {
	case reflect.Float32, reflect.Float64:
		return math.Float64bits(a.Float()) == math.Float64bits(b.Float())
	case reflect.Func:
		return a.IsNil() == b.IsNil()
	case reflect.Interface:
		return seen.same(a.Elem(), b.Elem())
	case reflect.Pointer:
		return seen.again(a, b, 0) || seen.same(a.Elem(), b.Elem())
	case reflect.Struct:
		return each(a.NumField(), reflect.Value.Field)
	case reflect.Array:
		return each(a.Len(), reflect.Value.Index)
	case reflect.Slice:
		return a.Len() == b.Len() && (seen.again(a, b, a.Len()) || each(a.Len(), reflect.Value.Index))
	case reflect.Map:
		keys := a.MapKeys()
		return a.Len() == b.Len() && (seen.again(a, b, 0) || each(len(keys), func(m reflect.Value, i int) reflect.Value {
			return m.MapIndex(keys[i])
		}))
	}
	return a.Equal(b)
}

func (seen visited) again(a, b reflect.Value, length int) bool {
	pair := reference{a.Pointer(), b.Pointer(), length, a.Type()}
	defer func() { seen[pair] = true }()
	return seen[pair]
}
