package diff

import (
	"fmt"
	"go/types"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/xslices"
)

func (c *catalog) canWriteFunction(t types.Type) bool {
	signature, ok := t.Underlying().(*types.Signature)
	return ok && c.canName(signature, c.isInside) && c.canName(t, true) && !signature.Variadic()
}

// functionHelpersOf makes an iterator, and the functions that have a plain meaning: an order, a test, a key.
func (c *catalog) functionHelpersOf(t types.Type, signature *types.Signature) (helpers []*function) {
	params, results := typesOf(signature.Params()), typesOf(signature.Results())
	add := func(body string, given ...types.Type) {
		helpers = append(helpers, c.helper(body, t, given, func(w *writer, args []string) string {
			return w.function(params, results) + " { " + fmt.Sprintf(body, xslices.Map(args, func(arg string) any { return arg })...) + " }"
		}))
		helpers[len(helpers)-1].wantsTypes = true
	}

	if len(params) == 0 {
		return nil
	}
	yield, _ := params[0].Underlying().(*types.Signature)
	isPair := len(params) == 2 && types.Identical(params[0], params[1]) && is(params[0], types.IsOrdered)

	switch {
	case halvesOf(t) == 1:
		add("for _, x := range (%s) { if !a(x) { return } }", types.NewSlice(yield.Params().At(0).Type()))
	case halvesOf(t) == 2:
		add("k, v := %s, %s; for i := 0; i < len(k) && i < len(v) && a(k[i], v[i]); i++ {}",
			types.NewSlice(yield.Params().At(0).Type()), types.NewSlice(yield.Params().At(1).Type()))
	case len(results) != 1:
	case isPair && results[0] == types.Typ[types.Bool]:
		add("return a < b")
	case isPair && results[0] == types.Typ[types.Int]:
		add("switch { case a < b: return -1; case a > b: return 1 }; return 0")
	case results[0] == types.Typ[types.Bool] && is(params[0], types.IsOrdered):
		add("return a < %s", params[0])
	case results[0] == types.Typ[types.Bool]:
		add("return %s", results[0])
	case types.Identical(params[0], results[0]) && is(params[0], types.IsInteger):
		add("return a / 2")
	case types.Identical(params[0], results[0]):
		add("return a")
	}
	return helpers
}

// visitorsOf makes a function that is told of things, and goes on or stops. It prints what is plain in them, and so that is
// compared. A test or an order is no such function, since its caller may ask it as often as it likes.
func (c *catalog) visitorsOf(caller *function, t types.Type) (helpers []*function) {
	if !c.canWriteFunction(t) {
		return nil
	}

	signature := t.Underlying().(*types.Signature)
	params, results := typesOf(signature.Params()), typesOf(signature.Results())

	hasResult := slices.ContainsFunc(caller.results, func(t types.Type) bool { return t != errorType })

	// Only the names tell a key and its value from two items to be put in order.
	isOrder := len(params) == 2 && types.Identical(params[0], params[1]) && !strings.HasPrefix(signature.Params().At(0).Name(), "k")

	var returns []string
	switch {
	case len(results) > 1 || len(params) == 1 && c.canWriteFunction(params[0]):
	case len(results) == 0:
		returns = []string{""}
	case results[0] == types.Typ[types.Bool] && !hasResult && !isOrder:
		returns = []string{"; return true", "; return false"}
	case results[0] == errorType:
		returns = []string{"; return nil"}
	}

	var shown []string
	for i, param := range params {
		shown = append(shown, c.plainParts(string(rune('a'+i)), param)...)
	}

	for _, end := range returns {
		f := c.helper("visitor"+end, t, nil, func(w *writer, _ []string) string {
			return fmt.Sprintf("%s { %s.Println(%s)%s }", w.function(params, results), w.standard("fmt"), strings.Join(shown, ", "), end)
		})
		f.wantsTypes, f.reach.Prints = true, true
		helpers = append(helpers, f)
	}
	return helpers
}

// plainParts returns expressions that fmt prints with no address, no private field and no call of a method.
func (c *catalog) plainParts(name string, t types.Type) (parts []string) {
	switch under := t.Underlying().(type) {
	case *types.Basic:
		if under.Kind() != types.Uintptr && under.Kind() != types.UnsafePointer {
			return []string{under.Name() + "(" + name + ")"}
		}
	case *types.Slice:
		if item, ok := under.Elem().(*types.Basic); ok && item.Info()&types.IsConstType != 0 {
			return []string{"[]" + item.Name() + "(" + name + ")"}
		}
	case *types.Struct:
		for _, field := range c.fieldsOf(t) {
			parts = append(parts, c.plainParts(name+"."+field.Name(), field.Type())...)
		}
	}
	return parts
}
