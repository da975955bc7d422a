package run

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run/answer"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/status"
)

var (
	missingFile   = text.Regexp(`(?i)no such file|FileNotFound|NoSuchFile|ENOENT|file not found|does not exist|(can't|cannot|could not|couldn't|unable to|failed to) (open|read|find)`)
	missingModule = text.Regexp(`ModuleNotFoundError|ImportError|Cannot find (module|package)|Can't locate .* in @INC|cannot load such file|NoClassDefFoundError|error while loading shared libraries|command not found|: not found`)
	notCompiled   = text.Regexp(`SyntaxError|IndentationError|TabError|UnsupportedClassVersionError|compilation failed|could not compile|(?m)^# command-line-arguments`)
	usage         = text.Regexp(`(?im)^\s*usage\b|arguments are required`)
)

// missesFile leaves out JavaScript's words for an undefined value.
func missesFile(said string) bool {
	return missingFile().MatchString(strings.ReplaceAll(said, "Cannot read propert", ""))
}

const fileRemedy = "If it reads a file, put {} in the command for the input's path, or name the file with --input-name; add --copy FOLDER if it is beside the program."

// diagnose looks for the reason why a program fails the first probe, or ignores them all. It
// first tries other ways to run it. With no cause, the program itself is at fault.
func (p *program) diagnose(ctx context.Context, cases []problem.Case, caps proc.Caps, tried []probe, ignores bool) (cause, remedy string) {
	const patience = 30 * time.Second
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	first := tried[0]
	said := tried[0].Answer + "\n" + tried[0].Stderr
	isDead := ignores || !slices.ContainsFunc(tried, probe.printed)

	if outlet := p.otherOutlet(tried); outlet.cause != "" {
		return outlet.cause, p.remedy(outlet)
	}

	for _, change := range p.changes(first, isDead) {
		cure, result := p.try(ctx, change, cases, caps, first)

		// A program that has found its file may yet trip on the file's last newline.
		if result == stillCrashes && change.form == "" && p.of.Form == "" && slices.Contains(p.of.Forms, problem.Pasted) && change.Wiring != p.Wiring {
			change.form = problem.Pasted
			cure, result = p.try(ctx, change, cases, caps, first)
		}
		if result == cures {
			return cure.cause, p.remedy(cure)
		}
	}

	isMute := first.Status == status.OK && !first.printed()
	switch {
	case !isDead:
	case missingModule().MatchString(said):
		return "something that it needs is not installed", "Install that; if it is a file of yours, add --copy FOLDER."
	case notCompiled().MatchString(said):
		return "it does not compile or load", "Check the version of its compiler or interpreter."
	case usage().MatchString(said):
		return "it wants other arguments", "Add them to the command, with {} for the input's path."
	case missesFile(said):
		return "it misses a file", fileRemedy
	case isMute && p.OutputName != "":
		return "it writes nothing to " + p.OutputName, "Check the name in --output-name."
	case isMute && (!first.Read || p.namesAnOutput()):
		return "it prints nothing", "If it writes a file, name that with --output-name. " + fileRemedy
	case ignores && p.mayOpenFiles():
		return "it prints the same for every input", "It never reads its input. " + fileRemedy
	}
	return "", ""
}

// otherOutlet finds the answers on stderr, or in a file that the program left.
func (p *program) otherOutlet(tried []probe) change {
	tried = xslices.Head(tried, 2)
	allIn := func(outlet func(probe) string) bool {
		return !slices.ContainsFunc(tried, func(pr probe) bool { return pr.Status != status.OK || !answer.Holds(outlet(pr), pr.Want.Text) })
	}

	for _, name := range slices.Sorted(maps.Keys(tried[0].Files)) {
		if name != filepath.Clean(p.OutputName) && allIn(func(pr probe) string { return pr.Files[name] }) {
			return change{cause: "it writes its answer to " + name, Wiring: Wiring{OutputName: name}}
		}
	}

	// A debug line there does not excuse a wrong number on stdout.
	if !strings.ContainsAny(tried[0].Answer, "0123456789") && p.OutputName == "" && allIn(func(pr probe) string { return pr.Stderr }) {
		return change{cause: "it prints its answer on stderr", Wiring: Wiring{Answer: answer.Stderr}}
	}
	return change{}
}

// A change is another way to run a program.
type change struct {
	cause, command, form string
	Wiring
}

// changes lists the ways that are worth trying, the likeliest first.
func (p *program) changes(first probe, isDead bool) (changes []change) {
	if isDead && !p.has(inputPath) && first.Status != status.Timeout {
		changes = append(changes, change{"it takes the input's path as an argument", p.splittable() + " " + inputPath, "", p.Wiring})
	}

	home := p.home()
	for _, name := range p.namedFiles(first, isDead) {
		w := p.Wiring
		w.InputName = name
		if !filepath.IsAbs(name) && w != p.Wiring {
			changes = append(changes, change{"it reads " + name, p.Command, "", w})
		}
		if dir, _ := filepath.Abs(p.path(home)); filepath.IsAbs(name) {
			w.InputName, _ = filepath.Rel(dir, name)
		}

		// An absolute path may be written in the program, and then no copy helps.
		w.Copy = home
		if home != "" && p.Copy == "" {
			changes = append(changes, change{"it reads " + w.InputName + " beside itself", p.Command, "", w})
		}
	}

	for _, form := range p.of.Forms {
		if p.of.Form == "" && first.Status != status.Memory {
			changes = append(changes, change{"it expects the input in the form " + form, p.Command, form, p.Wiring})
		}
	}
	return changes
}

// An effect is what a change does to a program.
type effect int

