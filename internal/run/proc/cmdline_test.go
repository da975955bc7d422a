package proc

import (
	"context"
	"strings"
	"testing"
)

func TestLinesForCmdExe(t *testing.T) {
	for want, args := range map[string][]string{
		`cmd.exe /d /s /c ""C:\my bin\kotlin.BAT" "a b" "x&y""`: {`C:\my bin\kotlin.BAT`, "a b", "x&y"},
		`cmd.exe /d /s /c "".\run.cmd""`:                        {"./run.cmd"},
		`cmd.exe /d /s /c ""my a.exe" | find "x""`:              {`C:\Windows\System32\cmd.exe`, "/C", `"my a.exe" | find "x"`},
	} {
		command, isForShell := shellCommand(args[0], args)
		if got := shellLine(command); got != want || !isForShell {
			t.Errorf("got %s, want %s", got, want)
		}
	}

	for _, args := range [][]string{{`C:\a.bat\mycmd.exe`, "/c", `"x"`}, {"cmd.exe", "/c", `my dir\a.exe`}, {"cmd.exe"}} {
		if _, isForShell := shellCommand(args[0], args); isForShell {
			t.Errorf("%q is rewritten", args)
		}
	}
}

func TestShellKeepsQuotesAndOperators(t *testing.T) {
	var out strings.Builder
	cmd := Shell(`echo "a  &b"&& echo c`)
	cmd.Stdout = &out
	p, err := Start(cmd)
	if err != nil {
		t.Fatal(err)
	}

	p.Wait(context.Background(), Caps{})
	// The echo of cmd.exe prints its quotes.
	got := strings.NewReplacer(`"`, "", "\r", "").Replace(out.String())
	if got != "a  &b\nc\n" {
		t.Errorf("got %q", out.String())
	}
}
