// Package rapidwords is all that we know of how rapid turns random words into values.
//
// Rapid takes words only through its fuzzing, which costs more than most draws and tells neither how
// many it used nor what for. So a generator is given rapid's own stream, whose fields are set directly.
// Whatever the words are, the value is the generator's.
package rapidwords

import (
	"errors"
	"fmt"
	"reflect"
	"runtime"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"
)

// A Generator returns the one to draw from. That may panic too.
type Generator[T any] func() *rapid.Generator[T]

// ErrOverrun means that a generator wants more words than there are.
var ErrOverrun = errors.New("overrun")

// A Panic is a fault of the user's generator, where any other error is rapid's giving up on a draw.
type Panic struct{ cause, stack string }

func (p *Panic) Error() string { return "the generator panics: " + p.cause + "\n" + p.stack }

// Draw returns the value that a generator makes of some words, and how many it used.
func Draw[T any](generator Generator[T], words []uint64) (value T, used int, err error) {
	s := takeStream()
	defer streams.Put(s)

	*s.rest, *s.records = words, false
	value, err = drawIn(s, generator)
	return value, len(words) - len(*s.rest), err
}

// LayoutOf returns what a generator uses each of the words for. They must give a value.
func LayoutOf[T any](generator Generator[T], words []uint64) Layout {
	s := takeStream()
	defer streams.Put(s)

	*s.rest, *s.records = words, true
	*s.used, *s.groups = (*s.used)[:0], (*s.groups)[:0]
	if _, err := drawIn(s, generator); err != nil {
		return Layout{}
	}
	return layoutOf(*s.used, *s.groups)
}

// A stream points into one of rapid's.
type stream struct {
	t *rapid.T
	// rest holds the words to come. While records is set, used and groups take those that were drawn.
	rest, used *[]uint64
	records    *bool
	groups     *[]group
}

// A group has the fields of rapid's groupInfo.
type group struct {
	begin, end int
	label      string
	//lint:ignore U1000 the layout must be rapid's
	standalone bool
	discard    bool
}

var streams sync.Pool

func takeStream() *stream {
	if s, ok := streams.Get().(*stream); ok {
		return s
	}

	s := new(stream)
	rapid.MakeFuzz(func(t *rapid.T) { s.t = t })(new(testing.T), nil)
	*field[bool](reflect.ValueOf(s.t).Elem(), "tbLog") = false

	fields := reflect.ValueOf(s.t).Elem().FieldByName("s").Elem().Elem()
	s.rest = field[[]uint64](fields, "buf")
	s.used = field[[]uint64](fields, "data")
	s.records = field[bool](fields, "persist")
	s.groups = field[[]group](fields, "groups")
	return s
}

func field[F any](of reflect.Value, name string) *F {
	found := of.FieldByName(name)
	if !found.IsValid() || shapeOf(found.Type()) != shapeOf(reflect.TypeFor[F]()) {
		panic("solvebench does not know this version of pgregory.net/rapid; require the one in solvebench's go.mod")
	}
	return (*F)(found.Addr().UnsafePointer())
}

// shapeOf writes a type without the names of types.
func shapeOf(t reflect.Type) string {
	shape := t.Kind().String()
	switch t.Kind() {
	case reflect.Slice:
		shape += " " + shapeOf(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			shape += " " + field.Name + " " + shapeOf(field.Type)
		}
	}
	return shape
}

func drawIn[T any](s *stream, generator Generator[T]) (value T, err error) {
	defer func() {
		switch cause := recover(); {
		case cause == nil:
		case reflect.TypeOf(cause).String() != "rapid.invalidData":
			err = &Panic{fmt.Sprint(cause), usersFrames()}
		case len(*s.rest) == 0:
			err = ErrOverrun // a Custom hides it behind a complaint of its own
		default:
			err = fmt.Errorf("%v", cause)
		}
	}()
	return generator().Draw(s.t, "value"), nil
}

// usersFrames returns the stack of a draw that panics, without rapid's frames or the runtime's.
func usersFrames() string {
	callers := make([]uintptr, 100)
	frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers)])

	var stack []string
	for frame, more := frames.Next(); more && !strings.Contains(frame.Function, "/rapidwords.drawIn["); frame, more = frames.Next() {
		if !strings.HasPrefix(frame.Function, "runtime.") && !strings.HasPrefix(frame.Function, "pgregory.net/rapid.") {
			stack = append(stack, fmt.Sprintf("%s\n\t%s:%d", frame.Function, frame.File, frame.Line))
		}
	}
	return strings.Join(stack, "\n")
}
