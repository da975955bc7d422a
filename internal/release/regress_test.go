package release_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/solvebench/solvebench/internal/testenv"
)

// tooOld lists the releases that can no longer be a base, as CHANGELOG.md says.
var tooOld = []string{"941bfd0"}

// earlier lists all but the newest, each of which takes seconds to build.
var earlier = []string{"941bfd0", "11ace49"}

func TestRegressDrivesTheReleasedWorker(t *testing.T) {
	for _, tool := range []string{"git", "go"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skip(err)
		}
	}
	eachRelease(t, func(r release) {
		if slices.Contains(earlier, r.name) && !testenv.Deep() {
			r.Skip("make test-deep builds the earlier releases")
		}

		dir := r.TempDir()
		git := func(args ...string) {
			r.run(dir, 0, "git", append([]string{"-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"}, args...)...)
		}
		// With the library's own requirements, nothing more has to be downloaded.
		for _, name := range []string{"go.mod", "go.sum"} {
			r.write(filepath.Join(dir, name), string(must(os.ReadFile(filepath.Join(root, name)))))
		}
		r.run(dir, 0, "go", "mod", "edit", "-module=example.com/user", "-require="+library+"@v0.0.0", "-replace="+library+"="+must(filepath.Abs(root)))
		r.copy("worker", dir)
		git("init", "--quiet")
		git("add", ".")
		git("commit", "--quiet", "--message=release")

		git("rm", "--quiet", "*.go")
		r.write(filepath.Join(dir, "double.go"), strings.Replace(string(must(os.ReadFile("double_test.go"))), "package release_test", "package main", 1))
		r.write(filepath.Join(dir, "main.go"), fmt.Sprintf("package main\nimport %q\nfunc main() { solvebench.Main(double()) }\n", library))
		args := []string{"regress", "double", "--solver=plain", "--base=HEAD", "--json", "--budget=1ms", "--timeout=1m", "--threshold=1000000"}
		if slices.Contains(tooOld, r.name) {
			if _, complaint := r.output(dir, 2, must(os.Executable()), args...); !strings.Contains(complaint, "too old") {
				r.Errorf("got %q, want the cause", complaint)
			}
			return
		}
		d := r.parse(r.solvebench(dir, 0, args...))

		ns, _ := d[".rows[0].base.ns_per_op"].(float64)
		if d[".rows"] != (array{1}) || d[".failures"] != (array{0}) || d[".rows[0].verdict"] == "wrong" || d[".rows[0].base.status"] != "ok" || ns <= 0 {
			r.Errorf("want one row, right and with its base timed, got %v", d)
		}
		r.holdsFields("regress", d)
		r.wantSameReport(dir, d)
	})
}
