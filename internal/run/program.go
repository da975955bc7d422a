package run

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/solvebench/solvebench/internal/kit/text"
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
	Setup
	of *problem.Problem
	// args has so many launching words in the place of a source file.
	args      []string
	launching int
	source    source
	// sanitized is the same program in that build; if there should be one, unsanitized says why not.
	sanitized   *program
	unsanitized string
	forks       *forks
	// folder is nil for a program that runs in the user's working folder.
	folder *folder
	// picker is nil while the whole output is the answer.
	picker answer.Picker
}

// A Setup is a program as the user gave it.
type Setup struct {
	Name, Command string
	Wiring
	// Dir is the absolute path of the folder whose settings hold it, or "" for one from the command line.
	Dir string
	// Build is the command that made it, if any, and Sanitize asks for a sanitized build of a C or C++ source.
	Build    string
	Sanitize bool
}

// Program returns a solver, and fails if it could not be built or could not start.
func Program(ctx context.Context, c Setup, of *problem.Problem) (Solver, error) {
	p, err := newProgram(ctx, c, of)
	if err != nil {
		return Solver{}, err
	}
	return Solver{
		Name: c.Name, Isolated: true, Parses: true, JudgeOnly: true, StartUp: time.Second, TimingCap: limit.TimedProgram,
		Sanitized: p.sanitized != nil, Unsanitized: p.unsanitized, Caller: p,
	}, nil
}

func newProgram(ctx context.Context, c Setup, of *problem.Problem) (p *program, err error) {
	p = &program{Setup: c, of: of}
	p.args, err = p.words()
	if err != nil {
		return nil, err
	}

	p.picker, err = answer.Parse(p.answerMode())
	if err != nil {
		return nil, fmt.Errorf("--answer: %w", err)
	}

	sanitized, err := p.launch(ctx)
	if err == nil && c.InputName+c.OutputName+c.Copy != "" {
		err = p.moveToScratch()
	}
	if err != nil {
		return nil, err
	}

	p.forks = forksOf(p)
	if sanitized != nil {
		p.sanitized = new(*p)
		p.sanitized.args = append(sanitized, p.args[p.launching:]...)
		p.sanitized.sanitized = nil
	}
	return p, nil
}

// words splits the command, unless all of it is the path of a source file.
func (p *program) words() ([]string, error) {
	if _, isSource := sourceAt(p.path(p.Command)); isSource {
		return []string{p.Command}, nil
	}
	return splitWords(p.Command, runtime.GOOS != "windows")
}

// launch finds what runs the first word. It returns the words of a sanitized build, if it made one.
func (p *program) launch(ctx context.Context) (sanitized []string, err error) {
	var isSource bool
	p.source, isSource = sourceAt(p.path(p.args[0]))
	if !isSource {
		p.args[0], err = p.findExecutable(p.args[0])
		if err != nil {
			return nil, fmt.Errorf("cannot start: %w", err)
		}
		return nil, nil
	}

	var both sync.WaitGroup
	if dialect, ok := dialects[filepath.Ext(p.source.path)]; ok && p.Sanitize {
		both.Go(func() {
			words, err := dialect.sanitized(ctx, p.source)
			if err != nil {
				p.unsanitized = err.Error()[strings.LastIndexByte(err.Error(), '\n')+1:]
				return
			}
			sanitized = words
		})
	}

	words, err := languages[filepath.Ext(p.source.path)](ctx, p.source)
	if err == nil {
		words[0], err = p.source.findTool(words[0])
		p.args = append(words, p.args[1:]...)
		p.launching = len(words)
	}
	both.Wait()
	return sanitized, err
}

// moveToScratch plans another working folder, in which relative paths still mean the caller's.
func (p *program) moveToScratch() (err error) {
	for i, arg := range p.args {
		isOurs := filepath.Clean(arg) == filepath.Clean(p.InputName) || filepath.Clean(arg) == filepath.Clean(p.OutputName)
		if _, err := os.Stat(p.path(arg)); err == nil && i >= p.launching && (!isOurs || arg == ".") && !p.isSubcommand(i, arg) {
			p.args[i], err = filepath.Abs(p.path(arg))
			if err != nil {
				return err
			}
		}
	}

	p.folder, err = planFolder(p.Wiring, p.path(cmp.Or(p.Copy, ".")))
	return err
}

// path returns a path of the command as this process must write it.
func (p *program) path(name string) string {
	if p.Dir == "" || name == "" || filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(p.Dir, name)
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
	if info, statErr := os.Stat(p.path(name)); statErr != nil && IsSourceName(name) {
		return "", fmt.Errorf("there is no file %s", name)
	} else if statErr != nil || info.IsDir() {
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
	if p.Dir != "" {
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
	if exitCode == cannotExecute && strings.Contains(stderr, "denied") || noEntryPoint().MatchString(stderr) {
		return true
	}
	return notFound().MatchString(stderr) && (exitCode == noSuchCommand || slices.ContainsFunc(p.args[1:], func(arg string) bool {
		_, err := os.Stat(p.path(arg))
		return errors.Is(err, os.ErrNotExist) && arg != p.InputName &&
			scriptName().MatchString(arg) && strings.Contains(stderr, filepath.Base(arg))
	}))
}

var (
	scriptName = text.Regexp(`^[\w./\\:~][\w./\\: -]*\.[A-Za-z]\w*$`)
	// noEntryPoint matches the launchers of Java and of python -m.
	noEntryPoint = text.Regexp(`(?m)^Error: Could not find or load main class |^\S*python[\w.]*: No module named `)
	notFound     = text.Regexp(`(?i)no such file|cannot (find|open)|can't open|not (found|exist)|unable to access`)
)

// Sources also looks for the source of a binary: in the command that builds it, and beside it.
func (p *program) Sources() (paths []string) {
	names := append(p.ownFiles(), strings.Fields(p.Build)...)
	for _, name := range p.ownFiles() {
		for _, extension := range slices.Sorted(maps.Keys(languages)) {
			names = append(names, strings.TrimSuffix(name, ".exe")+extension)
		}
	}

	for _, name := range names {
		if _, err := os.Stat(p.path(name)); err == nil && (filepath.Ext(name) != "" || interpreterOf(p.path(name)) != "") {
			paths = append(paths, p.path(name))
		}
	}
	return paths
}

func (*program) Counters() string { return "" }
