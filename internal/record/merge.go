package record

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// Merge returns one record for each kind, for each gate among regressions, and for each
// run that was split into shards. It may change the records that it is given.
//
// Shards make up their run again, and two logs of go test a regression. Rows that were measured twice stay apart, the later
// under a numbered name, since pooling would pair rounds that did not run side by side.
// So do rows that were timed on pools of different sizes.
func Merge(records []*Record) (joined []*Record, warnings []string) {
	for _, r := range records {
		if unread := r.Config["warning"]; unread != "" {
			warnings = append(warnings, "Not every benchmark was read: "+unread+".")
		}
	}

	for _, group := range xslices.GroupBy(records, sortOf) {
		if both := oldAndNew(group); both != nil {
			joined = append(joined, both)
			continue
		}

		warnings = slices.Concat(warnings, shardWarnings(group), keepApart(group), unpairedWarnings(group))
		joined = append(joined, join(group))
	}
	return joined, slices.Concat(machineWarnings(records), hashWarnings(joined), warnings)
}

func sortOf(r *Record) [5]string {
	return [5]string{KindOf(r), r.Config["base"], r.Config["threshold"], r.Config["strict"], r.Config["work"]}
}

func shardOf(r *Record) (s Shard, ok bool) {
	err := s.Set(r.Config["shard"])
	return s, err == nil
}

func join(records []*Record) *Record {
	if len(records) == 1 {
		return records[0]
	}

	all := &Record{Config: map[string]string{}}
	for _, r := range records {
		for key := range r.Config {
			all.Config[key] = strings.Join(valuesOf(records, key), ", ")
		}

		for _, failure := range r.Failures {
			if !slices.ContainsFunc(all.Failures, func(f Failure) bool {
				return f.Problem == failure.Problem && f.Solver == failure.Solver && f.Input == failure.Input
			}) {
				all.Failures = append(all.Failures, failure)
			}
		}
		all.Inputs = append(all.Inputs, r.Inputs...)
		all.Unmeasured = xslices.AppendNew(all.Unmeasured, r.Unmeasured...)
	}

	// No one command repeats runs that were made with different arguments.
	arguments := []string{"command", "flags", "budget", "diff"}
	if slices.ContainsFunc(records, func(r *Record) bool {
		return slices.ContainsFunc(arguments, func(key string) bool { return r.Config[key] != all.Config[key] })
	}) {
		maps.DeleteFunc(all.Config, func(key, _ string) bool { return slices.Contains(arguments, key) })
	}

	if all.Config["shard"] != "" {
		all.Rows = dealtBack(records)
		joinRows(all)
		return all
	}

	for _, r := range records {
		all.Rows = append(all.Rows, r.Rows...)
	}
	return all
}

// valuesOf lists the different values of a key.
func valuesOf(records []*Record, key string) (values []string) {
	for _, r := range records {
		if value := r.Config[key]; value != "" && value != "unknown" {
			values = xslices.AppendNew(values, value)
		}
	}
	return values
}

func machineWarnings(records []*Record) (warnings []string) {
	for _, key := range []string{"cpu", "cores", "goos", "goarch", "go"} {
		if values := valuesOf(records, key); len(values) > 1 {
			warnings = append(warnings,
				fmt.Sprintf("The machines differ in %s (%s), so times from different records do not compare.", key, strings.Join(values, "; ")))
		}
	}
	return warnings
}

// unpairedWarnings is for records that have been kept apart where they must be.
func unpairedWarnings(records []*Record) []string {
	timedIn := map[[3]string]*Record{}
	for _, r := range records {
		for _, row := range r.Rows {
			if len(row.Samples) == 0 {
				continue
			}

			input := [3]string{row.Problem, row.Input, row.Hash}
			if other := timedIn[input]; other != nil && other != r {
				return []string{"Solvers from different records were not timed side by side, so their ranks and intervals leave out how the machine changed between the runs."}
			}
			timedIn[input] = r
		}
	}
	return nil
}

func hashWarnings(records []*Record) []string {
	first := map[[2]string]string{}
	warnings := map[string]bool{}
	for _, r := range records {
		for _, row := range r.Rows {
			name := [2]string{row.Problem, row.Input}
			if row.Hash == "" {
				continue
			} else if first[name] == "" {
				first[name] = row.Hash
			} else if first[name] != row.Hash {
				warnings[fmt.Sprintf("The hashes of input %s of %s differ (%s; %s), so it is not the same input and is ranked apart.",
					row.Input, row.Problem, first[name], row.Hash)] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(warnings))
}
