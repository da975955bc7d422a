package record

import (
	"slices"
)

// FromGoTest is the value of the key source in a regression that was made of two logs of go test.
const FromGoTest = "go test"

// oldAndNew returns two logs of go test as a regression, if they timed some benchmark alike.
func oldAndNew(records []*Record) *Record {
	if len(records) != 2 || KindOf(records[0]) != BenchKind {
		return nil
	}

	shared := false
	for _, old := range records[0].Rows {
		for _, row := range records[1].Rows {
			if inputKey(old) == inputKey(row) && wayOf(old).clashes(wayOf(row)) {
				return nil
			}
			shared = shared || inputKey(old) == inputKey(row) && old.Solver == row.Solver
		}
	}
	if !shared || slices.ContainsFunc(records, hasSeveralPools) {
		return nil
	}

	for i, build := range []string{BaseBuild, NewBuild} {
		for j := range records[i].Rows {
			records[i].Rows[j].Build = build
		}
	}
	records[0].Failures = nil

	both := join(records)
	both.Config["kind"], both.Config["source"], both.Config["threshold"] = RegressKind, FromGoTest, "5"
	return both
}

func hasSeveralPools(r *Record) bool {
	first := ways{}
	return slices.ContainsFunc(r.Rows, func(row Row) bool {
		first.add(row)
		return first[inputKey(row)].clashes(wayOf(row))
	})
}
