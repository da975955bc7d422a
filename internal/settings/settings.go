// Package settings turns solvebench.toml into a problem and its programs. The
// flags that stand in for the file come here too, so the harness meets one kind of problem.
package settings

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/describe"
	"github.com/solvebench/solvebench/internal/kit/text"

	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
)

// FileName is the name of the settings in their folder.
const FileName = "solvebench.toml"

// Keys holds the file as it is written.
type Keys struct {
	Problem      string             `toml:"problem"`
	Input        string             `toml:"input"`
	Generator    string             `toml:"generator"`
	Validator    string             `toml:"validator"`
	Repair       string             `toml:"repair"`
	Reference    string             `toml:"reference"`
	Checker      string             `toml:"checker"`
	CheckerStyle string             `toml:"checker-style"`
	Tolerance    float64            `toml:"tolerance"`
	IgnoreCase   bool               `toml:"ignore-case"`
	StrictSpace  bool               `toml:"strict-space"`
	Tests        any                `toml:"tests"` // a path, or a list of them
	Timeout      string             `toml:"timeout"`
	Memory       string             `toml:"memory"`
	Build        string             `toml:"build"`
	Programs     map[string]Program `toml:"programs"`
}

// A Program is one of a folder's solvers.
type Program struct {
	Name       string `toml:"-"`
	Run        string `toml:"run"`
	Build      string `toml:"build"`
	Answer     string `toml:"answer"`
	InputName  string `toml:"input-name"`
	OutputName string `toml:"output-name"`
	Copy       string `toml:"copy"`
	Problem    string `toml:"problem"`
	// Dir is where its commands run; "" is the working folder.
	Dir string `toml:"-"`
}

// A Folder is a problem's settings.
type Folder struct {
	// Dir is absolute, and is "" if there are only flags.
	Dir      string
	Caps     proc.Caps
	Programs []Program
	// Sanitize asks for sanitized builds of the programs too.
	Sanitize bool

	Keys        Keys
	Description *describe.Description
	Tests       []string
	// Path and Lines are the file's.
	Path  string
	Lines []string

	// fromFlags holds the roles whose commands run in the working folder, and words is what names all this on a command line.
	fromFlags map[string]bool
	words     []string
	built     map[string]run.Solver
}

// Find returns the folder that an argument names, by itself or by its settings.
func Find(arg string) (dir string, ok bool) {
	if filepath.Base(arg) == FileName {
		arg = filepath.Dir(arg)
	}
	info, err := os.Stat(filepath.Join(arg, FileName))
	return arg, err == nil && !info.IsDir()
}

// Argument writes a folder so that no built-in problem can claim its name.
func Argument(dir string) string {
	if strings.ContainsAny(dir, `./\`) {
		return dir
	}
	return "./" + dir
}

// In returns the settings of a folder's file, for its reader to fill.
func In(dir string) *Folder {
	f := Empty()
	f.Path = filepath.Join(dir, FileName)
	f.words = []string{Argument(dir)}
	return f
}

// Empty returns the settings of no file, for flags to fill.
func Empty() *Folder {
	return &Folder{fromFlags: map[string]bool{}, built: map[string]run.Solver{}, words: []string{}}
}

// ErrorAt returns an error that quotes a line of the file.
func (f *Folder) ErrorAt(line int, format string, args ...any) error {
	if line < 1 || line > len(f.Lines) {
		return fmt.Errorf("%s: %s", cmp.Or(f.Path, "the flags"), fmt.Sprintf(format, args...))
	}
	return fmt.Errorf("%s: %w", f.Path, text.Line{Number: line, Text: strings.TrimSpace(f.Lines[line-1])}.Errorf(format, args...))
}

// LineOf returns the first line that sets a key or opens its table, or 0. TOML's decoder keeps no places.
func (f *Folder) LineOf(key string) int {
	sets := regexp.MustCompile(`^\s*\[?\s*(programs\s*\.\s*)?["']?` + regexp.QuoteMeta(key) + `["']?\s*[]=.]`)
	return slices.IndexFunc(f.Lines, sets.MatchString) + 1
}

// ErrorIn is [Folder.ErrorAt] for the line of a key.
func (f *Folder) ErrorIn(key, format string, args ...any) error {
	return f.ErrorAt(f.LineOf(key), format, args...)
}
