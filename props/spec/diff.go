package spec

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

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

func (d *drawn[T, A]) Diff(want, got solvers.Answer) (string, error) {
	wanted, given := want.(*answer[A]).value, got.(*answer[A]).value
	diff, err := difference(wanted, given, d.of.options)
	if err != nil || diff == "" {
		return "", err
	}

	// go-cmp varies its spaces on purpose, so that nobody parses them.
	diff = strings.NewReplacer("\u00a0", " ", "\t", "  ").Replace(strings.TrimRight(diff, "\n"))
	for _, l := range leniencies {
		if rest, err := difference(wanted, given, append(slices.Clip(d.of.options), l.option)); err == nil && rest == "" {
			return fmt.Sprintf("its answer differs (-wanted +got)\n%s\nThe two differ only %s. If that is fine, add .Comparing(%s).", diff, l.only, l.written), nil
		}
	}
	return "its answer differs (-wanted +got)\n" + diff, nil
}

// difference leaves NaNs to the user's options if those speak of them, since go-cmp takes only one for a value.
func difference[A any](want, got A, options []gocmp.Option) (diff string, err error) {
	options = append(slices.Clip(options), gocmp.Exporter(func(reflect.Type) bool { return true }))
	if panicOf(func() { diff = gocmp.Diff(want, got, append(options, cmpopts.EquateNaNs())...) }) == nil {
		return diff, nil
	}
	err = panicOf(func() { diff = gocmp.Diff(want, got, options...) })
	return diff, err
}