const (
	noEffect effect = iota
	// stillCrashes is a crash with no file missing.
	stillCrashes
	cures
)

// try runs the program with a change, and returns the part of that which is new.
func (p *program) try(ctx context.Context, c change, cases []problem.Case, caps proc.Caps, before probe) (change, effect) {
	changed, err := newProgram(ctx, Setup{Name: p.Name, Command: c.command, Dir: p.Dir, Wiring: c.Wiring}, p.of)
	if err != nil {
		return c, noEffect
	}
	if c.form != "" {
		cases = inForm(p.of.InForm(c.form), cases)
	}

	tried, err := changed.probe(ctx, cases, caps, func(pr probe) bool { return pr.Status != status.OK })
	if err != nil || len(tried) < len(cases) || ignoresInput(tried) && tried[0].printed() {
		if err == nil && tried[0].Status == status.Crash && !missesFile(tried[0].Stderr) {
			return c, stillCrashes
		}
		return c, noEffect
	}

	added := p.newIn(c)
	switch outlet := changed.otherOutlet(tried); {
	case outlet.cause != "" && before.Read && c.form == "":
		return outlet, cures // it had its input, but only a folder of its own shows what it writes
	case outlet.cause != "":
		added.OutputName = outlet.OutputName
		added.Answer = outlet.Answer
		return added, cures
	}

	// A dead program that now answers is cured, though it may have a bug besides. A form
	// must bring right tokens, and more of them than before.
	needsAll := len(p.of.Parts) == 0 || before.holdsAToken()
	for _, pr := range tried {
		isRight := pr.holdsAnswer() || !needsAll && pr.holdsAToken()
		if c.form == "" && !pr.printed() || c.form != "" && !isRight {
			return c, noEffect
		}
	}
	return added, cures
}

// newIn returns what a change has that the program has not.
func (p *program) newIn(c change) change {
	added := change{cause: c.cause, form: c.form}
	if c.InputName != p.InputName || c.Copy != p.Copy {
		added.InputName = c.InputName
	}
	if c.Copy != p.Copy {
		added.Copy = c.Copy
	}
	if c.command != p.Command {
		added.command = c.command
	}
	return added
}

func inForm(formed *problem.Problem, cases []problem.Case) []problem.Case {
	cases = slices.Clone(cases)
	for i, c := range cases {
		if instance, err := formed.Read(c.Text); err == nil {
			cases[i].Text = instance.Text()
		}
	}
	return cases
}

// ownFiles returns the files that the command names, but for an interpreter on the PATH.
func (p *program) ownFiles() (paths []string) {
	words, _ := p.words()
	for _, word := range words {
		if info, err := os.Stat(p.path(word)); err == nil && info.Mode().IsRegular() {
			paths = append(paths, word)
		}
	}
	return paths
}

// home returns the folder of the script or binary, if the command names one.
func (p *program) home() string {
	if paths := p.ownFiles(); len(paths) > 0 {
		return filepath.Dir(paths[len(paths)-1])
	}
	return ""
}

var (
	pathInMessage = text.Regexp(`'[^']+'|"[^"]+"|[\w./\\-]*(\w\.[a-z]{2,5}|input\w*)\b`)
	pathInProgram = text.Regexp("[\"'`\x00]((?:\\.\\./|\\./)*(?:[\\w-]+/)*(?:[\\w.-]+\\.(?:txt|in|dat|data|input|inp)|input\\w*))[\"'`\x00]")
)

var outputInProgram = text.Regexp(`\b(out(put)?\w*\.txt|\w+\.(out|ans))\b`)

var opensFiles = text.Regexp(`(?i)open|file|fstream|path|arg[sv]\W+1|\b(cat|fs|os|io|exec|import|require)\b|#include *"`)

// mayOpenFiles is false only if its code shows that it has no other way to get an input.
func (p *program) mayOpenFiles() bool {
	sources := slices.DeleteFunc(p.Sources(), func(path string) bool { return !IsSourceName(path) })
	return len(sources) == 0 || slices.ContainsFunc(sources, func(path string) bool {
		code, err := text.ReadFile(path)
		return err != nil || opensFiles().Match(code)
	})
}

// namesAnOutput reports whether the name of a file for answers is written in the program.
func (p *program) namesAnOutput() bool {
	return slices.ContainsFunc(p.ownFiles(), func(path string) bool {
		source, _ := text.ReadFile(p.path(path))
		return outputInProgram().Match(source)
	})
}

// namedFiles returns the paths that a dead program may take its input from: those that it
// complains of, then those written in it.
func (p *program) namedFiles(first probe, isDead bool) (names []string) {
	const most = 9
	if !isDead {
		return nil
	}

	add := func(name string) {
		if name != "" && !slices.Contains(names, name) && len(names) < most {
			names = append(names, name)
		}
	}

	add(p.InputName)
	if missesFile(first.Answer + first.Stderr) {
		for line := range strings.Lines(opening([]byte(first.Answer)) + "\n" + first.Stderr) {
			for _, match := range pathInMessage().FindAllString(line, most) {
				if missesFile(line) || strings.Contains(line, "path: ") {
					add(strings.Trim(match, `'"`))
				}
			}
		}
	}

	for _, path := range slices.Backward(p.ownFiles()) {
		source, _ := text.ReadFile(p.path(path))
		for _, match := range pathInProgram().FindAllSubmatch(source, most) {
			add(string(match[1]))
		}
	}

	if first.Status != status.Timeout {
		add("input.txt")
		add(p.of.Name + ".in")
		// A helper may make the name from the script's own.
		for _, path := range p.ownFiles() {
			stem := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
			add(stem + ".txt")
			add(stem + ".in")
			add(stem + ".input")
		}
	}
	return names
}
