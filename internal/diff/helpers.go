package diff

import (
	"fmt"
	"go/types"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// A standardMaker is Go for a value of the standard library, with its arguments' types. A package's path stands in angle brackets.
type standardMaker struct {
	expr   string
	params []types.BasicKind
}

// standardMakers holds them by type. Readers that give little at a time find what a change of buffering breaks.
func standardMakers() map[string][]standardMaker {
	text, number := []types.BasicKind{types.String}, []types.BasicKind{types.Int64}
	reader := standardMaker{"<strings>.NewReader(%s)", text}
	buffer := standardMaker{"<bytes>.NewBufferString(%s)", text}
	empty := standardMaker{"new(<bytes>.Buffer)", nil}

	all := map[string][]standardMaker{
		"io.Reader":        {reader, {"<io>.MultiReader(<strings>.NewReader(%s), <strings>.NewReader(%s))", slices.Repeat(text, 2)}},
		"io.Writer":        {empty},
		"io.ReadWriter":    {buffer},
		"io.ReadCloser":    {{"<io>.NopCloser(<strings>.NewReader(%s))", text}},
		"*bytes.Buffer":    {empty, buffer},
		"*bytes.Reader":    {{"<bytes>.NewReader([]byte(%s))", text}},
		"*strings.Builder": {{"new(<strings>.Builder)", nil}},
		"*bufio.Reader":    {{"<bufio>.NewReader(<strings>.NewReader(%s))", text}},
		"*bufio.Scanner":   {{"<bufio>.NewScanner(<strings>.NewReader(%s))", text}},
		"context.Context":  {{"<context>.Background()", nil}},
		"error":            {{"<errors>.New(%s)", text}, {"error(nil)", nil}},
		"*math/big.Int": {
			{"<math/big>.NewInt(%s)", number},
			{"new(<math/big>.Int).Mul(<math/big>.NewInt(%s), new(<math/big>.Int).SetBytes([]byte(%s)))", slices.Concat(number, text)},
		},
		"*math/big.Rat":   {{"<math/big>.NewRat(%s, %s|1)", slices.Repeat(number, 2)}},
		"*math/big.Float": {{"<math/big>.NewFloat(%s)", []types.BasicKind{types.Float64}}},
		"*math/rand.Rand": {{"<math/rand>.New(<math/rand>.NewSource(%s))", number}},
		"time.Time":       {{"<time>.Unix(%s, %s).UTC()", slices.Repeat(number, 2)}},
	}

	for _, name := range strings.Fields("io.ReaderAt io.ReadSeeker io.ByteReader io.ByteScanner io.RuneReader io.RuneScanner *strings.Reader") {
		all[name] = []standardMaker{reader}
	}
	all["io.ByteWriter"], all["io.StringWriter"] = all["io.Writer"], all["io.Writer"]
	return all
}

var packageInBrackets = text.Regexp(`<([\w/]+)>`)

// helpersOf returns the makers that we bring: for the standard library's types, for any, and for functions.
func (c *catalog) helpersOf(t types.Type) (helpers []*function) {
	for _, maker := range standardMakers()[types.Unalias(t).String()] {
		params := xslices.Map(maker.params, func(kind types.BasicKind) types.Type { return types.Typ[kind] })
		helpers = append(helpers, c.helper(maker.expr, t, params, func(w *writer, args []string) string {
			expr := packageInBrackets().ReplaceAllStringFunc(maker.expr, func(path string) string {
				return w.standard(strings.Trim(path, "<>"))
			})
			return fmt.Sprintf(expr, xslices.Map(args, func(arg string) any { return arg })...)
		}))
	}

	switch under := t.Underlying().(type) {
	case *types.Interface:
		if under.Empty() && c.canName(t, c.isInside) {
			helpers = xslices.Map(dynamicTypes(t), func(given types.Type) *function { return c.boxing(t, given) })
			helpers = append(helpers, c.helper("nil", t, nil, func(*writer, []string) string { return "nil" }))
		}
	case *types.Signature:
		if c.canName(under, c.isInside) && c.canName(t, true) && !under.Variadic() {
			if helpers = c.functionHelpersOf(t, under); helpers == nil {
				helpers = c.callbacksOf(t, under)
			}
		}
	}
	return helpers
}

// dynamicTypes are those that an argument of any type gets.
func dynamicTypes(anything types.Type) (all []types.Type) {
	for _, kind := range []types.BasicKind{types.String, types.Int, types.Float64, types.Bool, types.Int64, types.Uint64, types.Uint8, types.Float32} {
		all = append(all, types.Typ[kind])
	}
	return append(all, types.NewSlice(types.Typ[types.Byte]), types.NewSlice(anything), types.NewMap(types.Typ[types.String], anything))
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

	is := func(t types.Type, info types.BasicInfo) bool {
		basic, ok := t.Underlying().(*types.Basic)
		return ok && basic.Info()&info != 0
	}

	if len(params) == 0 {
		return nil
	}
	yield, _ := params[0].Underlying().(*types.Signature)
	isPair := len(params) == 2 && types.Identical(params[0], params[1]) && is(params[0], types.IsOrdered)

	switch {
	case yield != nil && len(params) == 1 && len(results) == 0 && yield.Params().Len() == 1 && yield.Results().Len() == 1:
		add("for _, x := range (%s) { if !a(x) { return } }", types.NewSlice(yield.Params().At(0).Type()))
	case yield != nil && len(params) == 1 && len(results) == 0 && yield.Params().Len() == 2 && yield.Results().Len() == 1:
		add("k, v := %s, %s; for i := 0; i < len(k) && i < len(v) && a(k[i], v[i]); i++ {}",
			types.NewSlice(yield.Params().At(0).Type()), types.NewSlice(yield.Params().At(1).Type()))
	case len(results) != 1:
	case isPair && results[0] == types.Typ[types.Bool]:
		add("return a < b")
	case isPair && results[0] == types.Typ[types.Int]:
		add("switch { case a < b: return -1; case a > b: return 1 }; return 0")
	case results[0] == types.Typ[types.Bool] && is(params[0], types.IsOrdered):
		add("return a < %s", params[0])
	case types.Identical(params[0], results[0]) && is(params[0], types.IsInteger):
		add("return a / 2")
	case types.Identical(params[0], results[0]):
		add("return a")
	}
	return helpers
}

// callbacksOf makes a function that is told of things, and goes on or stops. It prints what is plain in them, and so that is compared.
func (c *catalog) callbacksOf(t types.Type, signature *types.Signature) (helpers []*function) {
	params, results := typesOf(signature.Params()), typesOf(signature.Results())

	var returns []string
	switch {
	case len(results) == 0:
		returns = []string{""}
	case len(results) > 1:
	case results[0] == types.Typ[types.Bool]:
		returns = []string{"; return true", "; return false"}
	case results[0] == errorType:
		returns = []string{"; return nil"}
	}

	// An order is asked as often as the code likes, and only the names tell it from a visitor.
	if len(params) == 2 && len(results) == 1 && types.Identical(params[0], params[1]) && !strings.HasPrefix(signature.Params().At(0).Name(), "k") {
		return nil
	}

	var shown []string
	for i, param := range params {
		shown = append(shown, c.plainParts(string(rune('a'+i)), param)...)
	}

	for _, end := range returns {
		f := c.helper("callback"+end, t, nil, func(w *writer, _ []string) string {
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
