package diff

import (
	"fmt"
	"go/types"
	"slices"
	"strings"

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
	background := standardMaker{"<context>.Background()", nil}

	failingReader := standardMaker{"<io>.MultiReader(<strings>.NewReader(%s), <testing/iotest>.ErrReader(<io>.ErrClosedPipe))", text}
	closed := standardMaker{"func() <io>.Writer { r, w := <io>.Pipe(); r.Close(); return w }()", nil}
	canceled := standardMaker{"func() <context>.Context { c, cancel := <context>.WithCancel(<context>.Background()); cancel(); return c }()", nil}

	all := map[string][]standardMaker{
		"io.Reader":        {reader, {"<io>.MultiReader(<strings>.NewReader(%s), <strings>.NewReader(%s))", slices.Repeat(text, 2)}, failingReader},
		"io.Writer":        {empty, empty, empty, closed},
		"io.ReadWriter":    {buffer},
		"io.ReadCloser":    {{"<io>.NopCloser(<strings>.NewReader(%s))", text}},
		"*bytes.Buffer":    {empty, buffer},
		"*bytes.Reader":    {{"<bytes>.NewReader([]byte(%s))", text}},
		"*strings.Builder": {{"new(<strings>.Builder)", nil}},
		"*bufio.Reader":    {{"<bufio>.NewReader(<strings>.NewReader(%s))", text}},
		"*bufio.Scanner":   {{"<bufio>.NewScanner(<strings>.NewReader(%s))", text}},
		"context.Context":  {background, background, background, canceled},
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
	all["io.ByteWriter"], all["io.StringWriter"] = []standardMaker{empty}, []standardMaker{empty}
	return all
}

// helpersOf returns the makers that we bring: for the standard library's types, for any, and for functions.
func (c *catalog) helpersOf(t types.Type) (helpers []*function) {
	for _, maker := range standardMakers()[types.Unalias(t).String()] {
		params := xslices.Map(maker.params, func(kind types.BasicKind) types.Type { return types.Typ[kind] })
		helpers = append(helpers, c.helper(maker.expr, t, params, func(w *writer, args []string) string {
			return fmt.Sprintf(w.expanded(maker.expr), xslices.Map(args, func(arg string) any { return arg })...)
		}))
	}

	switch under := t.Underlying().(type) {
	case *types.Interface:
		if under.Empty() && c.canName(t, c.isInside) {
			helpers = xslices.Map(dynamicTypes(t), func(given types.Type) *function { return c.boxing(t, given) })
			helpers = append(helpers, c.helper("nil", t, nil, func(*writer, []string) string { return "nil" }))
		}
	case *types.Signature:
		if c.canWriteFunction(t) {
			helpers = c.functionHelpersOf(t, under)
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
