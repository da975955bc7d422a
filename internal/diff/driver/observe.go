//go:build go1.21

package driver

import (
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"runtime"
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode"
)

// An observer sees what a caller could of one step: never an address, a capacity or an unexported field.
// It hashes all that, and writes it out too if the request asks to have it explained.
type observer struct {
	*server
	Step
	// asks is set if it may call methods.
	asks bool
	// floor is Order inside a list, depth is how deep it is, and seen counts values, since data may have cycles.
	floor       Level
	depth, seen int
}

// A place is an expression. It is written out only when that is asked for.
type place func() string

func (p place) in(format string, args ...any) place {
	if p == nil {
		return nil
	}
	return func() string { return fmt.Sprintf(format, append([]any{p()}, args...)...) }
}

func (o *observer) at(format string, args ...any) place {
	if !o.request.Explains {
		return nil
	}
	return func() string { return fmt.Sprintf(format, args...) }
}

func isError(t reflect.Type) bool { return t == reflect.TypeOf((*error)(nil)).Elem() }

func (o *observer) seeCall(c call, results []reflect.Value) {
	var summary []string
	for i, result := range results {
		if isError(result.Type()) && !result.IsNil() {
			o.Ending = Failed
		}
		o.see(o.at("$r%d", i), result)

		if o.request.Explains {
			summary = append(summary, show(result))
		}
	}
	o.Summary = strings.Join(summary, ", ")

	for i, arg := range c.args {
		if !isScalar(arg.Type()) && arg.Kind() != reflect.Func && arg.Kind() != reflect.Array && !slices.Contains(c.memos, i) {
			o.see(o.at("$a%d", i), arg)
		}
	}
}

// seePanic takes all the runtime's panics for the same, since their words tell how the code is written.
func (o *observer) seePanic(cause any) {
	o.Step = Step{Ending: Panicked, Summary: fmt.Sprint("panic: ", cause)}
	if _, isRuntimes := cause.(runtime.Error); !isRuntimes {
		o.note(Wording, o.at(Cause), reflect.ValueOf(fmt.Sprint(cause)))
	}
}

// seePrinted has the harness's file for stdout.
func (o *observer) seePrinted() {
	printed, _ := io.ReadAll(io.NewSectionReader(os.Stdout, 0, 1<<20))
	if len(printed) > 0 {
		_ = os.Stdout.Truncate(0)
	}
	o.note(Contents, o.at(Printed), reflect.ValueOf(string(printed)))
}

func (o *observer) see(at place, v reflect.Value) {
	const mostDepth, mostSeen = 12, 20_000
	o.seen++
	o.depth++
	defer func() { o.depth-- }()
	if o.depth > mostDepth || o.seen > mostSeen {
		return
	}

	switch kind := v.Kind(); {
	case isScalar(v.Type()):
		o.note(Contents, at, v)
	case kind == reflect.Slice || kind == reflect.Array:
		o.seeList(at, v)
	case kind == reflect.Map:
		o.seeMap(at, v)
	case kind == reflect.Struct:
		o.seeStruct(at, v)
	case kind == reflect.UnsafePointer || kind == reflect.Uintptr:
	default:
		o.note(Contents, at.in("%s == nil"), reflect.ValueOf(v.IsNil()))
		o.seeReferred(at, v)
	}
}

func (o *observer) seeReferred(at place, v reflect.Value) {
	switch kind := v.Kind(); {
	case v.IsNil():
	case kind == reflect.Pointer && v.Elem().Kind() == reflect.Struct:
		o.seeStruct(at, v.Elem())
	case kind == reflect.Pointer:
		o.see(at.in("(*%s)"), v.Elem())
	case kind == reflect.Interface:
		o.seeInterface(at, v)
	case kind == reflect.Func && o.depth == 1:
		o.seeIterator(at, v)
	}
}

func (o *observer) seeList(at place, v reflect.Value) {
	if v.Len() == 0 && v.Kind() == reflect.Slice {
		defer o.note(Wording, at.in("%s == nil"), reflect.ValueOf(v.IsNil()))
	}

	if item := v.Type().Elem(); v.Len() > 0 && isScalar(item) && item.PkgPath() == "" {
		o.seeScalars(at, v)
		return
	}
	o.note(Contents, at.in("len(%s)"), reflect.ValueOf(v.Len()))

	floor := o.floor
	o.floor = Order
	for i := 0; i < v.Len(); i++ {
		o.see(at.in("%s[%d]", i), v.Index(i))
	}
	o.floor = floor
}

// seeScalars sees them in any order too, for a function whose order is chance.
func (o *observer) seeScalars(at place, v reflect.Value) {
	var inOrder, inAnyOrder uint64
	for i := 0; i < v.Len(); i++ {
		hash := hashOf(v.Index(i))
		inOrder, inAnyOrder = mix(inOrder, hash), inAnyOrder+mix(0, hash)
	}
	o.add(Order, inOrder)
	o.add(Contents, inAnyOrder)

	if at == nil {
		return
	}
	o.explain(Order, at, v)

	texts := make([]string, v.Len())
	for i := range texts {
		texts[i] = fmt.Sprint(v.Index(i).Interface())
	}
	sort.Strings(texts)
	o.explain(Contents, at.in(Sorted+"(%s)"), reflect.ValueOf(texts))
}

