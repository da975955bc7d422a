package text

import (
	"io"
	"os"
	"strings"
	"testing"
)

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestInputsEndAtTheLimit(t *testing.T) {
	if os.Getenv("SOLVEBENCH_DEEP") == "" {
		t.Skip("it fills a gigabyte; make test-deep runs it")
	}
	if data, err := ReadAll("full", io.LimitReader(endless{}, MostBytes)); err != nil || len(data) != MostBytes {
		t.Errorf("got %d bytes, %v", len(data), err)
	}
	if _, err := ReadAll("stdin", endless{}); err == nil || !strings.HasPrefix(err.Error(), "stdin: larger than the limit of 256 MiB") {
		t.Errorf("got %v", err)
	}
}
