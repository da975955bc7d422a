package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/solvebench/solvebench/internal/testenv"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"solvebench": main, "custom": custom})
}

func TestScripts(t *testing.T) {
	project, err := filepath.Abs(root)
	if err != nil {
		t.Fatal(err)
	}
	path := os.Getenv("PATH")
	// A version manager's shim can take ten times as long to start as Python itself.
	if python, err := exec.Command("python3", "-c", "import sys; print(sys.executable)").Output(); err == nil {
		own, rest, _ := strings.Cut(path, string(os.PathListSeparator))
		path = strings.Join([]string{own, filepath.Dir(string(python)), rest}, string(os.PathListSeparator))
	}

	// A script has no home folder, in which these tools keep their parts.
	builds, toolHomes := t.TempDir(), map[string]string{}
	for _, name := range []string{"GOCACHE", "GOMODCACHE", "GOFLAGS", "GOPROXY"} {
		value, _ := exec.Command("go", "env", name).Output()
		toolHomes[name] = strings.TrimSpace(string(value))
	}
	home, _ := os.UserHomeDir()
	toolHomes["RUSTUP_HOME"] = cmp.Or(os.Getenv("RUSTUP_HOME"), filepath.Join(home, ".rustup"))

	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		Condition: func(name string) (bool, error) {
			if name != "deep" {
				return false, fmt.Errorf("unknown condition %q", name)
			}
			return testenv.Deep(), nil
		},
		Setup: func(env *testscript.Env) error {
			env.Setenv("ROOT", project)
			env.Setenv("PATH", path)
			env.Setenv("XDG_CACHE_HOME", builds)
			for name, value := range toolHomes {
				env.Setenv(name, value)
			}
			for _, role := range []string{"AUTHOR", "COMMITTER"} {
				env.Setenv("GIT_"+role+"_NAME", "test")
				env.Setenv("GIT_"+role+"_EMAIL", "test@example.com")
			}
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": command("status N COMMAND...", 2, wantStatus),
			"json":   command("json PATH[=REGEX]...", 1, wantJSON),
			"gone":   command("gone PIDFILE", 1, wantGone),
			"commit": command("commit MESSAGE", 1, commitAll),
			"edit":   command("edit FILE OLD NEW", 3, editFile),
			"take":   command("take VARIABLE REGEX", 2, takeFromStdout),
		},
	})
}

func command(usage string, leastArgs int, run func(*testscript.TestScript, []string)) func(*testscript.TestScript, bool, []string) {
	return func(ts *testscript.TestScript, negated bool, args []string) {
		if negated || len(args) < leastArgs {
			ts.Fatalf("usage: %s", usage)
		}
		run(ts, args)
	}
}

// wantStatus runs a command that must exit with the status; -1 stands for a signal.
func wantStatus(ts *testscript.TestScript, args []string) {
	got, err := 0, ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

// wantJSON looks up dotted paths in stdout, which must be one JSON document. A row goes by its place, or by its solver.
func wantJSON(ts *testscript.TestScript, args []string) {
	var document any
	ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &document))
	for _, arg := range args {
		path, pattern, hasPattern := strings.Cut(arg, "=")
		value, found := lookUp(document, path)
		if !found {
			ts.Fatalf("no field %s", path)
		}
		if hasPattern && !regexp.MustCompile("^(?:"+pattern+")$").MatchString(fmt.Sprint(value)) {
			ts.Fatalf("%s is %q, want %s", path, fmt.Sprint(value), pattern)
		}
	}
}

func lookUp(value any, path string) (_ any, found bool) {
	for key := range strings.SplitSeq(path, ".") {
		switch parent := value.(type) {
		case map[string]any:
			if value, found = parent[key]; !found {
				return nil, false
			}
		case []any:
			at, err := strconv.Atoi(key)
			if err != nil {
				at = slices.IndexFunc(parent, func(row any) bool { return fieldOf(row, "solver") == key })
			}
			if at < 0 || at >= len(parent) {
				return nil, false
			}
			value = parent[at]
		default:
			return nil, false
		}
	}
	return value, true
}

func fieldOf(object any, name string) any {
	fields, _ := object.(map[string]any)
	return fields[name]
}

// wantGone waits for the end of each process that a file lists. A killed one can linger a moment.
func wantGone(ts *testscript.TestScript, args []string) {
	pids := strings.Fields(ts.ReadFile(args[0]))
	if len(pids) == 0 {
		ts.Fatalf("%s lists no process", args[0])
	}
	deadline := time.Now().Add(10 * time.Second)
	for _, pid := range pids {
		for running(pid) {
			if time.Now().After(deadline) {
				ts.Fatalf("process %s outlived the run", pid)
			}
			time.Sleep(10 * time.Millisecond)
		}
	}
}

func running(pid string) bool {
	stat, err := os.ReadFile("/proc/" + pid + "/stat")
	return err == nil && !strings.Contains(string(stat), ") Z ")
}

// takeFromStdout sets a variable to the first group of a match in stdout.
func takeFromStdout(ts *testscript.TestScript, args []string) {
	match := regexp.MustCompile("(?m)" + args[1]).FindStringSubmatch(ts.ReadFile("stdout"))
	if len(match) < 2 {
		ts.Fatalf("no match for %s in stdout", args[1])
	}
	ts.Setenv(args[0], match[1])
}

// commitAll makes the working folder a repository first, if need be.
func commitAll(ts *testscript.TestScript, args []string) {
	ts.Check(ts.Exec("git", "init", "--quiet", "--initial-branch=main"))
	ts.Check(ts.Exec("git", "add", "--all"))
	ts.Check(ts.Exec("git", "commit", "--quiet", "--allow-empty", "--message", args[0]))
}

func editFile(ts *testscript.TestScript, args []string) {
	text := ts.ReadFile(args[0])
	if !strings.Contains(text, args[1]) {
		ts.Fatalf("%s lacks %q", args[0], args[1])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.ReplaceAll(text, args[1], args[2])), 0o644))
}
