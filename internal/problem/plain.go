package problem

import (
	"bytes"
	"errors"
	"iter"

	"github.com/solvebench/solvebench/solvers"
)

// Plain is an instance of which only the text is known. With a Fault, it stands for one that a
// shape failed to make.
type Plain struct {
	Data  []byte
	Fault error
}

func (p Plain) Err() error { return p.Fault }

func (p Plain) Text() []byte { return p.Data }

func (Plain) Solve(int) (solvers.Answer, error) { return nil, errors.New("the input has no Go solver") }

func (Plain) Default() string { return "" }

func (p Plain) Equal(other Instance) bool { return bytes.Equal(p.Data, other.Text()) }

func (Plain) InJudge(string) bool { return true }

func (Plain) Heavy() bool { return false }

func (Plain) Smaller() iter.Seq[Instance] { return nil }

func (Plain) Warnings() []string { return nil }

func (Plain) Draw() *solvers.Picture { return nil }

// None is the empty sequence of instances.
func None(func(Instance) bool) {}
