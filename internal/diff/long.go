package diff

import (
	"fmt"
	"go/types"

	"pgregory.net/rapid"

	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// orLong now and then gives a long string or slice, on which a call that has become quadratic shows. A loop makes it,
// so that it is quick to draw and short to read.
func (b *builder) orLong(t types.Type, usual generator) generator {
	lengths := rapid.SampledFrom([]int64{300, 1000, 4000, 8000, 30_000})
	length := integer(rapid.OneOf(rapid.Int64Range(0, 100), lengths, lengths, lengths))
	long := oneOf(xslices.Map(b.longMakersOf(t), func(f *function) generator {
		return together(node{Kind: callNode, Bits: int64(b.use(f).id)}, []generator{length, b.texts}[:len(f.params)])
	})...)
	if long == nil || usual == nil {
		return usual
	}

	coin := rapid.Bool()
	return rapid.Custom(func(t *rapid.T) node {
		for range 6 {
			if !coin.Draw(t, "") {
				return usual.Draw(t, "")
			}
		}
		return long.Draw(t, "")
	})
}

// longMakersOf returns helpers that take a length, and for text a part to repeat.
func (c *catalog) longMakersOf(t types.Type) []*function {
	integer, text := types.Typ[types.Int], types.Typ[types.String]
	if !c.canName(t, c.isInside) {
		return nil
	}

	if types.Identical(t.Underlying(), text) || types.Identical(t.Underlying(), types.NewSlice(types.Typ[types.Byte])) {
		return []*function{c.helper("repeat", t, []types.Type{integer, text}, func(w *writer, args []string) string {
			repeated := fmt.Sprintf("%s.Repeat(%s, %s)", w.standard("strings"), args[1], args[0])
			if t == text {
				return repeated
			}
			return w.converted(t, repeated)
		})}
	}

	list, isList := t.Underlying().(*types.Slice)
	if !isList || !is(list.Elem(), types.IsOrdered) {
		return nil
	}

	// They rise, fall, are shuffled, and are all the same.
	return xslices.Map([]string{"i", "len(s) - i", "i * 7919 % 30011", "i * 0"}, func(item string) *function {
		return c.helper(item, t, []types.Type{integer}, func(w *writer, args []string) string {
			value := item
			if is(list.Elem(), types.IsString) {
				value = w.standard("strconv") + ".Itoa(" + item + ")"
			}

			const loop = "func() %[1]s { s := make(%[1]s, %s); for i := range s { s[i] = %s }; return s }()"
			return fmt.Sprintf(loop, w.typeName(t), args[0], w.converted(list.Elem(), value))
		})
	})
}
