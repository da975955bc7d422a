package settings

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/status"
)

// CheckerStyles lists the ways to call a checker.
var CheckerStyles = []string{"testlib", "kattis"}

// A checker is a program that rules on an answer.
type checker struct {
	*run.Helper
	of       *problem.Problem
	isKattis bool
	// accepts is set once it has accepted an output, and mirrors once that was a right answer itself.
	accepts, mirrors atomic.Bool
}

// A ruling is what a checker said. One that is not right, wrong or scored is its own failure.
type ruling struct {
	run.Outcome
	right, wrong, scored bool
	score                float64
}

// accept holds a rejection against a solver only if the checker does not reject the right answer too.
func (c *checker) accept(ctx context.Context, tried problem.Case, want problem.Expected, got string) (string, error) {
	hasTruths := len(c.of.References)+len(c.of.Tests) > 0
	if !want.Known && hasTruths && !c.mirrors.Load() {
		return "", nil // it may want answers in another form than outputs
	}

	tried.Want = want
	r, err := c.rule(ctx, tried, got)
	switch {
	case err != nil:
		return "", err
	case r.right:
		c.accepts.Store(true)
		if want.Known && problem.SameAnswer(want.Text, got) {
			c.mirrors.Store(true)
		}
		return "", nil
	case r.scored && want.Known:
		return c.weighScore(ctx, tried, r)
	case r.scored, !r.wrong && !want.Known && len(c.of.References) > 0 && r.Status != status.Timeout:
		return "", nil // it was given a solver's output as the answer, and may fail on that
	case !r.wrong:
		return "", c.blame(tried, r, "the checker failed: "+cmp.Or(r.Detail, "exit status 0"), c.remedy())
	}

	if c.answerIsOutput(want) {
		own, err := c.rule(ctx, tried, want.Text)
		if err != nil {
			return "", err
		} else if !own.right && own.score <= 0 {
			return "", c.rejectsTruth(tried, own)
		}
	}
	return r.objection(), nil
}

// answerIsOutput reports whether the checker should accept an answer as an output. A file may
// hold only what the checker needs to know, which in a Kattis package is often nothing.
func (c *checker) answerIsOutput(want problem.Expected) bool {
	mayBeHint := want.Is(problem.File) && (c.isKattis || strings.TrimSpace(want.Text) == "")
	return want.Known && !mayBeHint && (c.mirrors.Load() || !c.accepts.Load())
}

// weighScore sets points against those of the right answer, since nothing else says what full marks are.
func (c *checker) weighScore(ctx context.Context, tried problem.Case, r ruling) (string, error) {
	own, err := c.rule(ctx, tried, tried.Want.Text)
	switch {
	case err != nil:
		return "", err
	case own.right:
		return r.objection(), nil
	case own.score <= 0:
		return "", c.rejectsTruth(tried, own)
	case r.score < own.score:
		return fmt.Sprintf("%s, where the right answer scores %g", r.objection(), own.score), nil
	case r.score > own.score:
		cause := fmt.Sprintf("the checker scores an answer %g, above the %g of %s", r.score, own.score, tried.Want.Sources())
		return "", c.blame(tried, r, cause, "Full marks are taken to be those of the reference, so give one that is the best.")
	}
	return "", nil
}

func (r ruling) objection() string {
	lines := strings.Split(r.Stderr, "\n")
	return strings.TrimSuffix("the checker rejects its answer: "+lines[len(lines)-1], ": ")
}

func (c *checker) rejectsTruth(tried problem.Case, own ruling) error {
	if !own.wrong && !own.scored {
		return c.blame(tried, own, "the checker failed on the answer of "+tried.Want.Sources()+": "+own.Detail, c.remedy())
	}
	return c.blame(tried, own, "the checker rejects the answer of "+tried.Want.Sources()+" itself", "One of those two is wrong.")
}

func (c *checker) blame(tried problem.Case, r ruling, cause, remedy string) error {
	return run.HelperError(c.of, tried, r.Outcome, cause, remedy)
}

func (c *checker) remedy() string {
	if c.isKattis {
		return "A Kattis checker exits with 42 or 43. If it follows testlib, remove checker-style."
	}
	return `A testlib checker exits with 0, 1 or 2, and with 3 if it or the reference is at fault. For a Kattis one, set checker-style = "kattis".`
}

