package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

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
func (a app) folderNamed(arg string) (dir string, ok bool) {
	dir, ok = settings.Find(arg)
	return dir, ok && a.problems.Find(arg) == nil
}

func (a app) namesProblem(arg string) bool {
	_, isFolder := a.folderNamed(arg)
	return isFolder || a.problems.Find(arg) != nil
}

// orHere names the working folder if there is no argument and it has settings.
func orHere(args []string) []string {
	if _, ok := settings.Find("."); ok && len(args) == 0 {
		return []string{"."}
	}
	return args
}

// subjects returns the problems that the arguments name. With none, that is the one in the
// working folder, or the one that the flags make, or else all the built-in ones.
func (a app) subjects(ctx context.Context, args []string, flags settings.Flags) (all []subject, err error) {
	hasFlags := flags.Given()
	args = orHere(args)
	if len(args) == 0 && hasFlags {
		return a.subjectsIn(ctx, settings.Empty(), flags)
	} else if len(args) == 0 {
		args = a.problems.Wholes().Names()
	}

	for i, arg := range args {
		var folder *settings.Folder
		switch dir, isFolder := a.folderNamed(arg); {
		case slices.Contains(args[:i], arg):
			continue
		case isFolder:
			folder, err = settings.Load(dir)
		case a.problems.Find(arg) == nil:
			err = a.unknownProblem(arg)
		case hasFlags:
			folder = settings.Around(arg)
		default:
			all = append(all, subject{Problem: a.problems.Find(arg).GivingWay(ctx)})
			continue
		}

		var more []subject
		if err == nil {
			more, err = a.subjectsIn(ctx, folder, flags)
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

func (a app) unknownProblem(arg string) error {
	if info, err := os.Stat(arg); err == nil && info.IsDir() || strings.ContainsAny(arg, `/\`) {
		return fmt.Errorf("%s is no folder with a %s; solvebench init writes one", arg, settings.FileName)
	}
	_, err := a.problem(arg)
	return err
}

func (a app) subjectsIn(ctx context.Context, folder *settings.Folder, flags settings.Flags) (all []subject, err error) {
	if err := folder.Override(flags); err != nil {
		return nil, err
	}

	problems, warnings, err := folder.Problems(ctx, a.problems)
	for _, warning := range warnings {
		warn("warning: %s", warning)
	}

	for _, p := range problems {
		all = append(all, subject{p, folder})
	}
	return all, err
}

// subject returns the one problem of a command that takes no more.
func (a app) subject(ctx context.Context, args []string) (subject, error) {
	args = orHere(args)
	if len(args) == 0 {
		return subject{}, errors.New("usage: name a problem, or a folder with a " + settings.FileName + "; see solvebench list")
	}
	all, err := a.subjects(ctx, args, settings.Flags{})
	if err != nil {
		return subject{}, err
	}
	return all[0], nil
}

// build builds a program of the subject's folder, and shows that it does.
func (s subject) build(ctx context.Context, program settings.Program, p *problem.Problem, w run.Wiring) (run.Solver, error) {
	if program.Build != "" {
		bar := newProgress()
		defer bar.clear()
		bar.show("building "+program.Name, 0)
	}
	return s.folder.Solver(ctx, program, p, w)
}
