package spec

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/problem"
)

// keepsInstances looks for data that is lost between Write and Read. Solvers get only what
// Read gives, so with such a loss they would all agree on inputs that no shape meant.
func (v *view[I]) keepsInstances(p *problem.Problem) error {
	for _, s := range p.Shapes {
		for seed, size := range []int{s.Min + 1, s.Min + 4, s.Min + 20, s.Full} {
			c := problem.Generate(s, max(s.Min, min(size, s.Full)), uint64(seed))
			made, ok := c.Instance.(instance[I])
			if !ok {
				return c.Err
			}

			read, err := v.spec.Read(c.Text)
			if err != nil {
				return fmt.Errorf("%s: Read refuses what Write makes of %s: %w", p.Name, c.Name, err)
			}
			if lost := lostIn(made.value, v.part.Only(read)); lost != "" {
				return fmt.Errorf("%s: an instance does not survive Write and Read: %s of %s is lost or changed in %s; "+
					"solvers get only what Read gives, so write all of it (encoding/json skips unexported fields), or leave it out of what the shape makes",
					p.Name, lost, c.Name, text.Quote(string(c.Text)))
			}
		}
	}
	return nil
}

// lostIn names a field whose data has not come back, or returns "". A format may reorder and
// renumber, a reader may add what it derives, and real numbers may be rounded.
func lostIn[I any](made, read I) string {
	if reflect.DeepEqual(made, read) {
		return ""
	}

	before := contentsOf(made)
	after := contentsOf(read)
	for _, field := range slices.Sorted(maps.Keys(before.fields)) {
		if !cmp.Or(after.fields[field], &tally{}).holds(before.fields[field]) {
			return field
		}
	}
	return ""
}

// A tally is all that one field holds, wherever it stands.
type tally struct {
	all, nonzero int
	values       map[string]bool
	// magnitude is the sum of its real numbers, without their signs.
	magnitude float64
}

func (t *tally) holds(other *tally) bool {
	const rounding = 0.01
	for value := range other.values {
		if !t.values[value] {
			return false
		}
	}
	return other.nonzero == 0 || t.all >= other.all && t.nonzero > 0 &&
		(len(other.values) == 0 || t.nonzero >= other.nonzero) && t.magnitude >= (1-rounding)*other.magnitude-rounding*float64(other.all)
}

type contents struct {
	fields map[string]*tally
	seen   visited
}

func contentsOf[I any](instance I) contents {
	c := contents{map[string]*tally{}, visited{}}
	c.add("the data", reflect.ValueOf(instance))
	return c
}

func (c contents) add(field string, v reflect.Value) {
	switch v.Kind() {
	case reflect.Invalid, reflect.Func, reflect.Chan, reflect.UnsafePointer:
	case reflect.Interface:
		c.add(field, v.Elem())
	case reflect.Pointer:
		if !c.seen.again(v, v, 0) {
			c.add(field, v.Elem())
		}
	case reflect.Struct:
		for inner, value := range v.Fields() {
			c.add("the field "+strings.TrimPrefix(v.Type().Name()+"."+inner.Name, "."), value)
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			c.add(field, v.Index(i))
		}
	case reflect.Map:
		if c.seen.again(v, v, 0) {
			return
		}
		for key, value := range v.Seq2() {
			c.add("a key in "+field, key)
			c.add(field, value)
		}
	default:
		c.addLeaf(field, v)
	}
}

func (c contents) addLeaf(field string, v reflect.Value) {
	t := c.fields[field]
	if t == nil {
		t = &tally{values: map[string]bool{}}
		c.fields[field] = t
	}

	t.all++
	switch {
	case v.IsZero():
		return
	case !v.CanFloat():
		t.values[fmt.Sprint(v)] = true
	case !math.IsNaN(v.Float()) && !math.IsInf(v.Float(), 0):
		t.magnitude += math.Abs(v.Float())
	}
	t.nonzero++
}
