package text

import (
	"bytes"
	"fmt"
	"io"
	"os"
)

// MostBytes is the limit on any input, whether it is read or generated.
const MostBytes = 256 << 20

// ReadFile is [ReadAll] for a file.
func ReadFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return ReadAll(path, file)
}

// ReadAll reads an input, and stops as soon as it passes the limit.
func ReadAll(name string, r io.Reader) ([]byte, error) {
	var data bytes.Buffer
	n, err := data.ReadFrom(io.LimitReader(r, MostBytes+1))
	if n > MostBytes {
		return nil, fmt.Errorf("%s: larger than the limit of %d MiB; is it the right file?", name, MostBytes>>20)
	}
	return data.Bytes(), err
}
