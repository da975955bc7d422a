package results_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report"
	"github.com/solvebench/solvebench/results"
)

func load(t *testing.T, path string) ([]byte, *results.Record) {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	rec, err := results.Read(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return data, rec
}

// The files are what each format version wrote. They are never made again: a new version
// adds its own.
func TestEveryVersionOpensWhole(t *testing.T) {
	for version := 1; version <= max(results.Version, report.JSONVersion); version++ {
		for _, kind := range []string{"compare", "scale", "regress", "check"} {
			stem := filepath.Join("testdata", fmt.Sprintf("format-%d-%s", version, kind))
			t.Run(filepath.Base(stem), func(t *testing.T) {
				data, rec := load(t, stem+".txt")
				var written, shown bytes.Buffer
				if err := rec.Write(&written); err != nil || version == results.Version && !slices.Equal(keysFirst(written.String()), keysFirst(string(data))) {
					t.Errorf("it is written back as:\n%s(error: %v)", &written, err)
				}
				stored, err := os.ReadFile(stem + ".json")
				if err == nil {
					rec := (*record.Record)(rec)
					_, warnings := record.Merge([]*record.Record{rec})
					err = report.JSON(&shown, report.Of(record.Result{Record: rec, Sources: record.Sources{Record: filepath.Base(stem) + ".txt", Warnings: warnings}}))
				}
				var want, got any
				if err != nil || json.Unmarshal(stored, &want) != nil || json.Unmarshal(shown.Bytes(), &got) != nil {
					t.Fatalf("no JSON to compare: %v", err)
				}
				wantWithin(t, "", want, got)
			})
		}
	}
}

// keysFirst returns a record's lines with the "key: value" ones, which may stand anywhere, sorted to the top.
func keysFirst(text string) []string {
	var keys, others []string
	for line := range strings.Lines(text) {
		if unicode.IsLower(rune(line[0])) {
			keys = append(keys, line)
		} else {
			others = append(others, line)
		}
	}
	slices.Sort(keys)
	return append(keys, others...)
}

// wantWithin lets JSON gain fields, and nothing else.
func wantWithin(t *testing.T, path string, want, got any) {
	switch want := want.(type) {
	case map[string]any:
		fields, _ := got.(map[string]any)
		for name, value := range want {
			if _, ok := fields[name]; !ok {
				t.Errorf("%s.%s is gone", path, name)
			}
			wantWithin(t, path+"."+name, value, fields[name])
		}
	case []any:
		items, _ := got.([]any)
		if len(items) != len(want) {
			t.Fatalf("%s has %d items, want %d", path, len(items), len(want))
		}
		for i := range want {
			wantWithin(t, fmt.Sprint(path, ".", i), want[i], items[i])
		}
	case float64:
		if n, ok := got.(float64); !ok || math.Abs(n-want) > 1e-6*math.Abs(want) {
			t.Errorf("%s is %v, want %v", path, got, want)
		}
	default:
		if got != want {
			t.Errorf("%s is %v, want %v", path, got, want)
		}
	}
}

func TestTheOutputOfGoTestIsARecord(t *testing.T) {
	data, rec := load(t, filepath.Join("testdata", "go-test.txt"))
	var got []string
	for _, row := range rec.Rows {
		got = append(got, fmt.Sprint(row.Problem, "|", row.Input, "|", row.Solver, "|", row.Status, " ", row.Samples, " ", row.Bytes))
	}
	want := []string{
		"maze|open-9|a/b-2|ok [{2000 500} {2000 510}] 64",
		"example.com/sorting|Sort/n=10|quick|ok [{1000000 120}] 0",
		"example.com/sorting|Sort/n=10|bubble|ok [{1000000 300}] 0",
		"example.com/sorting||Alone|ok [{10 1e+06}] 0",
		"maze|open-9|broken|crash [] 0",
	}
	if !slices.Equal(got, want) || report.Passes((*record.Record)(rec)) {
		t.Errorf("got %q, want %q", got, want)
	}
	for _, end := range []string{"\r", "\r\n", " \t\n"} {
		if got, err := results.Read(strings.NewReader(strings.ReplaceAll(string(data), "\n", end))); err != nil || !reflect.DeepEqual(got, rec) {
			t.Errorf("with lines that end in %q: got %+v, %v", end, got, err)
		}
	}
	if _, err := results.Read(strings.NewReader(strings.Replace(string(data), "510.0", "5x0", 1))); err == nil || !strings.HasPrefix(err.Error(), "line 6: ") {
		t.Errorf("got %v for a damaged time on line 6", err)
	}
}

func TestBenchmarksThatDifferInTheirLastNumberStayApart(t *testing.T) {
	rec, err := results.Read(strings.NewReader("BenchmarkSort/n-10 5 7 ns/op\nBenchmarkSort/n-1000 5 900 ns/op\n"))
	if err != nil || len(rec.Rows) != 2 || rec.Rows[1].Solver != "n-1000" {
		t.Errorf("got %+v, %v", rec, err)
	}
}
