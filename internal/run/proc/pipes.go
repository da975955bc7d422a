package proc

import (
	"errors"
	"os"
	"os/exec"
)

// Pipes lead to a command and back, and leave it its standard files.
type Pipes struct {
	To, From *os.File
	// Numbers are what the command gives to [Inherited] for its ends of the two.
	Numbers [2]uintptr
	theirs  [2]*os.File
}

// NewPipes returns those of a command that has yet to start.
func NewPipes(cmd *exec.Cmd) (*Pipes, error) {
	var p Pipes
	var errs [4]error
	p.theirs[0], p.To, errs[0] = os.Pipe()
	p.From, p.theirs[1], errs[1] = os.Pipe()
	for i, file := range p.theirs {
		p.Numbers[i], errs[2+i] = inherit(cmd, file)
	}

	if err := errors.Join(errs[:]...); err != nil {
		p.Close()
		return nil, err
	}
	p.From.Fd() // makes reads block, so that a reply wakes its reader with no trip through the poller
	return &p, nil
}

// CloseTheirs must follow the command's start, or no read would see its end.
func (p *Pipes) CloseTheirs() {
	p.theirs[0].Close()
	p.theirs[1].Close()
}

// Close closes all ends.
func (p *Pipes) Close() {
	p.CloseTheirs()
	p.To.Close()
	p.From.Close()
}
