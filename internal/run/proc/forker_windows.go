package proc

import (
	"context"
	"errors"
	"os/exec"
)

// A Forker cannot be had on Windows, which has no fork.
type Forker struct{}

// StartForker always fails.
func StartForker(context.Context, *exec.Cmd, Caps) (*Forker, error) {
	return nil, errors.ErrUnsupported
}

// Run always fails.
func (*Forker) Run(context.Context, *exec.Cmd, []string, Caps) (Ending, error) {
	return Ending{}, errors.ErrUnsupported
}

// Close does nothing.
func (*Forker) Close() {}
