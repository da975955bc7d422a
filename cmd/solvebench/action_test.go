package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
)

type action struct {
	Inputs map[string]struct{ Default string }
	Runs   struct {
		Steps []struct {
			Run, Shell string
			Env        map[string]string
			Dir        string `yaml:"working-directory"`
		}
	}
}

// A runner does the steps of action.yml as GitHub's would, on checkouts of its origin.
type runner struct {
	action
	origin  module
	temp    string
	isBuilt bool
}

const benchmarkOfCost = `package m

import "testing"

func BenchmarkCost(b *testing.B) {
	b.Run("##[warning]100%,::<b>", func(b *testing.B) { b.ReportMetric(Cost(), "ns/op") })
}
`

func newRunner(t *testing.T) *runner {
	if _, err := exec.LookPath("bash"); err != nil || runtime.GOOS == "windows" {
		t.Skip("no bash")
	}

	r := &runner{origin: module{t, t.TempDir()}, temp: t.TempDir()}
	text, err := os.ReadFile(filepath.Join(root, "action.yml"))
	if err == nil {
		err = yaml.Unmarshal(text, &r.action)
	}
	if err != nil {
		t.Fatal(err)
	}

	r.origin.write("go.mod", "module m\n\ngo 1.24\n")
	r.origin.write("cost_test.go", benchmarkOfCost)
	r.git("init", "--initial-branch=main")
	return r
}

func (r *runner) git(args ...string) string {
	return strings.TrimSpace(r.origin.run(0, "git", append([]string{"-c", "user.name=test", "-c", "user.email=test@example.com"}, args...)...))
}

func (r *runner) commit(cost int, message string) (hash string) {
	r.origin.write("cost.go", fmt.Sprintf("package m\n\nfunc Cost() float64 { return %d }\n", cost))
	r.git("add", ".")
	r.git("commit", "--allow-empty", "-m", message)
	return r.git("rev-parse", "HEAD")
}

var input = regexp.MustCompile(`\$\{\{ inputs\.([\w-]+) \}\}`)

// run checks out the origin's HEAD with the flags, and returns the log and the summary.
func (r *runner) run(t *testing.T, status int, checkout, event string, inputs map[string]string) (log, summary string) {
	t.Helper()
	work, files := module{t, t.TempDir()}, module{t, t.TempDir()}
	work.run(0, "git", "init")
	work.run(0, "git", "remote", "add", "origin", "file://"+r.origin.dir)
	work.run(0, "git", "fetch", checkout, "origin", r.git("rev-parse", "HEAD"))
	work.run(0, "git", "checkout", "FETCH_HEAD")
	files.write("event", event)

	filled := func(text string) string {
		return input.ReplaceAllStringFunc(text, func(expression string) string {
			name := input.FindStringSubmatch(expression)[1]
			if name == "args" {
				return "--profiles 0\n-- -benchtime 1x"
			} else if given, ok := inputs[name]; ok {
				return given
			}
			return r.Inputs[name].Default
		})
	}

	actionPath, _ := filepath.Abs(root)
	for i, step := range r.Runs.Steps {
		if i == 0 && r.isBuilt {
			continue
		}
		if strings.Contains(step.Run, "${{") {
			t.Fatalf("an expression would become code in: %s", step.Run)
		}

		cmd := exec.Command(step.Shell, "--noprofile", "--norc", "-eo", "pipefail", "-c", step.Run)
		cmd.Dir = filepath.Join(work.dir, filled(step.Dir))
		cmd.Env = append(os.Environ(), "GITHUB_ACTIONS=true", "GITHUB_ACTION_PATH="+actionPath, "RUNNER_TEMP="+r.temp,
			"GITHUB_EVENT_PATH="+filepath.Join(files.dir, "event"), "GITHUB_STEP_SUMMARY="+filepath.Join(files.dir, "summary"))
		for name, value := range step.Env {
			cmd.Env = append(cmd.Env, name+"="+filled(value))
		}

		out, _ := cmd.CombinedOutput()
		if log = string(out); cmd.ProcessState.ExitCode() != []int{0, status}[i] {
			t.Fatalf("step %d: exit status %d\n%s", i, cmd.ProcessState.ExitCode(), log)
		}
	}
	r.isBuilt = true

	written, _ := os.ReadFile(filepath.Join(files.dir, "summary"))
	return log, string(written)
}

