//go:build go1.21

package driver

import (
	"encoding/binary"
	"math"
	"reflect"
	"sort"
	"strings"
	"unsafe"
)

// A reader makes the steps of a program.
type reader struct {
	*server
	rest []byte
	// variables holds the first result of each step, or nothing if it gave none to use.
	variables []reflect.Value
	isInvalid bool
}

func (r *reader) number() uint64 {
	n, length := binary.Uvarint(r.rest)
	r.rest = r.rest[length:]
	return n
}

type call struct {
	function reflect.Value
	args     []reflect.Value
	// memos holds the places of those among the arguments.
	memos []int
}

// step is not valid if it needs what an earlier one failed to make.
func (r *reader) step() (c call, isValid bool) {
	c.function = r.functions[r.number()]
	c.args = make([]reflect.Value, c.function.Type().NumIn())

	for i := range c.args {
		if r.rest[0] == Memo {
			c.memos = append(c.memos, i)
		}
		c.args[i] = reflect.New(c.function.Type().In(i)).Elem()
		r.fill(c.args[i])
	}
	return c, !r.isInvalid
}

func (r *reader) note(step Step, results []reflect.Value) {
	var variable reflect.Value
	if step.Ending == Returned && len(results) > 0 && !(results[0].Kind() == reflect.Pointer && results[0].IsNil()) {
		variable = reflect.New(results[0].Type()).Elem()
		variable.Set(results[0])
	}

	// A last result of false says that there is no value.
	if last := len(results) - 1; last > 0 && results[last].Kind() == reflect.Bool && !results[last].Bool() {
		variable = reflect.Value{}
	}
	r.variables = append(r.variables, variable)
}

func (r *reader) fill(v reflect.Value) {
	switch r.number() {
	case Bits:
		setBits(v, r.number())
	case Text:
		length := r.number()
		text := r.rest[:length]
		r.rest = r.rest[length:]

		if v.Kind() == reflect.String {
			v.SetString(string(text))
		} else {
			v.SetBytes(append(make([]byte, 0, length), text...))
		}
	case Items:
		r.fillItems(v, int(r.number()))
	case Memo:
		r.fillItems(v, 0)
	case Variable:
		r.fillFrom(v, r.variables[r.number()])
	}
}

func setBits(v reflect.Value, bits uint64) {
	switch {
	case v.CanInt():
		v.SetInt(int64(bits))
	case v.CanUint():
		v.SetUint(bits)
	case v.CanFloat():
		v.SetFloat(math.Float64frombits(bits))
	default:
		v.SetBool(bits == 1)
	}
}

func (r *reader) fillFrom(v, variable reflect.Value) {
	switch {
	case !variable.IsValid():
		r.isInvalid = true
	case variable.Type().AssignableTo(v.Type()):
		v.Set(variable)
	case variable.Addr().Type().AssignableTo(v.Type()):
		v.Set(variable.Addr())
	default:
		v.Set(variable.Elem())
	}
}

func (r *reader) fillItems(v reflect.Value, count int) {
	item := func(t reflect.Type) reflect.Value {
		made := reflect.New(t).Elem()
		r.fill(made)
		return made
	}

	switch v.Kind() {
	case reflect.Pointer:
		v.Set(item(v.Type().Elem()).Addr())
	case reflect.Complex64, reflect.Complex128:
		part := reflect.TypeOf(0.0)
		v.SetComplex(complex(item(part).Float(), item(part).Float()))
	case reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		for i := 0; i < count; i += 2 {
			v.SetMapIndex(item(v.Type().Key()), item(v.Type().Elem()))
		}
	case reflect.Struct:
		for _, field := range r.fieldsOf(v.Type()) {
			r.fill(open(v.Field(field.Index[0])))
		}
	default:
		if v.Kind() == reflect.Slice {
			v.Set(reflect.MakeSlice(v.Type(), count, count))
		}
		for i := 0; i < count; i++ {
			r.fill(v.Index(i))
		}
	}
}

// open lets an unexported field be used, which the table names only for a caller inside the package.
func open(field reflect.Value) reflect.Value {
	return reflect.NewAt(field.Type(), unsafe.Pointer(field.UnsafeAddr())).Elem()
}

// fieldsOf returns those that the table lists, or else the exported ones, in the order of their names.
func (s *server) fieldsOf(t reflect.Type) []reflect.StructField {
	if fields, ok := s.fields[t]; ok {
		return fields
	}

	name, _, _ := strings.Cut(t.Name(), "[")
	listed, isListed := s.Fields[t.PkgPath()+"."+name]

	var fields []reflect.StructField
	for i := 0; i < t.NumField(); i++ {
		field := t.Field(i)
		if at := sort.SearchStrings(listed, field.Name); at < len(listed) && listed[at] == field.Name || !isListed && field.IsExported() {
			fields = append(fields, field)
		}
	}

	sort.Slice(fields, func(i, j int) bool { return fields[i].Name < fields[j].Name })
	s.fields[t] = fields
	return fields
}
