package problem

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"github.com/solvebench/solvebench/internal/kit/random"
)

// A Case is an instance with what is known about it.
type Case struct {
	Name     string
	Instance Instance
	// Text is the clean form. Raw is the user's own, if that differs.
	Text, Raw []byte
	Want      Expected
	// Shape, Size and perhaps Seed are set for a case that a shape drew, and Path for one from a file. A sample has neither.
	Shape string
	Size  int
	Seed  uint64
	Path  string
	// Choices holds what the shape drew, if no seed names that, and Hints what it was told.
	Choices []int
	Hints   random.Hints
	// Err says why the case could not be made.
	Err error
}

// NewCase returns a case whose answer is not known, unless it is a property's.
func NewCase(name string, instance Instance) Case {
	c := Case{Name: name, Instance: instance, Text: instance.Text(), Err: instance.Err()}
	if valued, ok := instance.(Valued); ok {
		c.Want = valued.Truth()
	}
	return c
}

// Bytes returns what a solver is given.
func (c Case) Bytes() []byte {
	if c.Raw != nil {
		return c.Raw
	}
	return c.Text
}

// InJudge reports whether the case is inside the original judge's limits.
func (c Case) InJudge() bool { return c.Instance.InJudge(c.Want.Text) }

// Hash identifies the bytes of the input.
func (c Case) Hash() string {
	sum := sha256.Sum256(c.Key())
	return hex.EncodeToString(sum[:8])
}

// Saved reports whether the case is a saved failure, which is named for its hash.
func (c Case) Saved() bool { return c.Path != "" && c.Name == c.Hash() }

// SampleCases returns the statement's examples.
func (p *Problem) SampleCases() ([]Case, error) {
	cases := make([]Case, len(p.Samples))
	for i, sample := range p.Samples {
		instance, err := p.Read([]byte(sample.Input))
		if err != nil {
			return nil, fmt.Errorf("%s: sample %d: %w", p.Name, i+1, err)
		}
		cases[i] = NewCase(fmt.Sprintf("sample-%d", i+1), instance)
		cases[i].Want = stated(sample.Answer, Published, "the statement")
	}
	return cases, nil
}
