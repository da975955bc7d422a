package record

import (
	"fmt"
	"maps"
	"slices"
)

// keepApart renames the inputs of each record that repeats a row of an earlier one, or that
// timed one of its inputs in another way. It warns of the ways.
func keepApart(records []*Record) (warnings []string) {
	seen, earlier := map[[6]string]bool{}, ways{}
	for i, r := range records {
		if KindOf(r) == BenchKind {
			warnings = append(warnings, splitByPool(r)...)
		}

		key := func(row Row) [6]string {
			// The shards of a check have the same rows, each over its own cases.
			if KindOf(r) == CheckKind {
				return [6]string{row.Problem, row.Input, row.Solver, r.Config["shard"]}
			}
			return [6]string{row.Problem, row.Input, row.Solver, row.Build, row.Hash}
		}

		label := fmt.Sprint("record ", i+1)
		own := ways{}
		for _, row := range r.Rows {
			own.add(row)
		}

		apart := slices.ContainsFunc(r.Rows, func(row Row) bool { return seen[key(row)] })
		for _, row := range r.Rows {
			if was, is := earlier[inputKey(row)], own[inputKey(row)]; was.clashes(is) {
				apart = true
				warnings = append(warnings, waysWarning(row, was, is, label))
				break
			}
		}

		for j := range r.Rows {
			seen[key(r.Rows[j])] = true
			if apart {
				rename(&r.Rows[j], label)
			}
		}

		if !apart {
			maps.Copy(earlier, own)
		}
	}
	return warnings
}

// splitByPool is for the output of go test, where one file may hold several runs.
func splitByPool(r *Record) (warnings []string) {
	first := ways{}
	for i := range r.Rows {
		row := &r.Rows[i]
		first.add(*row)
		if was, is := first[inputKey(*row)], wayOf(*row); was.clashes(is) {
			label := fmt.Sprint("pool ", is.pool)
			if warnings == nil {
				warnings = []string{waysWarning(*row, was, is, label)}
			}
			rename(row, label)
		}
	}
	return warnings
}

func rename(row *Row, label string) {
	suffix := " (" + label + ")"
	row.Input += suffix
	if row.Shape != "" {
		row.Shape += suffix
	}
}

// A way is how an input was timed. It is zero if it was not.
type way struct {
	pool    int
	repeats bool
}

func wayOf(row Row) way {
	if len(row.Samples) == 0 {
		return way{}
	}
	return way{PoolOf(&row), row.Repeats}
}

func (w way) clashes(other way) bool { return w.pool > 0 && other.pool > 0 && w != other }

type ways map[[3]string]way

func inputKey(row Row) [3]string { return [3]string{row.Problem, row.Input, row.Hash} }

// add keeps an input's first pool. One row that repeats marks the input, since a program
// that is started for each call never does.
func (w ways) add(row Row) {
	if was, is := w[inputKey(row)], wayOf(row); was.pool == 0 && is.pool > 0 || was.pool == is.pool && is.repeats {
		w[inputKey(row)] = is
	}
}

func waysWarning(row Row, was, is way, label string) string {
	how := fmt.Sprintf("on pools of %d and %d inputs", was.pool, is.pool)
	if was.pool == is.pool {
		how = "once with its pool taken in turn and once with each input repeated"
	}
	return fmt.Sprintf("Input %s of %s was timed %s. Such times do not compare, so the rows marked (%s) are ranked apart.",
		row.Input, row.Problem, how, label)
}
