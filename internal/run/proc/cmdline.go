package proc

// This file serves Windows alone, but is built everywhere so that it is tested everywhere.

import (
	"regexp"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/safe"
)

// shellLine gives cmd.exe a command as it stands. With /s it takes off the outer quotes and no
// others, and with /d it runs no start-up commands from the registry.
func shellLine(command string) string { return `cmd.exe /d /s /c "` + command + `"` }

var (
	batchFile = regexp.MustCompile(`(?i)\.(bat|cmd)$`)
	cmdExe    = regexp.MustCompile(`(?i)(^|[\\/])cmd\.exe$`)
)

// shellCommand returns what cmd.exe is to interpret, for a batch file or for a cmd /c "..."
// with quotes inside. The arguments begin with the program's name.
func shellCommand(path string, args []string) (command string, isForShell bool) {
	switch {
	case batchFile.MatchString(path):
		return safe.BatchCommand(strings.ReplaceAll(path, "/", `\`), args[1:]...), true
	case cmdExe.MatchString(path) && len(args) == 3 && strings.EqualFold(args[1], "/c") && strings.Contains(args[2], `"`):
		return args[2], true
	}
	return "", false
}