// rule has the checker set an output against the case's answer.
func (c *checker) rule(ctx context.Context, tried problem.Case, output string) (ruling, error) {
	dir, err := os.MkdirTemp("", "solvebench-")
	if err != nil {
		return ruling{}, err
	}
	defer os.RemoveAll(dir)

	want := tried.Want.Text
	if len(c.of.Solvers) > 0 {
		// A Go solver's answer is lines, but has no end to the last.
		want = strings.TrimSuffix(want, "\n") + "\n"
		output = strings.TrimSuffix(output, "\n") + "\n"
	}

	dir, err = filepath.Abs(dir)
	write := func(name string, data []byte) string {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), data, 0o600))
		return filepath.Join(dir, name)
	}
	inputPath := write("input", tried.Text)
	outputPath := write("output", []byte(output))
	answerPath := write("answer", []byte(want))
	if err != nil {
		return ruling{}, err
	}

	var r ruling
	if c.isKattis {
		r, err = c.askKattis(ctx, inputPath, answerPath, dir, output)
	} else {
		r, err = c.askTestlib(ctx, inputPath, outputPath, answerPath)
	}
	r.Answer = output
	return r, err
}

func (c *checker) askKattis(ctx context.Context, input, answer, feedback, output string) (ruling, error) {
	const right, wrong = 42, 43
	words := slices.Insert(c.Words(), c.ownArguments(), input, answer, feedback+string(filepath.Separator))
	reply, err := c.Call(ctx, words, []byte(output))

	message, _ := text.ReadFile(filepath.Join(feedback, "judgemessage.txt")) // it need not leave one
	reply.Stderr = cmp.Or(strings.TrimSpace(text.Decode(message)), reply.Stderr, strings.TrimSpace(reply.Answer))
	return ruling{Outcome: reply.Outcome, right: reply.Exit == right, wrong: reply.Exit == wrong}, err
}

// interpreters run what their arguments name.
var interpreters = text.Regexp(`^(python|pypy|node|java|go|cargo|ruby|perl|php|dotnet|mono|env|awk|[a-z]{0,2}sh)[\d.]*(\.exe)?$`)

// ownArguments returns where the checker's own arguments begin, which Kattis puts after the
// feedback folder: past the program, or past the script that an interpreter is given.
func (c *checker) ownArguments() int {
	words := c.Words()
	if c.Launching() > 0 || !interpreters().MatchString(filepath.Base(words[0])) {
		return max(1, c.Launching())
	}

	isClass := func(word string) bool { return c.IsFile(word+".java") || c.IsFile(word+".class") }
	for i := 1; i < len(words); i++ {
		isPath := words[i-1] == "-cp" || words[i-1] == "-classpath"
		if !isPath && (c.IsFile(words[i]) || isClass(words[i])) {
			return i + 1
		}
	}
	return len(words)
}

var (
	// testlib's _pc(n) exits with n, so only its words tell it from the other results.
	testlibScore = text.Regexp(`(?m)^(?:partially correct \((\d+)\)|points (-?[\d.]+))`)
	// uncaught matches an exception, which ends these runtimes with the status of a wrong answer.
	uncaught = text.Regexp(`(?m)^Traceback \(most recent|^  File ".*", line \d+|^Exception in thread |^Node\.js v|^panic: |^goroutine \d+ |^(ERROR|WARNING): \w+Sanitizer`)
)

func (c *checker) askTestlib(ctx context.Context, input, output, answer string) (ruling, error) {
	const wrongAnswer, wrongFormat, extraOutput, earlyEnd = 1, 2, 4, 8
	reply, err := c.Call(ctx, append(c.Words(), input, output, answer), nil)
	r := ruling{Outcome: reply.Outcome}
	r.Stderr = cmp.Or(r.Stderr, strings.TrimSpace(r.Answer))

	if score := testlibScore().FindStringSubmatch(reply.Stderr); score != nil && reply.Exit >= 0 {
		r.score, _ = strconv.ParseFloat(score[1]+score[2], 64)
		r.scored = true
		return r, err
	}

	// An assertion is a common way to say no.
	threw := uncaught().MatchString(r.Stderr) && !strings.Contains(r.Stderr, "AssertionError")
	r.right = reply.Exit == 0
	r.wrong = slices.Contains([]int{wrongAnswer, wrongFormat, extraOutput, earlyEnd}, reply.Exit) && !threw
	return r, err
}
