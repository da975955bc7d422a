package results

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/perf/benchfmt"
	"golang.org/x/perf/benchproc"
)

// readBenchmarks reads the output of go test -bench, as a record of the kind "bench".
// What gave neither a time nor a failure is told under the key "warning".
func readBenchmarks(output string) (*Record, error) {
	log, err := scanTestLog(output)
	if err != nil {
		return nil, err
	}
	record := &Record{Config: map[string]string{"kind": "bench"}}
	for _, key := range machineKeys {
		record.Config[key] = cmp.Or(log.config[key], "unknown")
	}
	const mostWarnings = 3
	if more := len(log.warnings) - mostWarnings; more > 0 {
		log.warnings = append(log.warnings[:mostWarnings], fmt.Sprintf("and %d more", more))
	}
	if len(log.warnings) > 0 {
		record.Config["warning"] = strings.Join(log.warnings, "; ")
	}
	groups, err := groupRuns(slices.Concat(log.timed, log.failed))
	if err != nil {
		return nil, err
	}
	for _, g := range groups {
		row := Row{Problem: g.problem, Input: g.inputAmong(groups), Solver: g.solver, Status: "ok", Pool: g.pool}
		for _, result := range g.runs {
			if sample, err := sampleOf(result); err == nil {
				addSample(&row, result, sample)
			} else {
				row.Status = "crash"
				row.Detail = "it failed under go test"
				row.Samples = nil
			}
		}
		if row.Status != "ok" {
			record.Failures = append(record.Failures, Failure{Problem: row.Problem, Solver: row.Solver, Verdict: row.Status, Detail: row.Detail, FoundOn: row.Input})
		}
		record.Rows = append(record.Rows, row)
	}
	return record, nil
}

// A runGroup is the runs of one benchmark, with the parts of its name. If no part is
// solver=, the last one without a meaning of its own is the solver.
type runGroup struct {
	pkg, problem, input, solver string
	pool                        int
	// rest has the other parts, of which the first is the function.
	rest []string
	runs []*benchfmt.Result
}

func groupRuns(runs []*benchfmt.Result) (groups []*runGroup, err error) {
	byName, err := new(benchproc.ProjectionParser).Parse("pkg,/problem,/input,/solver,.fullname", nil)
	if err != nil {
		return nil, err
	}
	type identity struct {
		benchproc.Key
		pool int
	}
	fields := byName.Fields()
	cores := coresOf(runs)
	groupOf := map[identity]*runGroup{}
	lastPool := map[benchproc.Key]int{}
	for _, run := range runs {
		// The slash keeps benchproc from taking any other final number for the cores.
		run.Name = benchfmt.Name(strings.TrimSuffix(run.Name.String(), cores) + "/")
		pool, _ := figureOf(run, poolUnit)
		key := identity{byName.Project(run), int(pool)}
		if len(run.Values) == 0 { // a failure has no pool, and is that of the runs before it
			key.pool = lastPool[key.Key]
		}
		lastPool[key.Key] = key.pool
		if groupOf[key] == nil {
			g := &runGroup{pool: key.pool, pkg: key.Get(fields[0]), input: unescaped(key.Get(fields[2])), solver: unescaped(key.Get(fields[3]))}
			g.problem = cmp.Or(unescaped(key.Get(fields[1])), g.pkg, "benchmarks")
			g.rest = strings.Split(strings.TrimSuffix(key.Get(fields[4]), "/"), "/")
			if last := len(g.rest) - 1; g.solver == "" {
				g.solver = cmp.Or(g.rest[last], "Benchmark")
				g.rest = g.rest[:last]
			}
			groupOf[key], groups = g, append(groups, g)
		}
		groupOf[key].runs = append(groupOf[key].runs, run)
	}
	return groups, nil
}

// coresOf returns the ending, such as -8, that go test gave to all the timed runs, if any.
// One that differs between them is a part of what was measured.
func coresOf(runs []*benchfmt.Result) (cores string) {
	for i, run := range runs {
		var own string
		if _, parts := run.Name.Parts(); len(parts) > 0 && parts[len(parts)-1][0] == '-' {
			own = string(parts[len(parts)-1])
		}
		if i == 0 {
			cores = own
		} else if own != cores && len(run.Values) > 0 {
			return ""
		}
	}
	return cores
}

func unescaped(value string) string {
	if plain, err := url.PathUnescape(value); err == nil {
		return plain
	}
	return value
}

// inputAmong names the input. The package and the function stand before an input= part only
// where they tell the benchmarks of a problem apart.
func (g *runGroup) inputAmong(all []*runGroup) string {
	var otherPackage, otherFunction bool
	for _, other := range all {
		if other.problem == g.problem {
			otherPackage = otherPackage || other.pkg != g.pkg
			otherFunction = otherFunction || other.input != "" && len(other.rest) > 0 && len(g.rest) > 0 && other.rest[0] != g.rest[0]
		}
	}
	parts := g.rest
	if g.input != "" {
		if len(parts) > 0 && !otherFunction {
			parts = parts[1:]
		}
		parts = slices.Concat(parts, []string{g.input})
	}
	if otherPackage {
		parts = slices.Concat([]string{g.pkg}, parts)
	}
	return strings.Join(parts, "/")
}

func addSample(row *Row, result *benchfmt.Result, sample Sample) {
	row.Samples = append(row.Samples, sample)
	if bytes, ok := figureOf(result, "B/op"); ok {
		row.Bytes, row.Includes = bytes, "solve"
	}
	if allocs, ok := figureOf(result, "allocs/op"); ok {
		row.Allocs = allocs
	}
	if ns, ok := figureOf(result, "setup-ns"); ok {
		row.SetUpNs = ns
	}
}

func figureOf(result *benchfmt.Result, unit string) (float64, bool) {
	for _, value := range result.Values {
		if n := cmp.Or(value.OrigValue, value.Value); (value.Unit == unit || value.OrigUnit == unit) && n >= 0 && n < mostFigure {
			return n, true
		}
	}
	return 0, false
}
