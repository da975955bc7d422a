package impact_test

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/solvebench/solvebench/internal/gate/impact"
	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/gopkg"
	"github.com/solvebench/solvebench/internal/testenv"
	"github.com/solvebench/solvebench/internal/testenv/builtin"
)

// project returns the source of solvebench's own command.
func project(t *testing.T) revision.Source {
	out, err := exec.Command("go", "list", "-deps", "-export", "-buildvcs=false", "-json", gopkg.Library+"/cmd/solvebench").Output()
	source := revision.Source{ReadFile: os.ReadFile}
	for stream := json.NewDecoder(bytes.NewReader(out)); err == nil && stream.More(); {
		var p revision.Package
		err = stream.Decode(&p)
		source.Packages = append(source.Packages, p)
	}
	if err != nil {
		t.Fatal(err)
	}
	return source
}

// slowed puts a statement at the start of each function, which is named as FOLDER.NAME.
func slowed(source revision.Source, functions ...string) revision.Source {
	source.ReadFile = func(path string) ([]byte, error) {
		data, err := os.ReadFile(path)
		for _, function := range functions {
			if folder, name, _ := strings.Cut(function, "."); filepath.Base(filepath.Dir(path)) == folder {
				if before, after, ok := strings.Cut(string(data), "\nfunc "+name); ok {
					data = []byte(before + "\nfunc " + name + strings.Replace(after, " {\n", " {\nprintln()\n", 1))
				}
			}
		}
		return data, err
	}
	return source
}

func TestEditsToTheBuiltInSolvers(t *testing.T) {
	base, problems := project(t), builtin.Problems(t)
	for _, c := range []struct {
		functions []string
		want      string
		isRare    bool
	}{
		{[]string{"caves.walkOnStack(", "tuned.Frontier(", "eight.stack(", "cli.warnAbout("}, "caves/stack caves/frontier eight/stack", false},
		{[]string{"caves.(g *Graph) numberSmall("}, "caves/bitmask caves/hashed", true},
		{[]string{"caves.Read("}, "caves/recursive caves/stack caves/bitmask caves/hashed caves/subsets caves/frontier caves/auto", true},
	} {
		if c.isRare && !testenv.Deep() {
			continue
		}
		change, err := impact.Between(base, slowed(base, c.functions...), true)
		if err != nil {
			t.Fatal(err)
		}
		var touched []string
		for _, p := range problems {
			for _, s := range p.Solvers {
				if name := p.Name + "/" + s.Name; change.Spares(p.Name, s.Name) == "" && p.Whole == "" {
					touched = append(touched, name)
				}
			}
		}
		if !slices.Equal(touched, strings.Fields(c.want)) {
			t.Errorf("%q touch %v, want %s", c.functions, touched, c.want)
		}
	}
}
