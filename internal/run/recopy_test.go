//go:build unix

package run

import (
	"os"
	"path/filepath"
	"testing"
)

func TestRecopyLeavesAnotherFileWithTheSameBytes(t *testing.T) {
	path := filepath.Join(t.TempDir(), "program")
	if err := os.WriteFile(path, []byte("code"), 0o700); err != nil {
		t.Fatal(err)
	}
	before, _ := os.Stat(path)

	if err := Recopy(path); err != nil {
		t.Fatal(err)
	}

	after, _ := os.Stat(path)
	data, _ := os.ReadFile(path)
	beside, _ := os.ReadDir(filepath.Dir(path))
	if os.SameFile(before, after) || string(data) != "code" || after.Mode() != before.Mode() || len(beside) != 1 {
		t.Errorf("got %q with mode %v, among %v", data, after.Mode(), beside)
	}
}
