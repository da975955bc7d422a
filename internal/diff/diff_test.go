package diff

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/kit/files"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/testenv"
)

// A module in testdata has both versions, as «base¦new», and above each function the verdict that it is to get.
type module struct {
	*testing.T
	archive     *txtar.Archive
	dir, canary string
}

var (
	versions = regexp.MustCompile(`«(.*?)¦(.*?)»`)
	wanted   = regexp.MustCompile(`// want: ([^:\n]*)(?:: (.*))?\n(?:// unrun: (\d+)\n)?func (?:\(.*?\) )?(\w+)`)
)

func newModule(t *testing.T, name string) module {
	archive, err := txtar.ParseFile(filepath.Join("testdata", name+".txtar"))
	if err != nil {
		t.Fatal(err)
	}

	m := module{t, archive, t.TempDir(), filepath.Join(t.TempDir(), "canary")}
	m.write(m.canary, "")
	m.write(filepath.Join(m.dir, "go.mod"), "module example.com/m\n\ngo 1.24\n")
	m.checkOut("$1")

	for _, args := range []string{"init -q", "add .", "-c user.name=test -c user.email=test@example.com commit -q -m base"} {
		if out, err := m.run("git", strings.Fields(args)...); err != nil {
			t.Fatal(out, err)
		}
	}

	m.checkOut("$2")
	return m
}

func (m module) write(path, text string) {
	if err := files.Write(path, []byte(text)); err != nil {
		m.Fatal(err)
	}
}

func (m module) checkOut(side string) {
	for _, file := range m.archive.Files {
		text := versions.ReplaceAllString(string(file.Data), side)
		m.write(filepath.Join(m.dir, file.Name), strings.ReplaceAll(text, "CANARY", filepath.ToSlash(m.canary)))
	}
}

func (m module) run(name string, args ...string) (string, error) {
	cmd := exec.Command(name, args...)
	cmd.Dir = m.dir
	out, err := cmd.CombinedOutput()
	return string(out), err
}

func (m module) diff(budget time.Duration) []record.Compared {
	repository, err := revision.Find(m.Context(), m.dir)
	if err != nil {
		m.Fatal(err)
	}
	base, err := repository.Resolve(m.Context(), "HEAD")
	if err != nil {
		m.Fatal(err)
	}

	found, err := Run(m.Context(), Plan{
		Repository: repository, Versions: revision.Options{Base: base, Out: m.TempDir()}, Packages: []string{"./..."},
		Seed: 1, Budget: budget, HasBudget: true, Progress: func(string, float64) {},
	})
	if err != nil {
		m.Fatal(err)
	}
	return found.Functions
}

// unmet returns the verdicts that are not as wanted. A difference that was not wanted fails at once.
func (m module) unmet(found []record.Compared) (faults []string) {
	for _, want := range wanted.FindAllStringSubmatch(versions.ReplaceAllString(string(txtar.Format(m.archive)), "$2"), -1) {
		verdicts, reason, unrun, name := want[1], want[2], want[3], want[4]

		rows := xslices.Filter(found, func(f record.Compared) bool { return strings.HasSuffix(f.Function.Function, "."+name) })
		if len(rows) != 1 {
			m.Fatalf("%s has %d rows in %+v", name, len(rows), found)
		}

		switch got := rows[0]; {
		case got.Verdict == record.Differs && verdicts != record.Differs:
			m.Fatalf("a false alarm: %+v", got)
		case !strings.Contains(verdicts, got.Verdict), !strings.Contains(got.Reason, reason), unrun != "" && unrun != strconv.Itoa(len(got.Unrun)):
			faults = append(faults, name+" is "+got.Verdict+": "+got.Reason)
		}
	}
	return faults
}

// paste runs the saved tests, which must fail now and pass on the base.
func (m module) paste(found []record.Compared) {
	differing := xslices.Filter(found, func(f record.Compared) bool { return f.Verdict == record.Differs })
	if len(differing) == 0 {
		return
	}

	for i, f := range differing {
		code, err := os.ReadFile(f.FileSaved)
		if err != nil {
			m.Fatal(err)
		}
		m.write(filepath.Join(m.dir, "saved"+strconv.Itoa(i)+"_test.go"), string(code))
	}

	// One that panics would end the others.
	built, _ := m.run("go", "test", "-c", "-ldflags=-s", "-o", "saved.exe", ".")
	for _, f := range differing {
		name := f.Function.Function[strings.LastIndex(f.Function.Function, ".")+1:]
		if out, _ := m.run(filepath.Join(m.dir, "saved.exe"), "-test.run", "(?i)"+name+"AsBefore"); !strings.Contains(out, "--- FAIL") {
			m.Errorf("the test of %s does not fail:\n%s%s", name, built, out)
		}
	}

	m.checkOut("$1")
	if out, err := m.run("go", "test", "."); err != nil {
		m.Errorf("on the base:\n%s", out)
	}
}

func TestVerdicts(t *testing.T) {
	// A search in which every function gives another result ends by itself.
	for name, budget := range map[string]time.Duration{
		"signatures": time.Minute, "state": time.Minute, "program": time.Second, "quadratic": 3 * time.Second,
		"faults": time.Second, "alarms": time.Second / 2, "safety": time.Second / 4,
	} {
		t.Run(name, func(t *testing.T) {
			if name == "quadratic" || name == "program" {
				testenv.OnlyDeep(t)
			}
			m := newModule(t, name)

			// A busy machine makes fewer calls in a second.
			found := m.diff(budget)
			for budget *= 3; len(m.unmet(found)) > 0 && budget < 30*time.Second; budget *= 3 {
				t.Log(m.unmet(found))
				found = m.diff(budget)
			}

			if faults := m.unmet(found); len(faults) > 0 {
				t.Error(strings.Join(faults, "\n"))
			}
			if _, err := os.Stat(m.canary); err != nil {
				t.Error("a call reached a file:", err)
			}
			m.paste(found)
		})
	}
}
