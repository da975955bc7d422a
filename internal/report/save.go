package report

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/solvebench/solvebench/internal/kit/files"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/results"
)

// Save writes a record under out/runs and returns its path.
func Save(rec *record.Record, out string) (string, error) {
	var data bytes.Buffer
	if err := (*results.Record)(rec).Write(&data); err != nil {
		return "", err
	}
	// Shards in containers may have the same second and process number.
	kind := strings.TrimSuffix(rec.Config["kind"]+"-"+strings.ReplaceAll(rec.Config["shard"], "/", "of"), "-")
	name := fmt.Sprintf("%s-%s-%d.txt", time.Now().UTC().Format("20060102-150405"), kind, os.Getpid())
	return WriteRun(out, name, data.Bytes())
}

// WriteRun writes a file under out/runs, which it has git ignore, so that a run leaves a checkout clean.
func WriteRun(out, name string, data []byte) (path string, _ error) {
	ignore := filepath.Join(out, "runs", ".gitignore")
	if _, err := os.Stat(ignore); err != nil {
		if err := files.Write(ignore, []byte("*\n")); err != nil {
			return "", err
		}
	}

	path = filepath.Join(out, "runs", name)
	return path, files.Write(path, data)
}
