package govalue

import (
	"math"
	"math/bits"
	"reflect"
)

// Leaves appends the integers and the runes of a value.
func Leaves[T any](leaves []int64, value *T) []int64 {
	w := walker{leaves: leaves, collects: true, left: mostWalked}
	w.walk(reflect.ValueOf(value).Elem())
	return w.leaves
}

// Hash is the same for equal data in any process.
func Hash[T any](value *T) uint64 {
	w := walker{left: mostWalked}
	w.walk(reflect.ValueOf(value).Elem())
	return w.hash
}

// Kind is a hash of the start of a value, in which numbers and lengths count only by their magnitude.
func Kind[T any](value *T) uint64 {
	w := walker{isCoarse: true, left: 5}
	w.walk(reflect.ValueOf(value).Elem())
	return w.hash
}

// mostWalked ends the walk of data that has cycles.
const mostWalked = 1 << 16

type walker struct {
	hash               uint64
	leaves             []int64
	collects, isCoarse bool
	left               int
}

func (w *walker) mix(x uint64) {
	high, low := bits.Mul64(w.hash^x^0x9e3779b97f4a7c15, 0xda942042e4dd58b5)
	w.hash = high ^ low
}

func (w *walker) number(x int64) {
	if w.isCoarse {
		x = int64(bits.Len64(uint64(max(x, ^x)))+2)/3 ^ x>>63
	}
	w.mix(uint64(x))
}

func (w *walker) leaf(x int64) {
	w.number(x)
	if w.collects {
		w.leaves = append(w.leaves, x)
	}
}

func (w *walker) walk(v reflect.Value) {
	if w.left == 0 {
		return
	}
	w.left--

	switch {
	case v.CanInt():
		w.leaf(v.Int())
	case v.CanUint():
		w.leaf(int64(v.Uint()))
	case v.CanFloat() && w.isCoarse:
		w.number(int64(math.Float64bits(v.Float())>>52&0x7ff) - 1023)
	case v.CanFloat():
		w.mix(math.Float64bits(v.Float()))
	default:
		w.walkInside(v)
	}
}

func (w *walker) walkInside(v reflect.Value) {
	switch v.Kind() {
	case reflect.Bool:
		if v.Bool() {
			w.mix(1)
		}
	case reflect.Complex64, reflect.Complex128:
		w.walk(reflect.ValueOf([2]float64{real(v.Complex()), imag(v.Complex())}))
	case reflect.String:
		w.text(v.String())
	case reflect.Slice, reflect.Array:
		w.number(int64(v.Len()))
		for i := 0; i < v.Len() && w.left > 0; i++ {
			w.walk(v.Index(i))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			w.walk(v.Field(i))
		}
	case reflect.Pointer, reflect.Interface:
		if !v.IsNil() && !isOpaque(v.Type()) {
			w.walk(v.Elem())
		}
	case reflect.Map:
		w.entries(v)
	}
	w.mix(uint64(v.Kind()))
}

func (w *walker) text(s string) {
	w.number(int64(len(s)))
	for _, r := range s {
		if w.isCoarse {
			w.mix(uint64(min(r, 0x80) >> 4)) // digits, or letters of a case, are alike
			return
		}
		w.leaf(int64(r))
	}
}

// entries adds their hashes up, since their order is chance.
func (w *walker) entries(m reflect.Value) {
	w.number(int64(m.Len()))
	sum := w.hash
	for entry := m.MapRange(); !w.isCoarse && entry.Next(); sum += w.hash {
		w.hash = 0
		w.walk(entry.Key())
		w.walk(entry.Value())
	}
	w.hash = sum
}
