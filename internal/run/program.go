package run

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run/answer"
)

// The placeholders of a command.
const (
	inputPath   = "{}"
	repeatCount = "{n}"
)

// Wiring says how a program takes its input and gives its answer. Each field is a flag.
type Wiring struct {
	// InputName and OutputName are files, from a scratch working folder that starts as a copy of Copy.
	InputName, OutputName, Copy string
	Answer                      string
}

func (w Wiring) flags() (words []string) {
	for _, flag := range [][2]string{{"--copy", w.Copy}, {"--input-name", w.InputName}, {"--output-name", w.OutputName}, {"--answer", w.Answer}} {
		if flag[1] != "" {
			words = append(words, flag[:]...)
		}
	}
	return words
}

// A program is a solver of one problem, in any language.
type program struct {
	Name, Command string
	Wiring
	of *problem.Problem
	// dir is the absolute path of the folder whose settings hold the program, or "" for one from the command line.
	dir  string
	args []string
	// folder is nil for a program that runs in the user's working folder.
	folder *folder
	// picker is nil while the whole output is the answer.
	picker answer.Picker
}

// ParseProgram reads NAME=COMMAND, and fails if the command could not start.
func ParseProgram(spec string, of *problem.Problem, w Wiring) (Solver, error) {
	name, command, found := strings.Cut(spec, "=")
	name = strings.TrimSpace(name)
	if !found || name == "" {
		return Solver{}, errors.New("want NAME=COMMAND, such as 'mine=python3 day12.py'")
	}
	return Program(name, command, "", of, w)
}

// Program returns a solver whose command runs in a folder, and fails if it could not start.
func Program(name, command, dir string, of *problem.Problem, w Wiring) (Solver, error) {
	p, err := newProgram(name, command, dir, of, w)
	return Solver{Name: name, Isolated: true, Parses: true, JudgeOnly: true, StartUp: time.Second, TimingCap: limit.TimedProgram, Caller: p}, err
}

func newProgram(name, command, dir string, of *problem.Problem, w Wiring) (p *program, err error) {
	p = &program{Name: name, Command: command, Wiring: w, of: of, dir: dir}
	p.args, err = splitWords(command, runtime.GOOS != "windows")
	if err != nil {
		return nil, err
	}

	p.picker, err = answer.Parse(p.answerMode())
	if err != nil {
		return nil, fmt.Errorf("--answer: %w", err)
	}

	p.args[0], err = p.findExecutable(p.args[0])
	if err != nil {
		return nil, fmt.Errorf("cannot start: %w", err)
	}
	if w.InputName+w.OutputName+w.Copy == "" {
		return p, nil
	}

	// The working folder will be another, but relative paths mean the caller's.
	for i, arg := range p.args {
		isOurs := filepath.Clean(arg) == filepath.Clean(w.InputName) || filepath.Clean(arg) == filepath.Clean(w.OutputName)
		if _, err := os.Stat(p.path(arg)); err == nil && (!isOurs || arg == ".") && !p.isSubcommand(i, arg) {
			p.args[i], err = filepath.Abs(p.path(arg))
			if err != nil {
				return nil, err
			}
		}
	}
	p.folder, err = planFolder(w, p.path(cmp.Or(w.Copy, ".")))
	return p, err
}

// path returns a path of the command as this process must write it.
func (p *program) path(name string) string {
	if p.dir == "" || name == "" || filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(p.dir, name)
}

// answerMode is auto by default where no judge has fixed the form of the output.
func (p *program) answerMode() string {
	if p.of.Unjudged {
		return cmp.Or(p.Answer, answer.Auto)
	}
	return cmp.Or(p.Answer, answer.Exact)
}

// findExecutable is [exec.LookPath] with errors that name the remedy. It also looks in the
// folder that is to be copied.
func (p *program) findExecutable(name string) (string, error) {
	path, copied := name, p.path(p.Copy)
	if name != filepath.Base(name) {
		path = p.path(name)
	}

	path, err := exec.LookPath(path)
	if err == nil {
		return path, nil
	}

	if dir, _ := filepath.Abs(copied); copied != "" && name != filepath.Base(name) {
		if path, err := exec.LookPath(filepath.Join(dir, name)); err == nil {
			return path, nil
		}
	}
	if info, statErr := os.Stat(p.path(name)); statErr != nil || info.IsDir() {
		return "", err
	}

	if _, hereErr := exec.LookPath(p.path("./" + name)); hereErr == nil {
		return "", fmt.Errorf("%s is not on the PATH; for the one in this folder write ./%[1]s", name)
	}
	return "", fmt.Errorf("%s is not executable; put its interpreter before it, or compile it", name)
}

// isSubcommand reports whether a word such as "run" only happens to name a folder.
func (p *program) isSubcommand(position int, arg string) bool {
	info, err := os.Stat(p.path(arg))
	return position == 1 && err == nil && info.IsDir() && !strings.ContainsAny(arg, `./\`)
}

func (p *program) Open() Runner { return &executor{program: p} }

func (p *program) Timer(int) Timer {
	return &programTimer{executor: executor{program: p}}
}

func (p *program) Flags() []string {
	if p.dir != "" {
		return []string{"--solver", p.Name}
	}
	return append([]string{"--exec", p.Name + "=" + p.Command}, p.flags()...)
}

func (p *program) AnswerIn(output, want string) string {
	if p.picker == nil {
		return output
	}
	return p.picker.Pick(output, want)
}

// has reports whether the command holds a placeholder. After a dollar it is a shell's variable.
func (p *program) has(placeholder string) bool {
	return strings.Count(p.Command, placeholder) > strings.Count(p.Command, "$"+placeholder)
}

// neverStarted reports whether a shell or an interpreter says that it cannot find
// what it was told to run.
func (p *program) neverStarted(exitCode int, stderr string) bool {
	const cannotExecute, noSuchCommand = 126, 127
	if exitCode == cannotExecute && strings.Contains(stderr, "denied") || noEntryPoint.MatchString(stderr) {
		return true
	}
	return notFound.MatchString(stderr) && (exitCode == noSuchCommand || slices.ContainsFunc(p.args[1:], func(arg string) bool {
		_, err := os.Stat(p.path(arg))
		return errors.Is(err, os.ErrNotExist) && arg != p.InputName && scriptName.MatchString(arg) && strings.Contains(stderr, filepath.Base(arg))
	}))
}

var (
	scriptName = regexp.MustCompile(`^[\w./\\:~][\w./\\: -]*\.[A-Za-z]\w*$`)
	// noEntryPoint matches the launchers of Java and of python -m.
	noEntryPoint = regexp.MustCompile(`(?m)^Error: Could not find or load main class |^\S*python[\w.]*: No module named `)
	notFound     = regexp.MustCompile(`(?i)no such file|cannot (find|open)|can't open|not (found|exist)|unable to access`)
)
