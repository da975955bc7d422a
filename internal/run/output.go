package run

import (
	"io"
	"os"
	"time"
)

// An outputFile takes a program's stdout, as on a judge. Through a pipe, a runtime such as Node
// writes in the background, and loses the rest when the program exits.
type outputFile struct {
	*os.File
	limit int64
	ended chan struct{}
}

// newOutputFile calls tooMuch once the file has passed a limit.
func newOutputFile(limit int, tooMuch func()) (*outputFile, error) {
	file, err := os.CreateTemp("", "solvebench-output-")
	if err != nil {
		return nil, err
	}
	_ = os.Remove(file.Name()) // where an open file can go, none is left if we are killed

	f := &outputFile{file, int64(limit), make(chan struct{})}
	go f.watch(tooMuch)
	return f, nil
}

func (f *outputFile) watch(tooMuch func()) {
	looks := time.NewTicker(10 * time.Millisecond)
	defer looks.Stop()

	for {
		select {
		case <-f.ended:
			return
		case <-looks.C:
		}

		if info, err := f.Stat(); err == nil && info.Size() > f.limit {
			tooMuch()
		}
	}
}

// read returns only the start of an output that has passed the limit.
func (f *outputFile) read() (data []byte, isAll bool, _ error) {
	info, err := f.Stat()
	if err != nil {
		return nil, true, err
	}

	const start = 4 << 10
	size := info.Size()
	if size > f.limit {
		size = start
	}

	data = make([]byte, size)
	n, err := f.ReadAt(data, 0)
	if err == io.EOF {
		err = nil
	}
	return data[:n], info.Size() <= f.limit, err
}

func (f *outputFile) remove() {
	close(f.ended)
	f.Close()
	_ = os.Remove(f.Name())
}
