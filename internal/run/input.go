package run

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/solvebench/solvebench/internal/run/proc"
)

// writeInput returns the input as a file, which suits programs that seek or map stdin.
func (e *executor) writeInput(input []byte) (_ *os.File, err error) {
	if e.scratch.root == "" {
		e.scratch = scratch{folder: e.program.folder, copies: map[string]fs.FileInfo{}}
		e.scratch.root, err = os.MkdirTemp("", "solvebench-")
		if err != nil {
			return nil, err
		}
	}

	// A program that knows where the file is may have changed or replaced it.
	if e.input == nil || e.program.folder != nil || e.program.has(inputPath) {
		e.input.Close()
		e.input, err = e.createInput()
		if err != nil {
			return nil, err
		}
	}

	_, err = e.input.WriteAt(input, 0)
	_, seekErr := e.input.Seek(0, io.SeekStart)
	return e.input, errors.Join(err, seekErr, e.input.Truncate(int64(len(input))))
}

func (e *executor) createInput() (*os.File, error) {
	p := e.program
	path := filepath.Join(e.scratch.root, "input.txt")
	if p.folder != nil {
		if err := e.scratch.restore(); err != nil {
			return nil, err
		}
	}
	if p.InputName != "" {
		path = e.scratch.path(p.InputName)
	}

	if p.OutputName != "" {
		// An old answer among the copies must not pass for this run's.
		output := e.scratch.path(p.OutputName)
		if err := errors.Join(os.RemoveAll(output), os.MkdirAll(filepath.Dir(output), 0o700)); err != nil {
			return nil, err
		}
	}
	if err := errors.Join(os.RemoveAll(path), os.MkdirAll(filepath.Dir(path), 0o700)); err != nil {
		return nil, err
	}
	return os.Create(path)
}

// watchReads tells whether a program has read a file, from its offset or else its time of access.
func watchReads(file *os.File) (hasRead func() bool) {
	longAgo := time.Now().Add(-48 * time.Hour)
	_ = os.Chtimes(file.Name(), longAgo, time.Time{}) // without it, a read can only be seen too often

	return func() bool {
		offset, _ := file.Seek(0, io.SeekCurrent)
		return offset > 0 || proc.LastRead(file).After(longAgo.Add(time.Hour))
	}
}
