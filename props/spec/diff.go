package spec

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/solvebench/solvebench/internal/kit/govalue"
	"github.com/solvebench/solvebench/solvers"
)

// A leniency is an option that users often turn out to want.
type leniency struct {
	only, written string
	option        gocmp.Option
}

var leniencies = []leniency{
	{"in the last digits of a float", "cmpopts.EquateApprox(1e-9, 0)", cmpopts.EquateApprox(1e-9, 0)},
	{"in the last digits of a float", "cmpopts.EquateApprox(1e-6, 1e-9)", cmpopts.EquateApprox(1e-6, 1e-9)},
	{"as nil does from empty", "cmpopts.EquateEmpty()", cmpopts.EquateEmpty()},
}

func (d *drawn[T, A]) Agree(want, got solvers.Answer) bool {
	wanted, given := want.(*answer[A]), got.(*answer[A])
	if reflect.DeepEqual(&wanted.value, &given.value) {
		return true
	}

	diff, err := difference(wanted.value, given.value, d.of.options)
	return diff == "" && err == nil
}

func (d *drawn[T, A]) Diff(want, got solvers.Answer) (string, error) {
	wanted := want.(*answer[A]).value
	given := got.(*answer[A]).value
	diff, err := difference(wanted, given, d.of.options)
	if err != nil || diff == "" {
		return "", err
	}

	// go-cmp varies its spaces on purpose, so that nobody parses them.
	diff = strings.NewReplacer("\u00a0", " ", "\t", "  ").Replace(strings.TrimRight(diff, "\n"))
	for _, l := range leniencies {
		if rest, err := difference(wanted, given, append(slices.Clip(d.of.options), l.option)); err == nil && rest == "" {
			return fmt.Sprintf("its answer differs (-wanted +got)\n%s\nThe two differ only %s. If that is fine, add .Comparing(%s).",
				diff, l.only, l.written), nil
		}
	}
	return "its answer differs (-wanted +got)\n" + diff, nil
}

// difference drops the fewest of our own options that clash with the user's, since go-cmp takes only one for a value.
func difference[A any](want, got A, users []gocmp.Option) (diff string, err error) {
	ours := []gocmp.Option{cmpopts.EquateNaNs(), byMethod(), byItems()}
	for _, dropped := range [][]int{{}, {0}, {1}, {2}, {0, 1}, {0, 2}, {1, 2}, {0, 1, 2}} {
		var finder functionFinder
		options := append(slices.Clip(users), gocmp.Exporter(func(reflect.Type) bool { return true }), gocmp.Reporter(&finder))
		for i, option := range ours {
			if !slices.Contains(dropped, i) {
				options = append(options, option)
			}
		}

		err = panicOf(func() { diff = gocmp.Diff(want, got, options...) })
		if err == nil {
			return diff, finder.err
		}
		if !strings.Contains(err.Error(), "ambiguous set of applicable options") {
			break
		}
	}
	return "", err
}

func whereType(is func(reflect.Type) bool, option gocmp.Option) gocmp.Option {
	return gocmp.FilterPath(func(path gocmp.Path) bool { return path.Last().Type() != nil && is(path.Last().Type()) }, option)
}

// byItems compares iterators by what they yield.
func byItems() gocmp.Option {
	return whereType(govalue.IsIterator, gocmp.Transformer("Items", func(iterator any) []any {
		yielded := []any{}
		if reflect.ValueOf(iterator).IsNil() {
			return nil
		}

		items, _ := govalue.Items(reflect.ValueOf(iterator))
		for _, item := range items {
			if len(item) == 2 {
				yielded = append(yielded, [2]any{item[0].Interface(), item[1].Interface()})
			} else {
				yielded = append(yielded, item[0].Interface())
			}
		}
		return yielded
	}))
}

// byMethod is for Cmp, and for the forms of Equal that go-cmp overlooks.
func byMethod() gocmp.Option {
	return whereType(func(t reflect.Type) bool { return equalityOf(t) != nil }, gocmp.Comparer(func(a, b any) bool {
		return equalityOf(reflect.TypeOf(a))(reflect.ValueOf(a), reflect.ValueOf(b))
	}))
}

// equalityOf returns a type's own test of equality, or nil. Its receiver and its argument may be pointers.
func equalityOf(t reflect.Type) func(a, b reflect.Value) bool {
	if t.Kind() == reflect.Pointer || t.Kind() == reflect.Interface {
		return nil // go-cmp sees to nil, and then comes to the value
	}

	pointerTo := func(v reflect.Value) reflect.Value {
		pointer := reflect.New(t)
		pointer.Elem().Set(v)
		return pointer
	}

	for _, way := range []struct {
		name   string
		result reflect.Kind
	}{{"Equal", reflect.Bool}, {"Cmp", reflect.Int}} {
		method, ok := reflect.PointerTo(t).MethodByName(way.name)
		if !ok || method.Type.NumIn() != 2 || method.Type.NumOut() != 1 || method.Type.Out(0).Kind() != way.result {
			continue
		}

		takes := method.Type.In(1)
		if takes != t && takes != reflect.PointerTo(t) {
			continue
		}

		return func(a, b reflect.Value) bool {
			if takes != t {
				b = pointerTo(b)
			}
			isZero := method.Func.Call([]reflect.Value{pointerTo(a), b})[0].IsZero()
			return isZero == (way.result == reflect.Int)
		}
	}
	return nil
}

// A functionFinder objects to the first function or channel that no option has dealt with.
type functionFinder struct {
	path gocmp.Path
	err  error
}

func (f *functionFinder) PushStep(step gocmp.PathStep) { f.path = append(f.path, step) }

func (f *functionFinder) PopStep() { f.path = f.path[:len(f.path)-1] }

func (f *functionFinder) Report(result gocmp.Result) {
	a, b := f.path.Last().Values()
	isHeld := func(v reflect.Value) bool {
		return (v.Kind() == reflect.Func || v.Kind() == reflect.Chan) && !v.IsNil()
	}
	if f.err != nil || result.ByIgnore() || result.ByFunc() || result.ByMethod() || !isHeld(a) || !isHeld(b) {
		return
	}

	name := "the answer"
	if field := f.path.String(); field != "" {
		name = "its field " + field
	}
	f.err = errors.New(name + " is a " + a.Type().String() + "; return what that gives, or add Comparing with a cmp.Comparer or cmpopts.IgnoreFields")
}
