// Package govalue writes any value as Go source would. Equal data gives equal text in any
// process, so unlike %#v it follows pointers, and it never shows an address.
// It also copies values, and runs the iterators in them.
package govalue

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
	"unsafe"

	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// Marks in a text: Hidden stands for a function or a channel, and Cut for the items past [MostItems].
const (
	Hidden = "(…)"
	Cut    = "/* and more */"
)

// Show returns the text of a value, on several lines if it is long.
func Show[T any](value T) string {
	return (&printer{within: map[reference]bool{}}).show(reflect.ValueOf(&value).Elem(), false, 0)
}

// ShowItems is [Show] with the items of the iterators, for a value from [Record].
func ShowItems[T any](value T) string {
	return (&printer{within: map[reference]bool{}, runsIterators: true}).show(reflect.ValueOf(&value).Elem(), false, 0)
}

type printer struct {
	runsIterators bool
	// within holds the pointers, maps and slices that are being written, since data may have cycles.
	within map[reference]bool
	// met numbers the pointers, so that data which shares its parts is written once.
	met map[reference]int
}

type reference struct {
	at     unsafe.Pointer
	length int
	to     reflect.Type
}

// show leaves out the type where it is implied, as for the items of a slice.
func (p *printer) show(v reflect.Value, isImplied bool, depth int) string {
	name := v.Type().String()
	if isImplied {
		name = ""
	}

	switch v.Kind() {
	case reflect.Interface, reflect.Pointer, reflect.Map, reflect.Slice, reflect.Func, reflect.Chan, reflect.UnsafePointer:
		if v.IsNil() {
			return "nil"
		}
	}

	if p.runsIterators && !isFlat(v.Type()) {
		v = open(v)
		if IsIterator(v.Type()) {
			return name + braced(p.yielded(v, depth+1), depth)
		}
	}

	switch v.Kind() {
	case reflect.String:
		return strconv.Quote(v.String())
	case reflect.Func, reflect.Chan, reflect.UnsafePointer:
		return "(" + v.Type().String() + ")" + Hidden
	case reflect.Interface:
		return p.dynamic(v.Elem(), depth)
	case reflect.Pointer:
		return p.pointer(v, isImplied, depth)
	case reflect.Struct:
		if v.Type() == reflect.TypeFor[time.Time]() && v.CanInterface() {
			return fmt.Sprintf("%#v", v)
		}
		return name + braced(p.fields(v, depth+1), depth)
	case reflect.Slice, reflect.Array, reflect.Map:
		return name + braced(p.items(v, depth+1), depth)
	}
	return scalar(v)
}

// scalar asks no String method, which might give different values the same text.
func scalar(v reflect.Value) string {
	switch {
	case v.CanInt():
		return strconv.FormatInt(v.Int(), 10)
	case v.CanUint():
		return strconv.FormatUint(v.Uint(), 10)
	case v.CanFloat():
		return strconv.FormatFloat(v.Float(), 'g', -1, v.Type().Bits())
	case v.CanComplex():
		return strconv.FormatComplex(v.Complex(), 'g', -1, v.Type().Bits())
	}
	return strconv.FormatBool(v.Bool())
}

func (p *printer) dynamic(v reflect.Value, depth int) string {
	text := p.show(v, false, depth)
	if v.Type() == reflect.TypeFor[int]() || v.Type() == reflect.TypeFor[string]() || strings.HasSuffix(text, "}") {
		return text
	}
	return fmt.Sprintf("(%s)(%s)", v.Type(), text)
}

func (p *printer) pointer(v reflect.Value, isImplied bool, depth int) string {
	if p.met == nil {
		p.met = map[reference]int{}
	}

	key := reference{at: v.UnsafePointer(), to: v.Type()}
	if number, ok := p.met[key]; ok && v.Type().Elem().Size() > 0 {
		return fmt.Sprintf("(%s)(/* pointer %d again */)", v.Type(), number)
	}
	p.met[key] = len(p.met) + 1

	text := p.show(v.Elem(), isImplied, depth)
	switch {
	case !strings.HasSuffix(text, "}"):
		return "new(" + text + ")"
	case isImplied:
		return text
	}
	return "&" + text
}

func (p *printer) fields(v reflect.Value, depth int) (parts []string) {
	for field, value := range v.Fields() {
		parts = append(parts, field.Name+": "+p.show(value, false, depth))
	}
	return parts
}

func (p *printer) yielded(iterator reflect.Value, depth int) (parts []string) {
	items, isAll := Items(iterator)
	for _, item := range items {
		values := xslices.Map(item, func(value reflect.Value) string { return p.show(value, true, depth) })
		parts = append(parts, strings.Join(values, ": "))
	}

	if !isAll {
		parts = append(parts, Cut)
	}
	return parts
}

func (p *printer) items(v reflect.Value, depth int) (parts []string) {
	if v.Kind() != reflect.Array && v.Len() > 0 {
		key := reference{v.UnsafePointer(), v.Len(), v.Type()}
		if p.within[key] {
			return []string{"/* itself */"}
		}
		p.within[key] = true
		defer delete(p.within, key)
	}

	if v.Kind() != reflect.Map {
		for i := range v.Len() {
			parts = append(parts, p.show(v.Index(i), true, depth))
		}
		return parts
	}

	// The keys are put in order first, so that pointers get their numbers in that order.
	type entry struct {
		key   string
		value reflect.Value
	}
	var entries []entry
	for key, value := range v.Seq2() {
		entries = append(entries, entry{(&printer{within: p.within}).show(key, true, depth), value})
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Or(len(a.key)-len(b.key), strings.Compare(a.key, b.key)) })

	for _, e := range entries {
		parts = append(parts, e.key+": "+p.show(e.value, true, depth))
	}
	return parts
}

// braced fills lines with parts that are single words, and gives each other part a line.
func braced(parts []string, depth int) string {
	const width, deepest = 72, 12
	length := 0
	for _, part := range parts {
		length += len(part) + len(", ")
	}
	if length <= width || depth > deepest {
		return "{" + strings.Join(parts, ", ") + "}"
	}

	var out strings.Builder
	indent := "\n" + strings.Repeat("  ", depth)
	column := width
	for _, part := range parts {
		if column+len(part) > width || strings.Contains(part, " ") {
			out.WriteString(indent + " ")
			column = 0
		}
		out.WriteString(" " + part + ",")
		column += len(part) + len(", ")
	}
	return "{" + out.String() + indent + "}"
}
