//go:build go1.21

package driver

import (
	"fmt"
	"math"
	"math/bits"
	"reflect"
	"strings"
	"sync"
)

// literal writes a key of a map, if that can be done.
func (o *observer) literal(key reflect.Value) (_ string, ok bool) {
	var parts []string
	switch key = addressable(key); {
	case key.Kind() == reflect.Interface && !key.IsNil():
		return o.literal(key.Elem())
	case isScalar(key.Type()):
		return fmt.Sprintf("%#v", plain(key).Interface()), !key.CanFloat() || key.Float()-key.Float() == 0
	case key.Kind() == reflect.Array:
		for i := 0; i < key.Len(); i++ {
			part, _ := o.literal(key.Index(i))
			parts = append(parts, part)
		}
	case key.Kind() == reflect.Struct && len(o.fieldsOf(key.Type())) == key.NumField():
		for _, field := range o.fieldsOf(key.Type()) {
			part, _ := o.literal(open(key.Field(field.Index[0])))
			parts = append(parts, field.Name+": "+part)
		}
	default:
		return "", false
	}
	return key.Type().String() + "{" + strings.Join(parts, ", ") + "}", true
}

func addressable(v reflect.Value) reflect.Value {
	if v.CanAddr() {
		return v
	}

	copied := reflect.New(v.Type()).Elem()
	copied.Set(v)
	return copied
}

// note adds a scalar.
func (o *observer) note(level Level, at place, v reflect.Value) {
	o.add(level, hashOf(v))
	if v.CanFloat() && v.Float() == 0 {
		o.add(Wording, math.Float64bits(v.Float()))
	}

	if at != nil {
		o.explain(level, at, v)
	}
}

func (o *observer) add(level Level, hash uint64) {
	level = max(level, o.floor)
	o.Sums[level] = mix(o.Sums[level], hash)
}

// explain converts a named type, whose methods fmt would call.
func (o *observer) explain(level Level, at place, v reflect.Value) {
	if converted := plain(v); converted.Type() != v.Type() {
		at, v = at.in("%[2]s(%[1]s)", converted.Type().String()), converted
	}

	verb := verbFor(v.Type())
	o.Observations = append(o.Observations, Observation{max(level, o.floor), at(), verb, fmt.Sprintf(verb, v.Interface())})
}

// scalars holds the unnamed type of each kind that is one.
var scalars = sync.OnceValue(func() map[reflect.Kind]reflect.Type {
	all := map[reflect.Kind]reflect.Type{}
	for _, value := range []any{
		false, "", 0, int8(0), int16(0), int32(0), int64(0), uint(0), uint8(0), uint16(0), uint32(0), uint64(0),
		float32(0), 0.0, complex64(0), 0i,
	} {
		all[reflect.TypeOf(value).Kind()] = reflect.TypeOf(value)
	}
	return all
})

func isScalar(t reflect.Type) bool {
	kind := t.Kind()
	return kind == reflect.String || kind <= reflect.Complex128 && kind != reflect.Uintptr
}

// plain returns a scalar, or a list of unnamed ones, in a type that has no name.
func plain(v reflect.Value) reflect.Value {
	switch t := v.Type(); t.Kind() {
	case reflect.Slice:
		return v.Convert(reflect.SliceOf(t.Elem()))
	case reflect.Array:
		return v.Convert(reflect.ArrayOf(t.Len(), t.Elem()))
	}
	return v.Convert(scalars()[v.Kind()])
}

func verbFor(t reflect.Type) string {
	switch {
	case t == reflect.TypeOf([]byte{}):
		return "%q"
	case strings.Contains(t.String(), "uint"):
		return "%v" // the other would be hexadecimal
	}
	return "%#v"
}

// show writes a result for people, as far as it is plain data.
func show(v reflect.Value) string {
	switch kind := v.Kind(); {
	case isScalar(v.Type()), (kind == reflect.Slice || kind == reflect.Array) && isScalar(v.Type().Elem()) && v.Type().Elem().PkgPath() == "":
		return fmt.Sprintf(verbFor(plain(v).Type()), plain(v).Interface())
	case kind != reflect.Struct && kind != reflect.Array && kind != reflect.Uintptr && v.IsNil():
		return "nil"
	case isError(v.Type()):
		return fmt.Sprintf("error(%q)", v.Interface().(error).Error())
	}
	return Unshown + "a " + v.Type().String()
}

// hashOf takes all NaNs for one, and both zeros.
func hashOf(v reflect.Value) (hash uint64) {
	switch {
	case v.CanInt():
		return uint64(v.Int())
	case v.CanUint():
		return v.Uint()
	case v.CanFloat() && math.IsNaN(v.Float()):
		return 1
	case v.CanFloat():
		return math.Float64bits(v.Float() + 0)
	case v.CanComplex():
		return mix(hashOf(reflect.ValueOf(real(v.Complex()))), hashOf(reflect.ValueOf(imag(v.Complex()))))
	case v.Kind() == reflect.Bool && v.Bool():
		return 1
	case v.Kind() == reflect.String:
		for _, b := range []byte(v.String()) {
			hash = mix(hash, uint64(b))
		}
	}
	return hash
}

func mix(hash, x uint64) uint64 {
	high, low := bits.Mul64(hash^x^0x9e3779b97f4a7c15, 0xda942042e4dd58b5)
	return high ^ low
}
