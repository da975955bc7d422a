// Package tomlfile reads solvebench.toml. It stands apart from settings so that the library links no parser.
package tomlfile

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/pelletier/go-toml/v2"

	"github.com/solvebench/solvebench/internal/describe"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/settings"
)

// A file is a folder's settings while they are read.
type file struct{ *settings.Folder }

// Load reads the settings of a folder.
func Load(dir string) (*settings.Folder, error) {
	f := file{settings.In(dir)}
	data, err := text.ReadFile(f.Path)
	if err == nil {
		f.Dir, err = filepath.Abs(dir)
	}
	if err != nil {
		return nil, err
	}

	source := text.Plain(data)
	f.Lines = strings.Split(source, "\n")
	if err := toml.NewDecoder(strings.NewReader(source)).DisallowUnknownFields().Decode(&f.Keys); err != nil {
		return nil, f.explain(err)
	}
	return f.Folder, cmp.Or(f.readPrograms(), f.readValues(), f.readDescription())
}

func (f file) explain(err error) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		path := unknown.Errors[0].Key()
		known := examples
		key := path[0]
		if key == "programs" && len(path) > 2 {
			key, known = path[2], programExamples
			if examples[key] != "" {
				return f.ErrorAt(line, "%s is not a key of a program; move it above the first [programs.NAME]", key)
			}
		} else if programExamples[key] != "" {
			return f.ErrorAt(line, "%s is a key of a program; put it under [programs.NAME]", key)
		}
		return f.ErrorAt(line, "%v", text.UnknownName("key", key, slices.Sorted(maps.Keys(known))))
	}

	malformed, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return f.ErrorAt(0, "%v", err)
	}

	line, _ := malformed.Position()
	cause := strings.TrimPrefix(err.Error(), "toml: ")
	if line >= 1 && line <= len(f.Lines) {
		key, _, _ := strings.Cut(f.Lines[line-1], "=")
		key = strings.TrimSpace(key)
		if strings.HasPrefix(cause, "cannot decode") {
			cause = "this is the wrong kind of value"
		} else if strings.ContainsAny(f.Lines[line-1], "\u00a0“”") {
			cause = "it has a non-breaking space or a curly quote; type plain ones"
		}

		if example := cmp.Or(programExamples[key], examples[key]); strings.Contains(cause, "escape") {
			cause += "; put text that has a backslash in single quotes"
		} else if example != "" {
			cause += fmt.Sprintf("; write it as in %s = %s", key, example)
		}
	}
	return f.ErrorAt(line, "%s", cause)
}

func (f file) readPrograms() error {
	for name, p := range f.Keys.Programs {
		p.Name, p.Dir = name, f.Dir
		f.Programs = append(f.Programs, p)
	}

	slices.SortFunc(f.Programs, func(a, b settings.Program) int {
		return cmp.Or(f.LineOf(a.Name)-f.LineOf(b.Name), strings.Compare(a.Name, b.Name))
	})

	for _, p := range f.Programs {
		switch {
		case strings.TrimSpace(p.Name) == "" || strings.Contains(p.Name, ","):
			return f.ErrorIn(p.Name, "a program needs a name with no comma, as in [programs.mine]")
		case strings.TrimSpace(p.Run) == "":
			return f.ErrorIn(p.Name, "the program %s has no command; add one, as in run = %s", p.Name, programExamples["run"])
		case p.Problem != "" && f.Keys.Problem == "":
			return f.ErrorIn(p.Name, "a program's problem names a part of a built-in one; set problem above the first [programs.NAME]")
		}
	}

	if name := f.Keys.Reference; name != "" && f.Program(name) == nil {
		if info, err := os.Stat(filepath.Join(f.Dir, name)); err == nil && !info.IsDir() && run.IsSourceName(name) {
			f.SetReference(name, f.Dir)
			return nil
		} else if run.IsSourceName(name) && !strings.Contains(name, " ") {
			return f.ErrorIn("reference", "there is no file %s", name)
		}

		if len(f.Programs) == 0 || strings.ContainsAny(name, " /") {
			return f.ErrorIn("reference",
				"the reference is the name of a program, or a source file; write reference = \"brute\", and its command under [programs.brute]")
		}
		return f.ErrorIn("reference", "%v", text.UnknownName("program", name, f.ProgramNames()))
	}
	return nil
}

