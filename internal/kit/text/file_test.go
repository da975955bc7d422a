package text

import (
	"io"
	"strings"
	"testing"

	"github.com/solvebench/solvebench/internal/testenv"
)

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestInputsEndAtTheLimit(t *testing.T) {
	if !testenv.Deep() {
		t.Skip("it fills a gigabyte; make test-deep runs it")
	}
	if data, err := ReadAll("full", io.LimitReader(endless{}, MostBytes)); err != nil || len(data) != MostBytes {
		t.Errorf("got %d bytes, %v", len(data), err)
	}
	if _, err := ReadAll("stdin", endless{}); err == nil || !strings.HasPrefix(err.Error(), "stdin: larger than the limit of 256 MiB") {
		t.Errorf("got %v", err)
	}
}
