package report

import (
	"fmt"
	"strings"
	"testing"

	"github.com/solvebench/solvebench/internal/record"
)

// benchmarkRows returns both builds of one.
func benchmarkRows(pkg, name string, ratio, swing float64) []record.Row {
	rows := []record.Row{timedRow(name, record.BaseBuild, 100, 0), timedRow(name, record.NewBuild, 100*ratio, swing)}
	for i := range rows {
		rows[i].Problem, rows[i].Input, rows[i].Shape, rows[i].Pool, rows[i].Includes = pkg, "", "", 0, record.OwnLoop
	}
	return rows
}

func blamed(rows []record.Row, function string) []record.Row {
	rows[1].Profiled = &record.Profiled{Why: []record.Gain{{Function: function, File: "set.go", Line: 41, Changed: true}}, Command: "go tool pprof"}
	return rows
}

func TestOneSlowerRowAmongManyPackagesFitsAScreen(t *testing.T) {
	rec := recordOf(record.RegressKind)
	rec.Config["problems"] = record.InCommand
	for i := range 500 {
		rec.Rows = append(rec.Rows, benchmarkRows(fmt.Sprint("example.com/m/p", i), fmt.Sprint("BenchmarkWork", i), 1, 0.3*float64(i%2))...)
	}
	rec.Rows = append(rec.Rows, blamed(benchmarkRows("example.com/set/v3", "BenchmarkHas", 384, 0.01), "example.com/set/v3.(*Set).Has")...)

	text, all := shown(t, rec)
	lines := strings.Split(strings.TrimSpace(text), "\n")
	if len(lines) > 18 || lines[0] != "Slower in set.(*Set).Has (set.go:41), which changed" || !strings.HasPrefix(lines[1], " benchmark ") {
		t.Errorf("got, before the two lines for the files:\n%s", text)
	}

	for _, want := range []string{" 384× ", "1 slower, 250 inconclusive, 250 same", "  solvebench regress --budget 40s\n"} {
		if strings.Count(text, want) != 1 {
			t.Errorf("want %q once in:\n%s", want, text)
		}
	}
	if rows := strings.Count(all, `"verdict"`); rows != 501 {
		t.Errorf("JSON has %d rows", rows)
	}
}

func TestTheWorstComesFirstUnderItsFunction(t *testing.T) {
	rec := recordOf(record.RegressKind)
	for _, rows := range [][]record.Row{
		benchmarkRows("p", "BenchmarkSame", 1, 0),
		benchmarkRows("p", "BenchmarkFaster", 0.1, 0),
		benchmarkRows("p", "BenchmarkUnknown", 1.5, 0),
		benchmarkRows("p", "BenchmarkHas/1", 3, 0),
		blamed(benchmarkRows("p", "BenchmarkHas/2", 30, 0), "p.Has"),
		blamed(benchmarkRows("p", "BenchmarkAdd", 20, 0), "p.Add"),
		blamed(benchmarkRows("q", "BenchmarkUser", 10, 0), "p.Has"),
	} {
		rec.Rows = append(rec.Rows, rows...)
	}

	for detail, want := range map[Detail]string{
		Brief: "Has/2 User Has/1; Add; Unknown; Faster",
		Whole: "Has/2 User Has/1; Add; Unknown; Faster Same",
	} {
		var groups []string
		for _, group := range ChangeGroups(rec, detail) {
			var names []string
			for _, c := range group.Changes {
				names = append(names, strings.TrimPrefix(c.Row().Solver, "Benchmark"))
			}
			groups = append(groups, strings.Join(names, " "))
		}

		if got := strings.Join(groups, "; "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}

	if text, _ := shown(t, rec); strings.Count(text, "p.Has") != 1 {
		t.Errorf("want the function named once:\n%s", text)
	}
}

func TestACommandToCopyIsShort(t *testing.T) {
	many := func(format string) (names []string) {
		for i := range 40 {
			names = append(names, fmt.Sprintf(format, i))
		}
		return names
	}

	for want, names := range map[string][]string{
		`--solver "BenchmarkA/x,y"`: {"BenchmarkA/x,y"},
		"--solver BenchmarkA":       many("BenchmarkA/%d"),
		"":                          many("Benchmark%d/x"),
	} {
		if got := strings.Join(choiceOf(names, true), " "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAPackageGoesByItsName(t *testing.T) {
	for path, want := range map[string]string{
		"github.com/go-chi/chi/v5": "chi", "github.com/go-chi/chi/v5.(*Mux).Get": "chi.(*Mux).Get", "example.com/v2/codec.Read": "codec.Read",
		"gopkg.in/yaml.v3.Marshal": "yaml.Marshal", "gopkg.in/yaml%2ev3.Marshal": "yaml.Marshal", "m.Sum": "m.Sum",
	} {
		if got := shortName(path); got != want {
			t.Errorf("%s is %s, want %s", path, got, want)
		}
	}
}
