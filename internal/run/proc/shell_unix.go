//go:build unix

package proc

import "os/exec"

// Shell returns a command that the system's shell interprets.
func Shell(command string) *exec.Cmd { return exec.Command("sh", "-c", command) }
