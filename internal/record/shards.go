package record

import (
	"fmt"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/status"
)

// dealtBack takes an input from each shard in turn, which gives the order of the whole run.
func dealtBack(records []*Record) (rows []Row) {
	records = slices.Clone(records)
	slices.SortStableFunc(records, func(a, b *Record) int {
		first, _ := shardOf(a)
		second, _ := shardOf(b)
		return first.I - second.I
	})

	var turns [][]*Row
	for _, r := range records {
		turn := 0
		for _, problem := range ByProblem(r) {
			for _, input := range ByInput(problem) {
				if turn == len(turns) {
					turns = append(turns, nil)
				}
				turns[turn] = append(turns[turn], input...)
				turn++
			}
		}
	}

	for _, row := range slices.Concat(turns...) {
		rows = append(rows, *row)
	}
	return rows
}

// joinRows makes the rows what one run would have written: a check has one row a solver, and a
// solver that failed on any shard has no time on any.
func joinRows(all *Record) {
	var rows []Row
	for _, row := range all.Rows {
		for _, f := range all.Failures {
			if f.Problem == row.Problem && f.Solver == row.Solver && row.Status != f.Verdict {
				row.Status = f.Verdict
				row.Detail = "it fails on " + f.FoundOn
				row.Samples = nil
			}
		}

		at := slices.IndexFunc(rows, func(r Row) bool {
			return r.Problem == row.Problem && r.Input == row.Input && r.Solver == row.Solver
		})
		if at < 0 || KindOf(all) != CheckKind {
			rows = append(rows, row)
			continue
		}

		rows[at].Cases, rows[at].Passed = rows[at].Cases+row.Cases, rows[at].Passed+row.Passed
		if StatusOf(&row) == status.OK {
			rows[at].Status = row.Status
		}
	}
	all.Rows = rows
}

func shardWarnings(records []*Record) (warnings []string) {
	have, counts := map[[2]int]bool{}, []int{}
	for _, r := range records {
		if s, ok := shardOf(r); ok {
			if have[[2]int{s.I, s.N}] {
				warnings = append(warnings, fmt.Sprintf("Shard %v is given twice.", s))
			}
			have[[2]int{s.I, s.N}] = true
			counts = xslices.AppendNew(counts, s.N)
		}
	}

	for _, n := range counts {
		var missing []string
		for i := 1; i <= n; i++ {
			if !have[[2]int{i, n}] {
				missing = append(missing, Shard{i, n}.String())
			}
		}

		if len(missing) > 0 {
			warnings = append(warnings, "This is not the whole run; missing shards: "+strings.Join(text.Abridged(missing, 10), ", ")+".")
		}
	}
	return warnings
}
