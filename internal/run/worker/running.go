package worker

import (
	"encoding/binary"
	"os"

	"github.com/solvebench/solvebench/internal/problem"
)

// A hang or a crash ends a search with no reply. So the worker keeps the case in hand in a file
// that it has mapped: a byte for who is running, the size of a tape, a length, and the words or the text.

// RunningBytes is the size of that file. A larger case is not searched.
const RunningBytes = 4 << 20

const headerBytes = 16

// A Party is who is running.
type Party byte

// The parties.
const (
	Generator Party = iota
	Reference
	Subject
)

type running []byte

func (r running) set(who Party) { r[0] = byte(who) }

// begin reports whether so many bytes fit.
func (r running) begin(size, bytes int) bool {
	binary.LittleEndian.PutUint32(r[4:], uint32(size))
	binary.LittleEndian.PutUint32(r[8:], uint32(bytes))
	return headerBytes+bytes <= len(r)
}

func (r running) holdText(text []byte) (fits bool) {
	return r.begin(0, len(text)) && copy(r[headerBytes:], text) == len(text)
}

func (r running) holdTape(tape problem.Tape) (fits bool) {
	fits = r.begin(tape.Size, 8*len(tape.Words))
	for i := 0; fits && i < len(tape.Words); i++ {
		binary.LittleEndian.PutUint64(r[headerBytes+8*i:], tape.Words[i])
	}
	return fits
}

// ReadRunning returns who was running when a worker ended, and unless that was the generator, on what.
func ReadRunning(p *problem.Problem, path string) (Party, problem.Instance, error) {
	data, err := os.ReadFile(path)
	if err != nil || Party(data[0]) == Generator {
		return Generator, nil, err
	}

	who, held := Party(data[0]), data[headerBytes:][:binary.LittleEndian.Uint32(data[8:])]
	if !p.HasValues() {
		instance, err := p.Read(held)
		return who, instance, err
	}

	tape := problem.Tape{Size: int(binary.LittleEndian.Uint32(data[4:])), Words: make([]uint64, len(held)/8)}
	if _, err := binary.Decode(held, binary.LittleEndian, tape.Words); err != nil {
		return who, nil, err
	}
	value, err := p.Redraw(tape)
	return who, value, err
}
