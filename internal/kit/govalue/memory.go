package govalue

import (
	"bytes"
	"iter"
	"reflect"
	"regexp"
	"unsafe"
)

// opaquePackages hold types that stand for something, such as a time zone or a file, and are no data to look into.
var opaquePackages = regexp.MustCompile(`^(context|internal|log|net|os|reflect|regexp|runtime|sync|testing|time|unicode|unique)(/|$)`)

// isOpaque also holds for an error, which may be known by its address.
func isOpaque(t reflect.Type) bool {
	if t.Kind() == reflect.Pointer {
		return t.Implements(reflect.TypeFor[error]()) || opaquePackages.MatchString(t.Elem().PkgPath())
	}
	return opaquePackages.MatchString(t.PkgPath()) && t.Kind() == reflect.Struct
}

// isFlat reports whether a type holds nothing but numbers and strings.
func isFlat(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Array:
		return isFlat(t.Elem())
	case reflect.Struct:
		for i := range t.NumField() {
			if !isFlat(t.Field(i).Type) {
				return false
			}
		}
	case reflect.Interface, reflect.Pointer, reflect.Map, reflect.Slice, reflect.Func, reflect.Chan, reflect.UnsafePointer:
		return false
	}
	return true
}

// open returns a value that can be read and set, even through unexported fields. One that has no
// address is copied first.
func open(v reflect.Value) reflect.Value {
	if v.CanAddr() {
		return reflect.NewAt(v.Type(), unsafe.Pointer(v.UnsafeAddr())).Elem()
	}

	copied := reflect.New(v.Type()).Elem()
	copied.Set(v)
	return copied
}

// referenceTo is for a pointer, a map or a slice.
func referenceTo(v reflect.Value) reference {
	if v.Kind() == reflect.Slice {
		return reference{v.UnsafePointer(), v.Len(), v.Type()}
	}
	return reference{at: v.UnsafePointer(), to: v.Type()}
}

// parts yields each pointer, map, slice, function and channel in a value, once.
func parts[T any](value T) iter.Seq[reflect.Value] {
	return func(yield func(reflect.Value) bool) {
		seen := map[reference]bool{}
		for pending := []reflect.Value{reflect.ValueOf(&value).Elem()}; len(pending) > 0; {
			v := pending[len(pending)-1]
			pending = pending[:len(pending)-1]
			if isFlat(v.Type()) || isOpaque(v.Type()) {
				continue
			}

			v = open(v)
			switch v.Kind() {
			case reflect.Pointer, reflect.Map, reflect.Slice, reflect.Func, reflect.Chan:
				if v.IsNil() || v.Kind() != reflect.Func && seen[referenceTo(v)] {
					continue
				}
				seen[referenceTo(v)] = true
				if !yield(v) {
					return
				}
			}
			pending = appendInner(pending, v)
		}
	}
}

func appendInner(inner []reflect.Value, v reflect.Value) []reflect.Value {
	switch v.Kind() {
	case reflect.Interface, reflect.Pointer:
		if !v.IsNil() {
			inner = append(inner, v.Elem())
		}
	case reflect.Struct:
		for i := range v.NumField() {
			inner = append(inner, v.Field(i))
		}
	case reflect.Array, reflect.Slice:
		for i := 0; i < v.Len() && !isFlat(v.Type().Elem()); i++ {
			inner = append(inner, v.Index(i))
		}
	case reflect.Map:
		for key, value := range v.Seq2() {
			inner = append(inner, key, value)
		}
	}
	return inner
}

