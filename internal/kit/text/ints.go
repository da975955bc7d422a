package text

import (
	"errors"
	"strconv"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// A Field is an integer in an input, with its limits.
type Field struct {
	Name     string
	Min, Max int
}

// Ints parses a line that holds one integer for each field.
func (l Line) Ints(fields ...Field) ([]int, error) {
	words := strings.Fields(l.Text)
	if len(words) != len(fields) {
		return nil, l.Errorf("want %s", describe(fields))
	}

	values := make([]int, len(fields))
	for i, field := range fields {
		value, err := strconv.Atoi(words[i])
		if errors.Is(err, strconv.ErrSyntax) {
			return nil, l.Errorf("want %s, but %s is not a whole number", describe(fields), Quote(words[i]))
		}
		if err != nil || value < field.Min || value > field.Max {
			return nil, l.Errorf("%s must be from %d to %d", field.Name, field.Min, field.Max)
		}
		values[i] = value
	}
	return values, nil
}

func describe(fields []Field) string {
	names := xslices.Map(fields, func(field Field) string { return field.Name })
	return "a line with " + strings.Join(names, ", ")
}
