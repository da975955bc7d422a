package results_test

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report"
	"github.com/solvebench/solvebench/results"
)

// FuzzRead holds that a record is refused by its line, or else shown in every format.
func FuzzRead(f *testing.F) {
	paths, _ := filepath.Glob(filepath.Join("testdata", "*.txt"))
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	namesLine := regexp.MustCompile(`^line \d+: |^the input is empty`)
	f.Fuzz(func(t *testing.T, data []byte) {
		first, err := results.Read(bytes.NewReader(data))
		if err != nil {
			if !namesLine.MatchString(err.Error()) {
				t.Fatalf("the error names no line: %v", err)
			}
			return
		}
		second, _ := results.Read(bytes.NewReader(data))
		joined, _ := record.Merge([]*record.Record{(*record.Record)(first), (*record.Record)(second)})
		var shown strings.Builder
		for _, r := range joined {
			err := errors.Join(show(&shown, r), report.JSON(io.Discard, report.DocumentOf(r, report.Brief)))
			if err != nil || strings.ContainsAny(shown.String(), "\x00\x1b\r") {
				t.Fatalf("got %q, %v", &shown, err)
			}
		}
	})
}