// commandsIn returns the lines of a log that the runner may act on.
func commandsIn(t *testing.T, log string) string {
	first, rest, _ := strings.Cut(log, "\n")
	token, isStopped := strings.CutPrefix(first, "::stop-commands::")
	_, commands, isResumed := strings.Cut(rest, "\n::"+token+"::\n")

	if !isStopped || !isResumed || regexp.MustCompile(`(?m)^[^:]`).MatchString(commands) {
		t.Errorf("the runner may act on other text than ours:\n%s", log)
	}
	return commands
}

func TestTheAction(t *testing.T) {
	t.Parallel()
	const shallow, whole = "--depth=1", "--no-tags"
	r := newRunner(t)
	m := r.origin
	pushed := func(before string) string {
		return fmt.Sprintf(`{"before": %q, "repository": {"default_branch": "main"}}`, before)
	}

	first := r.commit(100, "first")
	log, _ := r.run(t, 0, shallow, pushed(strings.Repeat("0", 40)), nil)
	m.wantAll(log, "the first commit")

	// A push is judged whole, and not by its last commit.
	r.commit(300, "slower")
	third := r.commit(300, "no change")
	log, summary := r.run(t, 1, shallow, pushed(first), map[string]string{"diff": "true"})
	m.wantAll(summary, "The gate fails: 1 slower", "Against "+first[:12], `\#\#\[warning\]100%,::\<b\>`, "    DIFFERS  m.Cost")
	m.wantAll(commandsIn(t, log), "::error title=Failing rows::BenchmarkCost/##[warning]100%25,", "::error file=cost.go,line=3,title=m.Cost differs::")

	// A forced push is judged from where the two lines part, or by its last commit if the old one is gone.
	r.git("reset", "--hard", first)
	parent := r.commit(200, "another")
	r.commit(200, "no change again")
	_, summary = r.run(t, 1, shallow, pushed(third), nil)
	m.wantAll(summary, "Against "+first[:12])
	_, summary = r.run(t, 0, whole, pushed(strings.Repeat("1", 40)), nil)
	m.wantAll(summary, "Against "+parent[:12])

	// The target of a pull request has moved on since the event, and an early commit accepts the slowdown.
	target := r.git("rev-parse", "HEAD")
	r.git("switch", "--create", "topic$(false)", parent)
	r.commit(900, "meant\n\nSlower: Cost/")
	head := r.commit(900, "later")
	r.git("switch", "--detach", "main")
	r.git("merge", "--no-ff", "--no-edit", head)

	_, summary = r.run(t, 0, shallow, fmt.Sprintf(`{"pull_request": {"base": {"sha": %q}, "head": {"sha": %q}}}`, first, head), nil)
	m.wantAll(summary, "The gate passes: 1 accepted", "Against "+target[:12])

	log, summary = r.run(t, 2, shallow, "{}", map[string]string{"base": "x\"; echo $(id)\n::error::"})
	m.wantAll(commandsIn(t, log)+summary, "::error title=No verdict::", "could not do its job")

	r.git("switch", "topic$(false)")
	_, summary = r.run(t, 0, shallow, "{}", map[string]string{"base": "main"})
	m.wantAll(summary, "Against "+parent[:12])
}

func TestTheWorkflowOfTheDocsPassesActionlint(t *testing.T) {
	if _, err := exec.LookPath("actionlint"); err != nil {
		t.Skip("no actionlint on PATH")
	}

	page, _ := os.ReadFile(filepath.Join(root, "docs", "ci.md"))
	metadata, _ := os.ReadFile(filepath.Join(root, "action.yml"))
	workflow := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindSubmatch(page)
	if workflow == nil {
		t.Fatal("the page has no workflow")
	}

	// It reads the metadata of a local action only.
	m := module{t, t.TempDir()}
	m.run(0, "git", "init")
	m.run(0, "mkdir", "-p", ".github/workflows")
	m.write("action.yml", string(metadata))
	m.write(".github/workflows/speed.yml", regexp.MustCompile(`\S+/solvebench@\S+`).ReplaceAllString(string(workflow[1]), "./"))
	m.run(0, "actionlint")
}
