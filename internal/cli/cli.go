// Package cli is the command line, with a file for each command.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/kit/version"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/run/worker"
)

// The exit statuses.
const (
	exitFinding     = 1
	exitUnable      = 2
	exitInterrupted = 130
)

// errFinding ends a command that has printed a finding.
var errFinding = errors.New("a finding")

// An app is what the commands share.
type app struct {
	problems problem.List
	self     *run.Binary
	// in is set in a test binary that was handed the command.
	in *command
}

// Run runs a command and returns the exit status. In a worker it never returns.
func Run(problems problem.List, args []string) int {
	worker.ServeIf("", problems)
	self, err := run.Self()
	if err != nil {
		return Fail(err)
	}
	return app{problems: problems, self: self}.run(args)
}

func (a app) run(args []string) int {
	defer proc.AdoptOrphans()()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	// A later signal ends a command that is not looking, such as one that waits on stdin. One that
	// comes at once is the same, sent to the process and to its group.
	context.AfterFunc(ctx, func() { time.AfterFunc(time.Second, stop) })

	nameWaits()
	isHandled, err := a.inPackages(ctx, args)
	if !isHandled {
		root := a.root()
		a.addCompletion(root)
		root.SetArgs(args)
		err = root.ExecuteContext(ctx)
	}

	switch status, hasExited := errors.AsType[exit](err); {
	case hasExited:
		return int(status)
	case ctx.Err() != nil:
		warn("interrupted")
		return exitInterrupted
	case errors.Is(err, errFinding):
		return exitFinding
	case err != nil:
		if doubt, ok := errors.AsType[*record.Doubt](err); ok {
			fmt.Fprint(os.Stderr, report.SetUp(doubt))
			return exitUnable
		}
		return Fail(err)
	}
	return 0
}

// Fail prints why the job could not be done and returns the exit status for that.
func Fail(err error) int {
	warn("%v", err)
	return exitUnable
}

func warn(format string, args ...any) {
	fmt.Fprintln(os.Stderr, "solvebench:", safe.Text(fmt.Sprintf(format, args...)))
}

func (a app) root() *cobra.Command {
	root := &cobra.Command{
		Use:   "solvebench",
		Short: "Check search solvers against each other, then compare their speed",
		Long: `Check search solvers against each other, then compare their speed.

Exit status: 0 all is well; 1 a finding (a wrong answer, a crash, a regression);
2 the job could not be done.`,
		Example: `  solvebench list
  solvebench compare maze
  solvebench check caves --exec 'mine=python3 day12.py'
  solvebench init labyrinth
  solvebench gen maze --size 11 | solvebench solve maze --show
  source <(solvebench completion bash)`,
		Version:       version.Full(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}

	root.SetVersionTemplate("{{.Name}} {{.Version}}\n")
	root.SetFlagErrorFunc(explainFlagError)
	cobra.EnableCommandSorting = false
	root.AddCommand(a.list(), a.gen(), a.solve(), a.check(), a.compare(), a.scale(), a.slowest(), a.regress(), a.history(), a.selftest(), a.report(), a.initFolder(), a.newSolver())
	return root
}

// takes accepts from least to most arguments, and otherwise shows the usage.
func takes(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || len(args) > most {
			return fmt.Errorf("usage: %s", cmd.UseLine())
		}
		return nil
	}
}
