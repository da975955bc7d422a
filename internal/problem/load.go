package problem

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/files"
	"github.com/solvebench/solvebench/internal/kit/text"
)

// Load reads the inputs at the paths, each with its answer if it has one. The warnings name
// the answer files that are not used.
func (p *Problem) Load(paths ...string) (cases []Case, warnings []string, err error) {
	pairs, warnings, err := files.FindTests(paths)
	for i := 0; i < len(pairs) && err == nil; i++ {
		var c Case
		c, err = p.loadPair(pairs[i])
		cases = append(cases, c)
	}
	if err != nil {
		return nil, nil, err
	}
	return cases, warnings, nil
}

func (p *Problem) loadPair(pair files.TestPair) (Case, error) {
	data, err := text.ReadFile(pair.Input)
	if err != nil {
		return Case{}, err
	}

	instance, err := p.Read(data)
	if err != nil {
		return Case{}, fmt.Errorf("%s: %w", pair.Input, err)
	}

	c := NewCase(strings.TrimSuffix(filepath.Base(pair.Input), ".in"), instance)
	c.Path = pair.Input
	if !bytes.Equal(data, c.Text) {
		c.Raw = data
	}
	if pair.Answer == "" {
		return c, nil
	}

	answer, err := text.ReadFile(pair.Answer)
	if err != nil {
		return Case{}, err
	}
	c.Want = Expect(p.Narrow(strings.ReplaceAll(text.Plain(answer), "\x1a", "")), File, pair.Answer)
	return c, nil
}
