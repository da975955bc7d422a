package solvers

import (
	"strconv"
	"strings"
)

// An Answer prints as the judge expects it. Answers are compared as
// whitespace-separated tokens, and String is never called while timing.
// [Int], [Count], [Counts] and *big.Int are answers.
type Answer interface {
	String() string
}

// Int is an answer of one integer.
type Int int64

func (n Int) String() string { return strconv.FormatInt(int64(n), 10) }

// Counts is an answer of several counts, a line each.
type Counts []Count

func (counts Counts) String() string {
	lines := make([]string, len(counts))
	for i, count := range counts {
		lines[i] = count.String()
	}
	return strings.Join(lines, "\n")
}
