package cli

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/gopkg"
	waits "github.com/solvebench/solvebench/internal/kit/progress"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
)

// An exit ends a command with the status of another process, which has said what there is to say.
type exit int

func (e exit) Error() string { return fmt.Sprint("exit status ", int(e)) }

// patternsIn returns the arguments that name Go packages.
func (a app) patternsIn(args []string) []string {
	return slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return a.namesProblem(arg) || !gopkg.IsPattern(arg) })
}

// parsed returns the command that the arguments name, with its flags read, or nil if cobra has something to say.
func (a app) parsed(args []string) *cobra.Command {
	cmd, rest, err := a.root().Find(args)
	if err != nil || cmd.ParseFlags(rest) != nil {
		return nil
	}
	return cmd
}

// A suitePackage is one whose tests hand suites to props or bench.
type suitePackage struct {
	gopkg.Package
	tests, benchmarks []string
}

// suitesIn also reports whether there are ordinary benchmarks.
func suitesIn(ctx context.Context, patterns []string) (found []suitePackage, hasOthers bool, _ error) {
	packages, err := gopkg.List(ctx, patterns)
	for _, listed := range packages {
		tests := listed.Tests()
		hasOthers = hasOthers || len(tests.Named("Benchmark", false)) > 0
		if p := (suitePackage{listed, tests.Named("Test", true), tests.Named("Benchmark", true)}); len(p.tests)+len(p.benchmarks) > 0 {
			found = append(found, p)
		}
	}
	return found, hasOthers, err
}

const suiteExample = `
	var sorts = props.From("sort", rapid.SliceOf(rapid.Int()), plainSort).With("mine", mySort)

	func TestSorts(t *testing.T) { props.Test(t, sorts) }`

// inPackages hands a command that names packages to their test binaries, since only those have
// the generators. It reports whether it was such a command.
func (a app) inPackages(ctx context.Context, args []string) (isHandled bool, _ error) {
	cmd := a.parsed(args)
	if cmd == nil || !slices.Contains([]string{"check", "compare", "scale", "slowest", "regress", "history", "list", "gen", "solve"}, cmd.Name()) {
		return false, nil
	}
	cmd.SetContext(ctx)

	named, forTests := atDash(cmd, cmd.Flags().Args())
	patterns := a.patternsIn(named)
	if len(named) == 0 && a.in == nil && a.isPlainModule(cmd) {
		patterns = []string{"./..."}
	}
	if len(patterns) == 0 || cmd.Flags().Changed("bench") {
		return false, nil
	}

	packages, hasOthers, err := suitesIn(ctx, patterns)
	takesOthers := cmd.Flags().Lookup("bench") != nil && hasOthers
	switch {
	case err != nil:
		return true, err
	case takesOthers && len(packages) == 0:
		return false, nil
	case takesOthers:
		warn("these packages have ordinary benchmarks too, which --bench . takes")
	case len(packages) == 0 && (cmd.Name() == "regress" || cmd.Name() == "history"):
		return true, fmt.Errorf("there is no benchmark in %s, and no suite for props.Test or bench.Run", strings.Join(patterns, " "))
	case len(packages) == 0:
		return true, fmt.Errorf("no test in %s hands a suite to props.Test or bench.Run; write one such as:\n%s", strings.Join(patterns, " "), suiteExample)
	}

	testFlags, err := run.ParseTestFlags(forTests)
	if err != nil {
		return true, err
	}
	if cmd.ArgsLenAtDash() >= 0 {
		args = args[:len(args)-len(forTests)-1]
	}

	order := command{Invocation: invocation(), Dir: run.StartDir, Flags: testFlags.Others, ForTests: forTests}
	order.Args, order.Names = withoutLast(slices.Clone(args), named), slices.DeleteFunc(slices.Clone(named), gopkg.IsPattern)
	asJSON, _ := cmd.Flags().GetBool("json")
	return true, runEach(ctx, packages, order, asJSON && len(packages) > 1)
}

// withoutLast leaves a flag's value, which most often comes before the same word as an argument.
func withoutLast(args, words []string) []string {
	slices.Reverse(args)
	for _, word := range words {
		at := slices.Index(args, word)
		args = slices.Delete(args, at, at+1)
	}
	slices.Reverse(args)
	return args
}

