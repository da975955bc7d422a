// Package settings reads solvebench.toml, and turns it into a problem and its programs. The
// flags that stand in for the file come here too, so the harness meets one kind of problem.
package settings

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/solvebench/solvebench/internal/describe"
	"github.com/solvebench/solvebench/internal/kit/suggest"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
)

// FileName is the name of the settings in their folder.
const FileName = "solvebench.toml"

// keys holds the file as it is written.
type keys struct {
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

// examples shows a value for each key, those of a program apart.
var (
	examples = map[string]string{
		"problem": `"maze"`, "input": `"n:1..100"`, "generator": `"python3 gen.py {seed}"`, "validator": `"./validate"`, "repair": `"repair.py"`,
		"reference": `"brute"`, "checker": `"./checker"`, "checker-style": `"kattis"`, "tolerance": "1e-6", "ignore-case": "true", "strict-space": "true", "tests": `["tests"]`,
		"timeout": `"2s"`, "memory": `"256MiB"`, "build": `"make"`, "programs": `{ mine = { run = "./mine" } }`,
	}
	programExamples = map[string]string{
		"run": `"./mine"`, "build": `"g++ -O2 -o mine mine.cpp"`, "answer": `"auto"`, "input-name": `"input.txt"`,
		"output-name": `"output.txt"`, "copy": `"."`, "problem": `"caves1"`,
	}
)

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
	// dir is where its commands run; "" is the working folder.
	dir string
}

// A Folder is a problem's settings.
type Folder struct {
	// Dir is absolute, and is "" if there are only flags.
	Dir      string
	Caps     proc.Caps
	Programs []Program
	// Sanitize asks for sanitized builds of the programs too.
	Sanitize bool

	keys        keys
	description *describe.Description
	tests       []string
	// helperDirs holds where each helper's command runs, and words is what names all this on a command line.
	helperDirs map[string]string
	words      []string
	path       string
	lines      []string
	built      map[string]run.Solver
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

// Load reads the settings of a folder.
func Load(dir string) (*Folder, error) {
	f := Empty()
	f.path, f.words = filepath.Join(dir, FileName), []string{Argument(dir)}
	data, err := text.ReadFile(f.path)
	if err == nil {
		f.Dir, err = filepath.Abs(dir)
	}
	if err != nil {
		return nil, err
	}

	source := text.Plain(data)
	f.lines = strings.Split(source, "\n")
	if err := toml.NewDecoder(strings.NewReader(source)).DisallowUnknownFields().Decode(&f.keys); err != nil {
		return nil, f.explain(err)
	}
	f.helperDirs = map[string]string{"generator": f.Dir, "validator": f.Dir, "repair": f.Dir, "checker": f.Dir}
	return f, cmp.Or(f.readPrograms(), f.readValues(), f.readDescription())
}

// Empty returns the settings of no file, for flags to fill.
func Empty() *Folder {
	return &Folder{helperDirs: map[string]string{}, built: map[string]run.Solver{}, words: []string{}}
}

func (f *Folder) errorAt(line int, format string, args ...any) error {
	if line < 1 || line > len(f.lines) {
		return fmt.Errorf("%s: %s", cmp.Or(f.path, "the flags"), fmt.Sprintf(format, args...))
	}
	return fmt.Errorf("%s: %w", f.path, text.Line{Number: line, Text: strings.TrimSpace(f.lines[line-1])}.Errorf(format, args...))
}

// lineOf returns the first line that sets a key or opens its table, or 0. TOML's decoder keeps no places.
func (f *Folder) lineOf(key string) int {
	sets := regexp.MustCompile(`^\s*\[?\s*(programs\s*\.\s*)?["']?` + regexp.QuoteMeta(key) + `["']?\s*[]=.]`)
	return slices.IndexFunc(f.lines, sets.MatchString) + 1
}

func (f *Folder) errorIn(key, format string, args ...any) error {
	return f.errorAt(f.lineOf(key), format, args...)
}

func (f *Folder) explain(err error) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		path, known := unknown.Errors[0].Key(), examples
		key := path[0]
		if key == "programs" && len(path) > 2 {
			key, known = path[2], programExamples
			if examples[key] != "" {
				return f.errorAt(line, "%s is not a key of a program; move it above the first [programs.NAME]", key)
			}
		} else if programExamples[key] != "" {
			return f.errorAt(line, "%s is a key of a program; put it under [programs.NAME]", key)
		}
		return f.errorAt(line, "%v", suggest.Unknown("key", key, slices.Sorted(maps.Keys(known))))
	}

	malformed, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return f.errorAt(0, "%v", err)
	}

	line, _ := malformed.Position()
	cause := strings.TrimPrefix(err.Error(), "toml: ")
	if line >= 1 && line <= len(f.lines) {
		key, _, _ := strings.Cut(f.lines[line-1], "=")
		key = strings.TrimSpace(key)
		if strings.HasPrefix(cause, "cannot decode") {
			cause = "this is the wrong kind of value"
		} else if strings.ContainsAny(f.lines[line-1], "\u00a0“”") {
			cause = "it has a non-breaking space or a curly quote; type plain ones"
		}

		if example := cmp.Or(programExamples[key], examples[key]); strings.Contains(cause, "escape") {
			cause += "; put text that has a backslash in single quotes"
		} else if example != "" {
			cause += fmt.Sprintf("; write it as in %s = %s", key, example)
		}
	}
	return f.errorAt(line, "%s", cause)
}

