package settings

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"math"
	"strings"
	"sync/atomic"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/status"
)

// A validator is a program that says whether an input is valid.
type validator struct {
	*run.Helper
	of *problem.Problem
	// wantsCRLF is set once it has accepted an input in that form alone.
	wantsCRLF atomic.Bool
}

// A refusal is a validator's no, in its own words.
type refusal string

func (r refusal) Error() string { return "the validator refuses it: " + string(r) }

// judge returns nil, a [refusal], or the reason why the validator could not say.
func (v *validator) judge(ctx context.Context, input []byte) error {
	isCRLF := v.wantsCRLF.Load()
	err := v.ask(ctx, input, isCRLF)

	// testlib insists on the line ends of the system that it was built for.
	if said, ok := errors.AsType[refusal](err); ok && !isCRLF && strings.Contains(string(said), "Expected EOLN") {
		if v.ask(ctx, input, true) == nil {
			v.wantsCRLF.Store(true)
			return nil
		}
	}
	return err
}

func (v *validator) ask(ctx context.Context, input []byte, asCRLF bool) error {
	const kattisValid = 42
	given := []byte(text.Plain(input))
	if asCRLF {
		given = bytes.ReplaceAll(given, []byte("\n"), []byte("\r\n"))
	}

	reply, err := v.Call(ctx, v.Words(), given)
	switch {
	case err != nil || reply.Exit == 0 || reply.Exit == kattisValid:
		return err
	case hasBrokenDown(reply):
		return run.HelperError(v.of, problem.Case{Text: input}, reply.Outcome, "the validator failed: "+reply.Detail,
			"Fix the validator. It exits with 0 or 42 on a valid input, and refuses one by another status or an assertion.")
	}
	return refusal(cmp.Or(reply.Stderr, strings.TrimSpace(reply.Answer), reply.Detail))
}

var (
	asserts = text.Regexp(`(?i)assert`)
	// ownBug matches what runtimes say of a slip in a program. Any other exception may be thrown on purpose.
	ownBug = text.Regexp(`(?m)^(Recursion|Memory|Name|UnboundLocal|Type|Attribute|Import|ModuleNotFound|Syntax|Indentation|Tab|` +
		`Index|Key|ZeroDivision|Overflow|FileNotFound|Reference)Error\b|Maximum call stack|heap out of memory|` +
		`StackOverflowError|OutOfMemoryError|NullPointerException|IndexOutOfBoundsException|` +
		`^panic: runtime error|^fatal error: |^index out of bounds|^attempt to .* with overflow|^(ERROR|WARNING): \w+Sanitizer`)
)

// hasBrokenDown tells a crash from a refusal, which C's assert makes by a signal too.
func hasBrokenDown(reply run.Reply) bool {
	// A shell reports a child's signal by adding this.
	const signalled, lastSignal = 128, 31
	isKilled := reply.Exit < 0 || signalled < reply.Exit && reply.Exit <= signalled+lastSignal || reply.Exit > math.MaxUint8

	return reply.Status != status.Crash || isKilled && !asserts().MatchString(reply.Stderr) || ownBug().MatchString(reply.Stderr)
}
