package explore

import (
	"bytes"
	"strconv"

	"github.com/solvebench/solvebench/internal/problem"
)

// A bisection closes in on the border between two kinds of answer. A case that a program has
// forgotten, or a comparison that is off by one, moves that border.
type bisection struct {
	ends  [2]*Candidate
	steps int
}

// half returns the part that holds a border, now that a candidate between the ends has its answer.
func (b bisection) half(inner *Candidate) (_ bisection, ok bool) {
	const mostSteps = 3
	for _, end := range b.ends {
		if end != nil && end.kind != inner.kind && b.steps < mostSteps {
			return bisection{[2]*Candidate{inner, end}, b.steps + 1}, true
		}
	}
	return bisection{}, false
}

// middle returns nil unless the ends have as many words, and a valid input lies between them.
func (b bisection) middle(p *problem.Problem) *Candidate {
	first, second := b.ends[0].Text, b.ends[1].Text
	others := bytes.Fields(second)
	if len(others) != len(bytes.Fields(first)) {
		return nil
	}

	var text []byte
	for line := range bytes.Lines(first) {
		words := bytes.Fields(line)
		for i, word := range words {
			x, err := strconv.Atoi(string(word))
			if y, otherErr := strconv.Atoi(string(others[i])); err == nil && otherErr == nil && x != y {
				words[i] = strconv.AppendInt(nil, int64(x>>1+y>>1+x&y&1), 10)
			}
		}
		text = append(append(text, bytes.Join(words, []byte(" "))...), '\n')
		others = others[len(words):]
	}

	if bytes.Equal(text, first) || bytes.Equal(text, second) {
		return nil
	}

	instance, err := p.ReadStrictly(text)
	if err != nil {
		return nil
	}

	c := b.ends[0].editedTo(instance)
	c.within = b
	return c
}
