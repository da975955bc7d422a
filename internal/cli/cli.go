// Package cli is the command line, with a file for each command. It turns flags into a job, and
// prints the document of what that found.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/job"
	"github.com/solvebench/solvebench/internal/kit/progress"
	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report"
	"github.com/solvebench/solvebench/internal/report/block"
	"github.com/solvebench/solvebench/internal/settings/tomlfile"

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

// An app is what the commands share.
type app struct {
	job.Local
	// shown, if set, is told of each document.
	shown func(report.Document)
	// isDiffNext is set if there is no need to suggest that command.
	isDiffNext bool
}

// Run runs a command and returns the exit status. In a worker it never returns.
func Run(problems problem.List, args []string) int {
	worker.ServeIf("", problems)
	self, err := run.Self()
	if err != nil {
		return Status(err)
	}
	return app{Local: job.Local{List: problems, Self: self, Load: tomlfile.Load}}.run(args)
}

func (a app) run(args []string) int {
	defer proc.AdoptOrphans()()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	// A later signal ends a command that is not looking, such as one that waits on stdin. One that
	// comes at once is the same, sent to the process and to its group.
	context.AfterFunc(ctx, func() { time.AfterFunc(time.Second, stop) })

	progress.OnWait(tellOfWait)
	root := a.root()
	a.addCompletion(root)
	root.SetArgs(args)

	err := root.ExecuteContext(ctx)
	if ctx.Err() != nil {
		warn("interrupted")
		return exitInterrupted
	}
	return Status(err)
}

// errTold ends a command that could not do all of its job, and has said why.
var errTold = errors.New("see above")

// Status returns the exit status for an error, and prints it if that has not been done.
func Status(err error) int {
	switch trouble, isSetUp := errors.AsType[*record.SetUpError](err); {
	case err == nil:
		return 0
	case errors.Is(err, record.ErrFinding):
		return exitFinding
	case isSetUp:
		fmt.Fprint(os.Stderr, block.SetUp(trouble))
	case err != errTold:
		warn("%v", err)
	}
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
		Version:       record.FullVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}

	root.SetVersionTemplate("{{.Name}} {{.Version}}\n")
	root.SetFlagErrorFunc(explainFlagError)
	cobra.EnableCommandSorting = false
	root.AddCommand(a.list(), a.gen(), a.solve(), a.check(), a.compare(), a.scale(), a.slowest(),
		a.regress(), a.diff(), a.history(), a.ci(), a.selftest(), a.report(), a.initFolder(), a.newSolver())
	return root
}

// takes accepts from least to most arguments besides Go packages, and otherwise shows the usage.
func (a app) takes(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		count := len(args)
		if own, _ := atDash(cmd, args); len(a.patternsIn(own)) > 0 && strings.Contains(cmd.Use, "[PROBLEM") {
			count = len(own) - len(a.patternsIn(own))
		}

		if count < least || count > most {
			return fmt.Errorf("usage: %s", cmd.UseLine())
		}
		return nil
	}
}
