package proc

import (
	"cmp"
	"os"
	"os/exec"
	"syscall"
)

// Shell returns a command that the system's shell interprets.
func Shell(command string) *exec.Cmd {
	cmd := exec.Command(cmp.Or(os.Getenv("ComSpec"), "cmd.exe"))
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: shellLine(command)}
	return cmd
}

// quoteForShell rewrites a command whose line cmd.exe will parse, since Go quotes for other programs.
func quoteForShell(cmd *exec.Cmd) {
	command, isForShell := shellCommand(cmd.Path, cmd.Args)
	if !isForShell {
		return
	}

	shell := Shell(command)
	cmd.Path, cmd.Err = shell.Path, cmp.Or(cmd.Err, shell.Err)
	cmd.SysProcAttr.CmdLine = shell.SysProcAttr.CmdLine
}
