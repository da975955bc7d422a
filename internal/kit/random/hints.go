package random

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/text"
)

// Hints are what a search would like to see in an input.
type Hints struct {
	// Numbers, Words and Floats are constants of the programs under test.
	Numbers []int64
	Words   []string
	Floats  []float64
	// Most, if set, keeps numbers so near to the simplest of their range, for a reference that is slow on large ones.
	Most int64
}

// HintsOf returns those that a source carries, if any.
func HintsOf(src Source) Hints {
	if hinted, ok := src.(interface{ Hints() Hints }); ok {
		return hinted.Hints()
	}
	return Hints{}
}

var (
	comment = text.Regexp(`(?m)^\s*(//|# ).*`)
	quoted  = text.Regexp(`"((?:[^"\\\n]|\\.){1,40})"|'((?:[^'\\\n]|\\.){1,40})'`)
	number  = text.Regexp(`\b(0[xX][[:xdigit:]_]+|\d[\d_']*(?:\.\d*)?(?:[eE]\+?\d\d?)?)[uUlLn]*(?:\s*(<<|\*\*)\s*(\d\d?)\b)?`)
)

// Read adds the constants of a program's code, in any language that looks like C or Python.
func (h *Hints) Read(code string) {
	const most = 200
	for line := range strings.Lines(comment().ReplaceAllString(code, "")) {
		for _, match := range number().FindAllStringSubmatch(line, most) {
			// The least numbers are in every program, and are tried anyway.
			if x, ok := valueOf(match[1], match[2], match[3]); ok && x > 2 {
				h.Numbers = addNew(h.Numbers, x, most)
			}
		}

		// Letters that one line compares in turn may spell a word.
		var letters string
		for _, match := range quoted().FindAllStringSubmatch(line, most) {
			h.Words = addNew(h.Words, match[1]+match[2], most)
			if len(match[2]) == 1 {
				letters += match[2]
			}
		}
		if len(letters) > 1 {
			h.Words = addNew(h.Words, letters, most)
		}
	}
}

func addNew[T comparable](items []T, item T, most int) []T {
	if len(items) == most || slices.Contains(items, item) {
		return items
	}
	return append(items, item)
}

func valueOf(literal, operator, operand string) (_ int64, ok bool) {
	value, ok := new(big.Rat).SetString(strings.NewReplacer("_", "", "'", "").Replace(literal))
	if !ok || !value.IsInt() {
		return 0, false
	}

	x := value.Num()
	by, _ := strconv.ParseInt(operand, 10, 64)
	switch operator {
	case "<<":
		x.Lsh(x, uint(by))
	case "**":
		x.Exp(x, big.NewInt(by), nil)
	}
	return x.Int64(), x.IsInt64()
}
