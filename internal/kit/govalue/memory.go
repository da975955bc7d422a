package govalue

import (
	"bytes"
	"iter"
	"reflect"
	"slices"
	"strings"
	"sync"
	"unsafe"
)

// isOpaquePackage holds for those whose types stand for something, such as a time zone or a file, and are no data to look into.
func isOpaquePackage(path string) bool {
	switch first, _, _ := strings.Cut(path, "/"); first {
	case "context", "internal", "log", "net", "os", "reflect", "regexp", "runtime", "sync", "testing", "time", "unicode", "unique":
		return true
	}
	return false
}

// isOpaque also holds for an error, which may be known by its address.
func isOpaque(t reflect.Type) bool {
	if t.Kind() == reflect.Pointer {
		return t.Implements(reflect.TypeFor[error]()) || isOpaquePackage(t.Elem().PkgPath())
	}
	return isOpaquePackage(t.PkgPath()) && t.Kind() == reflect.Struct
}

// flatStructs remembers the answers of isFlat, since reflect is slow to list fields.
var flatStructs sync.Map

// isFlat reports whether a type holds nothing but numbers and strings.
func isFlat(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Array:
		return isFlat(t.Elem())
	case reflect.Struct:
		known, ok := flatStructs.Load(t)
		if !ok {
			known = !slices.ContainsFunc(slices.Collect(t.Fields()), func(f reflect.StructField) bool { return !isFlat(f.Type) })
			flatStructs.Store(t, known)
		}
		return known.(bool)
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
		if isFlat(v.Type().Elem()) {
			break
		}
		for i := range v.Len() {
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

// Copier returns a quick way to copy a value that holds only numbers and strings, or a slice of those; or else nil.
func Copier[T any]() func(T) T {
	switch t := reflect.TypeFor[T](); {
	case isFlat(t):
		return func(value T) T { return value }
	case t.Kind() != reflect.Slice || !isFlat(t.Elem()):
		return nil
	}

	return func(value T) (copied T) {
		from, to := reflect.ValueOf(&value).Elem(), reflect.ValueOf(&copied).Elem()
		if !from.IsNil() {
			to.Set(reflect.MakeSlice(from.Type(), from.Len(), from.Cap()))
			reflect.Copy(to, from)
		}
		return copied
	}
}
