package job

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/settings"
)

// A subject is a problem, with the folder or the flags that it came from, if any.
type subject struct {
	*problem.Problem
	folder *settings.Folder
}

func (s subject) programs() []settings.Program {
	if s.folder == nil {
		return nil
	}
	return s.folder.ProgramsOf(s.Problem)
}

// folderNamed returns the folder that an argument names. A built-in problem has the first claim to a name.
func (l Local) folderNamed(arg string) (dir string, ok bool) {
	dir, ok = settings.Find(arg)
	return dir, ok && l.Load != nil && l.List.Find(arg) == nil
}

// NamesProblem reports whether an argument names a problem or its folder.
func (l Local) NamesProblem(arg string) bool {
	_, isFolder := l.folderNamed(arg)
	return isFolder || l.List.Find(arg) != nil
}

// UsesSettings reports whether a job takes any from a folder or from its flags.
func (l Local) UsesSettings(j Job) bool {
	return j.Own.Given() || slices.ContainsFunc(OrHere(j.Names), func(arg string) bool { return l.List.Find(arg) == nil })
}

// IsUnnamed reports whether nothing says which problem is meant.
func (j Job) IsUnnamed() bool { return len(OrHere(j.Names)) == 0 && !j.Own.Given() }

// OrHere names the working folder if there is no argument and it has settings.
func OrHere(args []string) []string {
	if _, ok := settings.Find("."); ok && len(args) == 0 {
		return []string{"."}
	}
	return args
}

// subjects returns the problems that the arguments name. With none, that is the one in the
// working folder, or the one that the flags make, or else all the built-in ones.
func (w *work) subjects(ctx context.Context, args []string) (all []subject, err error) {
	hasFlags := w.Own.Given()
	args = OrHere(args)
	if len(args) == 0 && hasFlags {
		return w.subjectsIn(ctx, settings.Empty())
	} else if len(args) == 0 {
		args = w.List.Wholes().Names()
	}

	for i, arg := range args {
		var folder *settings.Folder
		switch dir, isFolder := w.folderNamed(arg); {
		case slices.Contains(args[:i], arg):
			continue
		case isFolder:
			folder, err = w.Load(dir)
		case w.List.Find(arg) == nil:
			err = w.unknownProblem(arg)
		case hasFlags:
			folder = settings.Around(arg)
		default:
			all = append(all, subject{Problem: w.List.Find(arg).Cancelable(ctx)})
			continue
		}

		var more []subject
		if err == nil {
			more, err = w.subjectsIn(ctx, folder)
		}
		if err != nil {
			return nil, err
		}
		all = append(all, more...)
	}

	for i, s := range all {
		if slices.ContainsFunc(all[:i], func(other subject) bool { return other.Name == s.Name }) {
			return nil, fmt.Errorf("two of these problems are named %s; run them one at a time", s.Name)
		}
	}
	return all, nil
}

func (w *work) unknownProblem(arg string) error {
	if info, err := os.Stat(arg); err == nil && info.IsDir() || strings.ContainsAny(arg, `/\`) {
		return fmt.Errorf("%s is no folder with a %s; solvebench init writes one", arg, settings.FileName)
	}
	return text.UnknownName("problem", arg, w.List.Names())
}

func (w *work) subjectsIn(ctx context.Context, folder *settings.Folder) (all []subject, err error) {
	if err := folder.Override(w.Own); err != nil {
		return nil, err
	}

	problems, warnings, err := folder.Problems(ctx, w.List)
	for _, warning := range warnings {
		w.warn("warning: %s", warning)
	}

	for _, p := range problems {
		all = append(all, subject{p, folder})
	}
	return all, err
}

// subject returns the one problem of a command that takes no more.
func (w *work) subject(ctx context.Context) (subject, error) {
	if w.IsUnnamed() {
		return subject{}, errors.New("usage: name a problem, or a folder with a " + settings.FileName + "; see solvebench list")
	}
	all, err := w.subjects(ctx, w.Names)
	if err != nil {
		return subject{}, err
	}
	return all[0], nil
}

// build builds a program of the subject's folder, and says that it does.
func (w *work) build(ctx context.Context, s subject, program settings.Program, wiring run.Wiring) (run.Solver, error) {
	if program.Build != "" {
		w.tell(Event{Doing: "building " + program.Name})
	}
	return s.folder.Solver(ctx, program, s.Problem, wiring)
}

// shapeNamed returns the named shape, or the first if the name is empty.
func shapeNamed(p *problem.Problem, name string) (problem.Shape, error) {
	if len(p.Shapes) == 0 {
		return problem.Shape{}, fmt.Errorf("%s has no shapes; give its %s an input or a generator", p.Name, settings.FileName)
	}
	shape, found := p.Shape(cmp.Or(name, p.Shapes[0].Name))
	if !found {
		return shape, text.UnknownName("shape", name, p.ShapeNames())
	}
	return shape, nil
}