func (f file) readValues() (err error) {
	k := &f.Keys
	if k.Timeout != "" {
		f.Caps.Time, err = ParseTime(k.Timeout)
		if err != nil {
			return f.ErrorIn("timeout", "%v", err)
		}
	}

	if k.Memory != "" {
		f.Caps.Memory, err = ParseMemory(k.Memory)
		if err != nil {
			return f.ErrorIn("memory", "%v", err)
		}
	}

	listed, isList := k.Tests.([]any)
	if !isList && k.Tests != nil {
		listed = append(listed, k.Tests)
	}

	for _, entry := range listed {
		path, isText := entry.(string)
		if !isText {
			return f.ErrorIn("tests", "write the folders in quotes, as in tests = %s", examples["tests"])
		} else if !filepath.IsAbs(path) {
			path = filepath.Join(filepath.Dir(f.Path), path)
		}
		f.Tests = append(f.Tests, path)
	}

	switch {
	case !(k.Tolerance >= 0 && k.Tolerance < 1e9):
		return f.ErrorIn("tolerance", "want a small positive number, such as 1e-6")
	case k.Tolerance > 0 && k.Checker != "":
		return f.ErrorIn("tolerance", "a checker decides alone; remove the tolerance or the checker")
	case k.IgnoreCase && k.Checker != "":
		return f.ErrorIn("ignore-case", "a checker decides alone; remove ignore-case or the checker")
	case k.StrictSpace && k.Checker != "":
		return f.ErrorIn("strict-space", "a checker decides alone; remove strict-space or the checker")
	case k.CheckerStyle != "" && !slices.Contains(settings.CheckerStyles, k.CheckerStyle):
		return f.ErrorIn("checker-style", "%v", text.UnknownName("style", k.CheckerStyle, settings.CheckerStyles))
	case k.Problem != "" && k.Input+k.Generator+k.Validator+k.Repair+k.Reference != "":
		return f.ErrorIn("problem",
			"a built-in problem has its own inputs and references; remove it, or input, generator, validator, repair and reference")
	case k.Repair != "" && k.Input == "":
		return f.ErrorIn("repair", "it fixes what a description draws; add an input")
	}
	return nil
}

func (f file) readDescription() (err error) {
	if f.Keys.Input == "" {
		return nil
	}

	f.Description, err = describe.Parse(f.Keys.Input)
	mistake, ok := errors.AsType[*describe.Error](err)
	if !ok {
		return err
	}

	line := f.LineOf("input")
	if line > 0 && strings.Contains(f.Keys.Input, "\n") {
		// TOML drops a newline right after the opening quotes.
		if opening := strings.TrimSpace(f.Lines[line-1]); strings.HasSuffix(opening, `"""`) && strings.Count(opening, `"""`) == 1 || strings.HasSuffix(opening, "'''") && strings.Count(opening, "'''") == 1 {
			line++
		}
		if at := line + mistake.Line - 1; at <= len(f.Lines) && strings.Contains(f.Lines[at-1], mistake.Source) {
			line = at
		}
	}
	return f.ErrorAt(line, "%v", mistake.Cause)
}

// examples shows a value for each key, those of a program apart.
var (
	examples = map[string]string{
		"problem": `"maze"`, "input": `"n:1..100"`, "generator": `"python3 gen.py {seed}"`, "validator": `"./validate"`, "repair": `"repair.py"`,
		"reference": `"brute"`, "checker": `"./checker"`, "checker-style": `"kattis"`,
		"tolerance": "1e-6", "ignore-case": "true", "strict-space": "true", "tests": `["tests"]`,
		"timeout": `"2s"`, "memory": `"256MiB"`, "build": `"make"`, "programs": `{ mine = { run = "./mine" } }`,
	}
	programExamples = map[string]string{
		"run": `"./mine"`, "build": `"g++ -O2 -o mine mine.cpp"`, "answer": `"auto"`, "input-name": `"input.txt"`,
		"output-name": `"output.txt"`, "copy": `"."`, "problem": `"caves1"`,
	}
)

// At returns the same settings for a copy of the folder.
func At(f *settings.Folder, dir string) (*settings.Folder, error) {
	moved, err := Load(f.Dir)
	if err != nil {
		return nil, err
	}
	moved.Dir = dir
	for i := range moved.Programs {
		moved.Programs[i].Dir = dir
	}
	return moved, nil
}

// ParseTime reads a length of time as a user writes it.
func ParseTime(value string) (time.Duration, error) {
	parsed, err := time.ParseDuration(value)
	if err != nil || parsed <= 0 {
		return 0, errors.New("want a positive duration such as 500ms, 5s or 2m")
	}
	return parsed, nil
}

// ParseMemory reads a cap on memory as a user writes it.
func ParseMemory(value string) (uint64, error) {
	// A worker needs about this much before it runs any solver.
	const least = 16 << 20
	parsed, err := humanize.ParseBytes(value)
	if err != nil || parsed < least || parsed > 1<<50 {
		return 0, errors.New("want a size of at least 16MiB, such as 256MiB or 2GiB")
	}
	return parsed, nil
}
