package settings

import (
	"cmp"
	"context"
	"math"
	"regexp"
	"strings"

	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
)

// A validator is a program that says whether an input is valid.
type validator struct {
	*run.Helper
	of *problem.Problem
}

// A refusal is a validator's no, in its own words.
type refusal string

func (r refusal) Error() string { return "the validator refuses it: " + string(r) }

// judge returns nil, a [refusal], or the reason why the validator could not say.
func (v validator) judge(ctx context.Context, input []byte) error {
	const kattisValid = 42
	reply, err := v.Call(ctx, v.Words(), input)
	switch {
	case err != nil || reply.Exit == 0 || reply.Exit == kattisValid:
		return err
	case hasBrokenDown(reply):
		return run.Blame(v.of, problem.Case{Text: input}, reply.Outcome, "the validator failed: "+reply.Detail,
			"Mend the validator. It exits with 0 or 42 on a valid input, and refuses one by another status or an assertion.")
	}
	return refusal(cmp.Or(reply.Stderr, strings.TrimSpace(reply.Answer), reply.Detail))
}

var (
	asserts = regexp.MustCompile(`(?i)assert`)
	// ownBug matches what runtimes say of a slip in a program. Any other exception may be thrown on purpose.
	ownBug = regexp.MustCompile(`(?m)^(Recursion|Memory|Name|UnboundLocal|Type|Attribute|Import|ModuleNotFound|Syntax|Indentation|Tab|` +
		`Index|Key|ZeroDivision|Overflow|FileNotFound|Reference)Error\b|Maximum call stack|heap out of memory|` +
		`StackOverflowError|OutOfMemoryError|NullPointerException|IndexOutOfBoundsException|` +
		`^panic: runtime error|^fatal error: |^index out of bounds|^attempt to .* with overflow|^(ERROR|WARNING): \w+Sanitizer`)
)

// hasBrokenDown tells a crash from a refusal, which C's assert makes by a signal too.
func hasBrokenDown(reply run.Reply) bool {
	// A shell reports a child's signal by adding this.
	const signalled, lastSignal = 128, 31
	isKilled := reply.Exit < 0 || signalled < reply.Exit && reply.Exit <= signalled+lastSignal || reply.Exit > math.MaxUint8

	return reply.Status != run.Crash || isKilled && !asserts.MatchString(reply.Stderr) || ownBug.MatchString(reply.Stderr)
}