func (o *observer) seeMap(at place, v reflect.Value) {
	o.note(Contents, at.in("len(%s)"), reflect.ValueOf(v.Len()))
	if v.Len() == 0 {
		o.note(Wording, at.in("%s == nil"), reflect.ValueOf(v.IsNil()))
	}

	type entry struct {
		key   string
		value reflect.Value
	}
	var entries []entry
	for all := v.MapRange(); all.Next(); {
		if key, ok := o.literal(all.Key()); ok {
			entries = append(entries, entry{key, all.Value()})
		}
	}
	sort.Slice(entries, func(i, j int) bool { return entries[i].key < entries[j].key })

	for _, e := range entries {
		o.add(Contents, hashOf(reflect.ValueOf(e.key)))
		if at != nil {
			o.explain(Contents, at.in("func() bool { _, ok := %s[%s]; return ok }()", e.key), reflect.ValueOf(true))
		}
		o.see(at.in("%s[%s]", e.key), e.value)
	}
}

func (o *observer) seeStruct(at place, v reflect.Value) {
	v = addressable(v)
	for _, field := range o.fieldsOf(v.Type()) {
		o.see(at.in("%s.%s", field.Name), open(v.Field(field.Index[0])))
	}

	switch v.Type().PkgPath() {
	case "bytes", "math/big", "net", "net/netip", "net/url", "regexp", "strings", "time":
		if stringer, ok := v.Addr().Interface().(fmt.Stringer); ok {
			o.note(Contents, at.in("%s.String()"), reflect.ValueOf(stringer.String()))
		}
	}

	o.ask(at, v)
	o.ask(at, v.Addr())
}

// ask calls the observers of a type. One that panics has nothing to tell of such a state.
func (o *observer) ask(at place, v reflect.Value) {
	for _, observer := range o.observers[v.Type()] {
		if !o.asks || slices.Contains(o.request.Muted, observer.Name) {
			continue
		}

		func() {
			defer func() {
				if recover() != nil && left < 0 {
					panic(ranOut{})
				}
			}()

			result := reflect.ValueOf(observer.Function).Call([]reflect.Value{v})[0]
			if result.Kind() == reflect.Func {
				o.seeIterator(at.in("%s.%s()", observer.Name), result)
			} else {
				o.see(at.in("%s.%s()", observer.Name), result)
			}
		}()
	}
}

func (o *observer) seeInterface(at place, v reflect.Value) {
	if isError(v.Type()) {
		o.seeError(at, v.Interface().(error))
		return
	}

	// What has no name outside its package may get another.
	name := v.Elem().Type().String()
	_, inPackage, isNamed := strings.Cut(name, ".")
	if isNamed && !unicode.IsUpper([]rune(inPackage)[0]) || strings.Count(name, ".") > 1 || strings.Contains(name, "/") {
		o.ask(at, v)
		return
	}

	o.note(Contents, at.in(`@fmt.Sprintf("%%T", %s)`), reflect.ValueOf(name))
	o.see(at.in("%s.(%s)", name), v.Elem())
}

func (o *observer) seeError(at place, err error) {
	o.note(Wording, at.in("%s.Error()"), reflect.ValueOf(err.Error()))
	for _, known := range o.Errors {
		o.note(Contents, at.in("@errors.Is(%s, %s)", known.Name), reflect.ValueOf(errors.Is(err, known.Err)))
	}
}

func (o *observer) seeIterator(at place, v reflect.Value) {
	t := v.Type()
	if t.NumIn() != 1 || t.NumOut() != 0 || t.In(0).Kind() != reflect.Func || v.IsNil() {
		return
	}
	yield := t.In(0)
	if yield.NumOut() != 1 || yield.Out(0).Kind() != reflect.Bool || yield.NumIn() < 1 || yield.NumIn() > 2 {
		return
	}

	halves := make([]reflect.Value, yield.NumIn())
	for i := range halves {
		halves[i] = reflect.MakeSlice(reflect.SliceOf(yield.In(i)), 0, 0)
	}

	v.Call([]reflect.Value{reflect.MakeFunc(yield, func(item []reflect.Value) []reflect.Value {
		for i := range halves {
			halves[i] = reflect.Append(halves[i], item[i])
		}
		return []reflect.Value{reflect.ValueOf(halves[0].Len() < MostItems)}
	})})

	for i, half := range halves {
		o.see(at.in([]string{Firsts, Seconds}[i]+strconv.Itoa(len(halves))+"(%s)"), half)
	}

	// One that goes on after it was told to stop makes a loop with a break panic.
	yields := 0
	v.Call([]reflect.Value{reflect.MakeFunc(yield, func([]reflect.Value) []reflect.Value {
		yields++
		return []reflect.Value{reflect.ValueOf(false)}
	})})
	o.note(Contents, at.in(IgnoresStop+strconv.Itoa(len(halves))+"(%s)"), reflect.ValueOf(yields > 1))
}
