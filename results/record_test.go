package results

import (
	"bytes"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/perf/benchfmt"
)

const awkward = "a/b=c d\n<é>-2"

func example() *Record {
	return &Record{
		Config: map[string]string{"kind": "compare", "flags": `--exec 'a=b  c' \`, "cpu": "Some CPU @ 2.60GHz"},
		Rows: []Row{
			{Problem: "p", Input: "in-8", Solver: awkward, Hash: "00ff", Status: "ok", Clock: "cpu", Includes: "solve",
				Pool: 64, Bytes: 56, Allocs: 2, Samples: []Sample{{Calls: 100, NsPerOp: 1234.5}, {Calls: 100, NsPerOp: 1e9}}},
			{Problem: "p", Input: "in-8", Solver: "slow", Hash: "00ff", Status: "timeout", Detail: "no answer"},
		},
		Failures: []Failure{{Problem: "p", Solver: "bad", Verdict: "wrong", Input: "# end\n", Want: "1", Got: "2"}},
	}
}

func written(t *testing.T) string {
	var out bytes.Buffer
	if err := example().Write(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestRecordReadsBack(t *testing.T) {
	for _, text := range []string{written(t), "\ufeff" + strings.ReplaceAll(written(t), "\n", "\r\n")} {
		got, err := Read(strings.NewReader(text))
		if err != nil || !reflect.DeepEqual(got, example()) {
			t.Errorf("got %+v, %v from:\n%s", got, err, text)
		}
	}
}

func TestRecordIsInGoBenchmarkFormat(t *testing.T) {
	samples := 0
	for reader := benchfmt.NewReader(strings.NewReader(written(t)), ""); reader.Scan(); samples++ {
		result, ok := reader.Result().(*benchfmt.Result)
		if !ok {
			t.Fatal(reader.Result())
		}
		_, parts := result.Name.Parts()
		if allocs, _ := result.Value("allocs/op"); len(parts) != 3 || allocs != 2 || result.GetConfig("cpu") != "Some CPU @ 2.60GHz" {
			t.Errorf("got parts %q, values %v, config %v", parts, result.Values, result.Config)
		}
	}
	if samples != 2 {
		t.Errorf("got %d samples, want 2", samples)
	}
}

func TestRunsOfGoTestOnDifferentPoolsAreDifferentRows(t *testing.T) {
	rec, err := Read(strings.NewReader("BenchmarkA 5 7 ns/op 256.0 pool\nBenchmarkA 5 8 ns/op 256.0 pool\nBenchmarkA 5 2 ns/op 1.000 pool\n"))
	if err != nil || len(rec.Rows) != 2 || rec.Rows[0].Pool != 256 || len(rec.Rows[0].Samples) != 2 || rec.Rows[1].Pool != 1 {
		t.Errorf("got %+v, %v", rec, err)
	}
}

func TestDamageNamesTheLine(t *testing.T) {
	for _, tc := range []struct{ old, new, want string }{
		{"format: 1", "format: 2", "line 1: this solvebench reads formats up to 1"},
		{"solvebench-format", "title", "line 1: not a record"},
		{`"hash":"00ff"`, `"hash":`, "line 5: damaged JSON"},
		{"1234.5 ns/op", "12x ns/op", "line 6: "},
		{"1234.5 ns/op", "-1 ns/op", "line 6: want a positive time"},
		{"Solve/problem=p", "Solve/problem=q", "line 6: a sample that does not follow its row"},
		{"\n# end\n", "\n", "line 10: the input ends here"},
	} {
		_, err := Read(strings.NewReader(strings.Replace(written(t), tc.old, tc.new, 1)))
		if err == nil || !strings.HasPrefix(err.Error(), tc.want) {
			t.Errorf("with %q: got %v, want %q", tc.new, err, tc.want)
		}
	}
}