func (f *Folder) readPrograms() error {
	for name, p := range f.keys.Programs {
		p.Name, p.dir = name, f.Dir
		f.Programs = append(f.Programs, p)
	}

	slices.SortFunc(f.Programs, func(a, b Program) int {
		return cmp.Or(f.lineOf(a.Name)-f.lineOf(b.Name), strings.Compare(a.Name, b.Name))
	})

	for _, p := range f.Programs {
		switch {
		case strings.TrimSpace(p.Name) == "" || strings.Contains(p.Name, ","):
			return f.errorIn(p.Name, "a program needs a name with no comma, as in [programs.mine]")
		case strings.TrimSpace(p.Run) == "":
			return f.errorIn(p.Name, "the program %s has no command; add one, as in run = %s", p.Name, programExamples["run"])
		case p.Problem != "" && f.keys.Problem == "":
			return f.errorIn(p.Name, "a program's problem names a part of a built-in one; set problem above the first [programs.NAME]")
		}
	}

	if name := f.keys.Reference; name != "" && f.program(name) == nil {
		if info, err := os.Stat(filepath.Join(f.Dir, name)); err == nil && !info.IsDir() && run.IsSourceName(name) {
			f.setReference(name, f.Dir)
			return nil
		} else if run.IsSourceName(name) && !strings.Contains(name, " ") {
			return f.errorIn("reference", "there is no file %s", name)
		}

		if len(f.Programs) == 0 || strings.ContainsAny(name, " /") {
			return f.errorIn("reference", "the reference is the name of a program, or a source file; write reference = \"brute\", and its command under [programs.brute]")
		}
		return f.errorIn("reference", "%v", suggest.Unknown("program", name, f.names()))
	}
	return nil
}

func (f *Folder) readValues() (err error) {
	k := &f.keys
	if k.Timeout != "" {
		f.Caps.Time, err = proc.ParseTime(k.Timeout)
		if err != nil {
			return f.errorIn("timeout", "%v", err)
		}
	}

	if k.Memory != "" {
		f.Caps.Memory, err = proc.ParseMemory(k.Memory)
		if err != nil {
			return f.errorIn("memory", "%v", err)
		}
	}

	listed, isList := k.Tests.([]any)
	if !isList && k.Tests != nil {
		listed = append(listed, k.Tests)
	}

	for _, entry := range listed {
		path, isText := entry.(string)
		if !isText {
			return f.errorIn("tests", "write the folders in quotes, as in tests = %s", examples["tests"])
		} else if !filepath.IsAbs(path) {
			path = filepath.Join(filepath.Dir(f.path), path)
		}
		f.tests = append(f.tests, path)
	}

	switch {
	case !(k.Tolerance >= 0 && k.Tolerance < 1e9):
		return f.errorIn("tolerance", "want a small positive number, such as 1e-6")
	case k.Tolerance > 0 && k.Checker != "":
		return f.errorIn("tolerance", "a checker decides alone; remove the tolerance or the checker")
	case k.IgnoreCase && k.Checker != "":
		return f.errorIn("ignore-case", "a checker decides alone; remove ignore-case or the checker")
	case k.StrictSpace && k.Checker != "":
		return f.errorIn("strict-space", "a checker decides alone; remove strict-space or the checker")
	case k.CheckerStyle != "" && !slices.Contains(CheckerStyles, k.CheckerStyle):
		return f.errorIn("checker-style", "%v", suggest.Unknown("style", k.CheckerStyle, CheckerStyles))
	case k.Problem != "" && k.Input+k.Generator+k.Validator+k.Repair+k.Reference != "":
		return f.errorIn("problem", "a built-in problem has its own inputs and references; remove it, or input, generator, validator, repair and reference")
	case k.Repair != "" && k.Input == "":
		return f.errorIn("repair", "it mends what a description draws; add an input")
	}
	return nil
}

func (f *Folder) readDescription() (err error) {
	if f.keys.Input == "" {
		return nil
	}

	f.description, err = describe.Parse(f.keys.Input)
	mistake, ok := errors.AsType[*describe.Error](err)
	if !ok {
		return err
	}

	line := f.lineOf("input")
	if line > 0 && strings.Contains(f.keys.Input, "\n") {
		// TOML drops a newline right after the opening quotes.
		if opening := strings.TrimSpace(f.lines[line-1]); strings.HasSuffix(opening, `"""`) && strings.Count(opening, `"""`) == 1 || strings.HasSuffix(opening, "'''") && strings.Count(opening, "'''") == 1 {
			line++
		}
		if at := line + mistake.Line - 1; at <= len(f.lines) && strings.Contains(f.lines[at-1], mistake.Source) {
			line = at
		}
	}
	return f.errorAt(line, "%v", mistake.Cause)
}
