package main

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"testing"

	"github.com/solvebench/solvebench/internal/testenv"
)

func (m module) git(args ...string) string {
	m.Helper()
	return m.run(0, "git", append([]string{"-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"}, args...)...)
}

// state is all that regress must leave alone.
func (m module) state() string {
	index, err := os.ReadFile(filepath.Join(m.dir, ".git", "index"))
	if err != nil {
		m.Fatal(err)
	}
	return string(index) + m.git("--no-optional-locks", "status", "--porcelain", "--ignored") + m.git("for-each-ref") + m.git("worktree", "list")
}

// wantVerdicts runs the gate with a threshold that no noise reaches. A row that passes reads
// "timed" if both builds have samples, and "spared" if no change reaches it.
func (m module) wantVerdicts(want map[string]string, status int, binary string, flags ...string) {
	m.Helper()
	before := m.state()
	out := m.run(status, binary, append([]string{"regress", "buttons", "--json", "--budget=1ms", "--pool=2", "--threshold=100000", "--out", m.TempDir()}, flags...)...)
	if m.state() != before {
		m.Error("regress changed the checkout")
	}
	var gate struct {
		OK   bool
		Rows []struct {
			Input, Solver, Verdict, Beside, Note string
			Base, New                            struct{ Rounds int }
		}
	}
	if err := json.Unmarshal([]byte(out), &gate); err != nil || gate.OK != (status == 0) {
		m.Fatalf("%v in:\n%s", err, out)
	}
	got := map[string]string{}
	for _, row := range gate.Rows {
		switch {
		case (row.Verdict == "same" || row.Verdict == "inconclusive") && min(row.Base.Rounds, row.New.Rounds) > 0:
			row.Verdict = "timed"
		case row.Verdict == "same" && (row.Note == "no change reaches it" || row.Note == "the builds are identical"):
			row.Verdict = "spared"
		case row.Verdict == "new" && row.Beside == "" && len(want) > 1:
			m.Errorf("%s is placed beside nothing", row.Solver)
		}
		if row.Input == "power-12" {
			got[row.Solver] = row.Verdict
		}
	}
	if !maps.Equal(got, want) {
		m.Errorf("with %q got %v, want %v", flags, got, want)
	}
}

func TestRegressInAnotherModule(t *testing.T) {
	testenv.OnlyDeep(t)
	t.Parallel()
	m := newModule(t, "problem")
	binary := m.build()
	m.edit("main.go", `{Name: "backwards", Solve: backwards}`,
		`{Name: "backwards", Solve: backwards}, {Name: "shy", Solve: hashed}, {Name: "stuck", Solve: hashed}, {Name: "old", Solve: old}`)
	m.git("init", "--quiet", "--initial-branch=main")
	m.git("add", ".")
	m.git("commit", "--quiet", "--message=without old.go")
	m.write("old.go", "package main\n\nvar old = hashed\n")
	m.git("add", ".")
	m.git("commit", "--quiet", "--message=whole")

	m.wantAll(m.run(2, binary, "regress", "--base=nowhere"), `unknown revision "nowhere"`)
	m.wantAll(m.run(2, binary, "regress", "--base=HEAD~1"), "does not build", "undefined: old")
	m.wantVerdicts(map[string]string{"hashed": "spared"}, 0, binary, "--solver=hashed")

	// A deleted, a staged and an untracked file, in a workspace that lies outside the checkout.
	m.git("rm", "--quiet", "old.go")
	m.edit("main.go", `{Name: "old", Solve: old}`, `{Name: "fresh", Solve: old}`)
	m.git("add", ".")
	m.write("fresh.go", "package main\n\nvar old = backwards\n")
	m.write(filepath.Join("..", "go.work"), "go 1.26.0\n\nuse ./user\n")
	m.wantVerdicts(map[string]string{"hashed": "timed", "backwards": "timed", "shy": "timed", "stuck": "timed", "old": "removed", "fresh": "new"}, 0, binary, "--all")
	m.wantVerdicts(map[string]string{"fresh": "new"}, 0, binary, "--solver=fresh")
	m.wantAll(m.run(2, binary, "regress", "--solver=old"), "nothing to compare")

	m.edit("main.go", `"backwards", Solve: backwards`, `"backwards", Solve: func(n int) (solvers.Answer, error) { return backwards(n &^ 1) }`)
	m.edit("main.go", `"shy", Solve: hashed`, `"shy", Solve: func(int) (solvers.Answer, error) { return nil, solvers.Decline("no") }`)
	m.edit("main.go", `"stuck", Solve: hashed`, `"stuck", Solve: func(n int) (solvers.Answer, error) { for n == 4096 { time.Sleep(time.Hour) }; return hashed(n) }`)
	m.edit("main.go", `"strings"`, `"strings"; "time"`)
	m.wantVerdicts(map[string]string{"hashed": "spared", "backwards": "wrong", "shy": "wrong", "stuck": "slower", "old": "removed", "fresh": "new"}, 1, binary)
}

func TestRegressKeepsTheTagsOfGoRun(t *testing.T) {
	testenv.OnlyDeep(t)
	t.Parallel()
	m := newModule(t, "problem")
	m.edit("main.go", "Solve: backwards", "Solve: chosen")
	chosen := func(tag string) string {
		return "//go:build " + tag + "\n\npackage main\n\nimport \"github.com/solvebench/solvebench/solvers\"\n\n" +
			"func chosen(n int) (solvers.Answer, error) { return backwards(n) }\n"
	}
	m.write("fast.go", chosen("fast"))
	m.write("plain.go", chosen("!fast"))
	m.git("init", "--quiet", "--initial-branch=main")
	m.git("add", ".")
	m.git("commit", "--quiet", "--message=whole")

	m.edit("fast.go", "backwards(n)", "backwards(n &^ 1)")
	out := m.run(1, "go", "run", "-tags", "fast", ".", "regress", "buttons", "--budget=1ms", "--pool=2", "--show-all", "--out", m.TempDir())
	m.wantAll(out, "WRONG", "hashed  same     no change reaches it", "go run -tags=fast . check")
}