// Guard remembers the memory that two values share, and returns nil if there is none. Restore puts
// that back as it was, and reports whether it had changed.
func Guard[T any](a, b T) (restore func() (hadChanged bool)) {
	inA := map[unsafe.Pointer]bool{}
	for part := range parts(a) {
		inA[part.UnsafePointer()] = true
	}

	var undo []func() bool
	for part := range parts(b) {
		if !inA[part.UnsafePointer()] {
			continue
		}

		switch {
		case part.Kind() == reflect.Map:
			undo = append(undo, guardMap(part))
		case part.Kind() == reflect.Pointer && part.Type().Elem().Size() > 0:
			undo = append(undo, guardItems(reflect.SliceAt(part.Type().Elem(), part.UnsafePointer(), 1)))
		case part.Kind() == reflect.Slice && part.Len() > 0:
			undo = append(undo, guardItems(part.Slice(0, part.Len())))
		}
	}

	if undo == nil {
		return nil
	}
	return func() (hadChanged bool) {
		for _, one := range undo {
			hadChanged = one() || hadChanged
		}
		return hadChanged
	}
}

func guardItems(items reflect.Value) func() bool {
	kept := reflect.MakeSlice(items.Type(), items.Len(), items.Len())
	reflect.Copy(kept, items)

	memoryOf := func(slice reflect.Value) []byte {
		return unsafe.Slice((*byte)(slice.UnsafePointer()), slice.Len()*int(slice.Type().Elem().Size()))
	}

	return func() bool {
		if bytes.Equal(memoryOf(items), memoryOf(kept)) {
			return false
		}
		reflect.Copy(items, kept)
		return true
	}
}

func guardMap(held reflect.Value) func() bool {
	entries := reflect.ValueOf(held.Interface())
	kept := reflect.MakeMap(held.Type())
	for key, value := range entries.Seq2() {
		kept.SetMapIndex(key, value)
	}

	return func() bool {
		if reflect.DeepEqual(entries.Interface(), kept.Interface()) {
			return false
		}

		entries.Clear()
		for key, value := range kept.Seq2() {
			entries.SetMapIndex(key, value)
		}
		return true
	}
}

// Clone returns a value that shares no data with this one.
func Clone[T any](value T) T { return cloneWith(value, nil) }

// cloneWith has each function replaced, unless replace is nil.
func cloneWith[T any](value T, replace func(reflect.Value) reflect.Value) T {
	c := cloner{made: map[reference]reflect.Value{}, replace: replace}
	c.detach(reflect.ValueOf(&value).Elem())
	return value
}

type cloner struct {
	made    map[reference]reflect.Value
	replace func(function reflect.Value) reflect.Value
}

// detach gives a shallow copy data of its own, and returns it.
func (c cloner) detach(v reflect.Value) reflect.Value {
	v = open(v)
	if isFlat(v.Type()) || isOpaque(v.Type()) {
		return v
	}

	switch v.Kind() {
	case reflect.Struct, reflect.Array:
		for _, inner := range appendInner(nil, v) {
			c.detach(inner)
		}
	case reflect.Interface:
		if !v.IsNil() {
			v.Set(c.detach(v.Elem()))
		}
	case reflect.Func:
		if !v.IsNil() && c.replace != nil {
			v.Set(c.replace(v))
		}
	case reflect.Pointer, reflect.Slice, reflect.Map:
		if !v.IsNil() {
			v.Set(c.copyOf(v))
		}
	}
	return v
}

// copyOf notes the copy before it fills that, since data may have cycles.
func (c cloner) copyOf(v reflect.Value) reflect.Value {
	key := referenceTo(v)
	if made, ok := c.made[key]; ok {
		return made
	}

	switch v.Kind() {
	case reflect.Map:
		c.made[key] = reflect.MakeMapWithSize(v.Type(), v.Len())
		for name, value := range v.Seq2() {
			c.made[key].SetMapIndex(c.detach(name), c.detach(value))
		}
		return c.made[key]
	case reflect.Slice:
		c.made[key] = reflect.MakeSlice(v.Type(), v.Len(), v.Cap())
		reflect.Copy(c.made[key], v)
	default:
		c.made[key] = reflect.New(v.Type().Elem()).Convert(v.Type())
		c.made[key].Elem().Set(v.Elem())
	}

	for _, inner := range appendInner(nil, c.made[key]) {
		c.detach(inner)
	}
	return c.made[key]
}
