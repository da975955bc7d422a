package results

import (
	"bytes"
	"os"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/perf/benchfmt"
)

// samplesForBenchstat counts the samples that benchstat's reader finds.
func samplesForBenchstat(t *testing.T, record []byte) (samples int) {
	reader := benchfmt.NewReader(bytes.NewReader(record), "")
	for reader.Scan() {
		samples++
	}
	if err := reader.Err(); err != nil {
		t.Error(err)
	}
	return samples
}

func TestLongTextsOpenHereAndInBenchstat(t *testing.T) {
	for _, unit := range []string{"a", " ", `\`, "é", "€", "#", "\n"} {
		for shift := range 3 {
			record, long := example(), strings.Repeat("x", shift)+strings.Repeat(unit, 70_000)
			record.Failures[0].Input, record.Rows[0].Detail = long, long
			var out bytes.Buffer
			if err := record.Write(&out); err != nil {
				t.Fatal(err)
			}
			if got := samplesForBenchstat(t, out.Bytes()); got != 2 {
				t.Errorf("%q: benchstat finds %d samples, want 2", unit, got)
			}
			if got, err := Read(&out); err != nil || !reflect.DeepEqual(got, record) {
				t.Errorf("%q: the record does not read back: %v", unit, err)
			}
		}
	}
}

func TestFoldedLines(t *testing.T) {
	const start = "solvebench-format: 1\n# failure {\"input\":\"a \\\n"
	if got, err := Read(strings.NewReader(start + "# b\\\n#c\"}\n# end\n")); err != nil || got.Failures[0].Input != "a  bc" {
		t.Errorf("got %+v, %v", got, err)
	}
	for rest, want := range map[string]string{
		"":        "line 2: the input ends here",
		"b\"}\n":  "line 3: want the rest of a folded line",
		"# end\n": "line 2: damaged JSON",
	} {
		if _, err := Read(strings.NewReader(start + rest)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("with %q: got %v, want %q", rest, err, want)
		}
	}
}

func TestBenchstatReadsTheBaseline(t *testing.T) {
	baseline, err := os.ReadFile("baseline.txt")
	if err != nil {
		t.Fatal(err)
	}
	if got, want := samplesForBenchstat(t, baseline), bytes.Count(baseline, []byte("\nBenchmark")); got != want {
		t.Errorf("benchstat finds %d samples of %d", got, want)
	}
}