// runEach ends with a finding if any package has one, and else with the worst status.
func runEach(ctx context.Context, packages []suitePackage, order command, joinsJSON bool) error {
	var documents bytes.Buffer
	var statuses []int
	order.IsOneOfMany = len(packages) > 1

	for i, p := range packages {
		out := io.Writer(os.Stdout)
		if joinsJSON {
			out = &documents
		} else if i > 0 {
			fmt.Println()
		}

		status, err := p.run(ctx, order, out)
		if err != nil {
			return err
		}
		statuses = append(statuses, status)
	}

	if joinsJSON {
		if err := joinJSON(os.Stdout, &documents); err != nil {
			return err
		}
	}
	if slices.Contains(statuses, exitFinding) {
		return errFinding
	}
	return exit(slices.Max(statuses))
}

// lastBenchmark is added to the package. It runs after all else, and its call with no suite starts the command.
const lastBenchmark = `package %s_test

import (
	"testing"

	"` + gopkg.Library + `/bench"
)

func BenchmarkSolvebenchCommand(b *testing.B) { bench.Run(b) }
`

func (p suitePackage) build(ctx context.Context, scratch string, covers bool) (binary string, _ error) {
	defer waits.Waiting("the build of " + p.Argument())()
	added, overlay := filepath.Join(scratch, "added.go"), filepath.Join(scratch, "overlay.json")
	replacements, err := json.Marshal(map[string]map[string]string{"Replace": {filepath.Join(p.Dir, "zzzz_solvebench_test.go"): added}})
	err = errors.Join(err, os.WriteFile(added, fmt.Appendf(nil, lastBenchmark, p.Name), 0o600), os.WriteFile(overlay, replacements, 0o600))
	if err != nil {
		return "", err
	}

	binary = filepath.Join(scratch, "test.exe")
	if _, err := gopkg.Go(ctx, "", []string{"GOTMPDIR=" + scratch}, "test", "-c", "-vet=off", fmt.Sprint("-cover=", covers), "-overlay", overlay, "-o", binary, p.ImportPath); err != nil {
		return "", fmt.Errorf("%s does not build:\n%w", p.Argument(), err)
	}
	return binary, nil
}

func anyOf(names ...string) string { return "^(" + strings.Join(names, "|") + ")$" }

func (p suitePackage) run(ctx context.Context, order command, out io.Writer) (status int, _ error) {
	scratch, err := os.MkdirTemp("", "solvebench-")
	if err != nil {
		return 0, err
	}
	defer os.RemoveAll(scratch)

	order.Scratch, order.Package, order.Argument, order.Covers = scratch, p.ImportPath, p.Argument(), order.Args[0] == "check"
	order.Flags = append([]string{"-test.benchtime=1x", "-test.run=" + anyOf(p.tests...), "-test.bench=" + anyOf(p.benchmarks...)}, order.Flags...)
	binary, err := p.build(ctx, scratch, order.Covers)
	if err != nil {
		return 0, err
	}

	// The command's results have a pipe of their own, since the tests print too.
	results, theirs, err := os.Pipe()
	if err != nil {
		return 0, err
	}
	defer results.Close()

	var said bytes.Buffer
	cmd := exec.Command(binary, append(slices.Clip(order.Flags), "-test.bench="+anyOf(append(p.benchmarks, "BenchmarkSolvebenchCommand")...))...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = p.Dir, os.Stdin, &said, os.Stderr, time.Second
	order.Results, err = proc.Inherit(cmd, theirs)
	encoded, jsonErr := json.Marshal(order)
	cmd.Env = append(cmd.Environ(), commandVariable+"="+string(encoded))

	var process *proc.Process
	if err = cmp.Or(err, jsonErr); err == nil {
		process, err = proc.Start(cmd)
	}
	theirs.Close()
	if err != nil {
		return 0, err
	}

	defer context.AfterFunc(ctx, process.Interrupt)()
	_, err = io.Copy(out, results)
	process.Wait()

	written, _ := os.ReadFile(order.statusFile())
	status, statusErr := strconv.Atoi(string(written))
	if statusErr != nil && ctx.Err() == nil {
		return 0, fmt.Errorf("the tests of %s ended before their suites could be used; they need solvebench of this release or a later one, and must pass up to their calls of it:\n%s", p.Argument(), run.Clip(said.String()))
	}
	return status, cmp.Or(err, context.Cause(ctx))
}
