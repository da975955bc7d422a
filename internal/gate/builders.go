package gate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/measure"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/settings"
	"github.com/solvebench/solvebench/internal/settings/tomlfile"
	"github.com/solvebench/solvebench/internal/status"
)

// A Command is the main package that calls solvebench.Main.
type Command struct {
	Package  string
	Settings revision.Settings
	// Knows, if set, reports whether the running binary has a problem. Any other is an error.
	Knows func(problem string) bool
}

func (c Command) build(ctx context.Context, r *runner, tree *revision.Tree, jobs []measure.Job) (*build, error) {
	target := revision.Target{Packages: []string{c.Package}, Settings: c.Settings}
	b, err := buildGo(ctx, r, tree, target, jobs, func(b *build, path string) (err error) {
		b.binary = &run.Binary{Path: path, Dir: tree.Dir}
		b.solvers, err = b.binary.Catalog(ctx)
		return err
	})

	if err == nil && c.Knows != nil && tree.Commit == "" {
		for name := range b.solvers {
			if !c.Knows(name) {
				return nil, fmt.Errorf("the working tree has a problem %q that this binary lacks; start regress with go run", name)
			}
		}
	}
	return b, err
}

// A Suite is a package whose tests hand suites to props or bench.
type Suite struct {
	Package, Dir string
	// Flags make its test binary reach the suites.
	Flags []string
}

func (s Suite) build(ctx context.Context, r *runner, tree *revision.Tree, jobs []measure.Job) (*build, error) {
	target := revision.Target{Packages: []string{s.Package}, IsTest: true}
	return buildGo(ctx, r, tree, target, jobs, func(b *build, path string) (missing error) {
		b.binary = run.SuiteBinary(path, tree.Path(s.Dir), s.Flags, tree.Temp)
		b.solvers = map[string][]run.Solver{}

		for _, job := range jobs {
			for _, solver := range run.Solvers(job.Problem, b.binary) {
				if err := run.Start(ctx, solver); err != nil {
					missing = err
				} else {
					b.solvers[job.Problem.Name] = append(b.solvers[job.Problem.Name], solver)
				}
			}
		}

		if len(b.solvers) > 0 {
			return nil
		}
		return missing
	})
}

// buildGo calls open with the binary, to find the solvers in it.
func buildGo(ctx context.Context, r *runner, tree *revision.Tree, target revision.Target, jobs []measure.Job, open func(*build, string) error) (*build, error) {
	var built *build
	var source revision.Source

	err := tree.Provide(ctx, revision.Need{
		Known:    func() []string { return tree.WorkingFiles(ctx, target) },
		Measured: func(path string) bool { return builtInto(tree, source)(path) },
		Try: func() error {
			compiled, err := tree.Compile(ctx, target)
			if err != nil {
				return err
			}
			source = compiled.Source(target.Packages[0])

			path, err := compiled.Link(ctx, target.Packages[0])
			if err != nil {
				return err
			}

			b := &build{source: source}
			if err := open(b, path); err != nil {
				return &revision.BuildError{Tree: tree, Err: err}
			}

			built = b
			return probe(ctx, r, tree, b, jobs)
		},
	})
	return built, err
}

// probe calls each solver of a commit once, since one may need a file that its tree lacks.
func probe(ctx context.Context, r *runner, tree *revision.Tree, b *build, jobs []measure.Job) error {
	if tree.Commit == "" {
		return nil
	}

	var failures []error
	for _, job := range jobs {
		for _, solver := range r.chosen(b.solvers[job.Problem.Name]) {
			calls := solver.Open()
			outcome, err := calls.Solve(ctx, job.TinyInput(), limit.Probe(job.Checking(r.Measure.Check).Caps, solver.StartUp))
			calls.Close()

			isSilent := outcome.Status == status.OK && strings.TrimSpace(outcome.Answer) == "" && outcome.Stderr != ""
			if err != nil || outcome.Status == status.Crash || isSilent {
				failures = append(failures, cmp.Or(err, errors.New(outcome.Detail+"\n"+outcome.Stderr)))
			}
		}
	}
	return errors.Join(failures...)
}

// A Folder has programs in any language. The problem, with its reference and its checker, is
// the working tree's on both sides.
type Folder struct {
	*settings.Folder
	// Takes chooses among a version's programs for a problem.
	Takes func(*settings.Folder, *problem.Problem, settings.Program) bool
}

func (f Folder) build(ctx context.Context, r *runner, tree *revision.Tree, jobs []measure.Job) (*build, error) {
	var built *build
	var named []string

	began := time.Now()
	err := tree.Provide(ctx, revision.Need{
		Writes:   true,
		Measured: func(path string) bool { return slices.Contains(named, tree.Path(path)) },
		Try: func() error {
			b, commands, err := f.buildPrograms(ctx, r, tree, jobs)
			if err != nil {
				return err
			}

			for name, command := range commands {
				files := filesOf(command, tree.Dir, began)
				if len(files) > 0 && !slices.ContainsFunc(files, tree.Owns) {
					return fmt.Errorf("%s: %s would run the same %s as the other side; give it a build that makes that inside the repository",
						tree, name, tree.Original(files[0]))
				}
				named = append(named, files...)
			}

			built = b
			return probe(ctx, r, tree, b, jobs)
		},
	})
	return built, err
}

// buildPrograms also returns the command that runs each.
func (f Folder) buildPrograms(ctx context.Context, r *runner, tree *revision.Tree, jobs []measure.Job) (*build, map[string]string, error) {
	folder, err := f.settingsIn(tree)
	if err != nil {
		return nil, nil, &revision.BuildError{Tree: tree, Err: err}
	}

	b := &build{solvers: map[string][]run.Solver{}}
	commands := map[string]string{}
	for _, job := range jobs {
		for _, program := range folder.ProgramsOf(job.Problem) {
			b.names = append(b.names, program.Name)
			if !f.Takes(folder, job.Problem, program) {
				continue
			}
			if tree.LeadsBack(program.Run + " " + program.Build) {
				return nil, nil, fmt.Errorf("%s: a command of %s leads into the working tree; write its paths relative to the folder",
					tree, program.Name)
			}

			r.progress("building " + program.Name)
			solver, err := folder.Solver(ctx, program, job.Problem, run.Wiring{})
			if err != nil {
				return nil, nil, &revision.BuildError{Tree: tree, Err: err}
			}

			b.solvers[job.Problem.Name] = append(b.solvers[job.Problem.Name], solver)
			commands[program.Name] = program.Run
		}
	}
	return b, commands, nil
}

// settingsIn returns a version's own settings; or today's, if it is from before there were any.
func (f Folder) settingsIn(tree *revision.Tree) (*settings.Folder, error) {
	if tree.Commit == "" {
		return f.Folder, nil
	}
	if _, has := settings.Find(tree.Dir); has {
		return tomlfile.Load(tree.Dir)
	}
	return tomlfile.At(f.Folder, tree.Dir)
}

// filesOf returns the files that a command names. One with an absolute path is the system's,
// such as an interpreter, unless a build has just written it.
func filesOf(command, dir string, began time.Time) (paths []string) {
	for _, word := range strings.FieldsFunc(command, func(r rune) bool { return strings.ContainsRune(" \t\r\n'\"`=;&|<>()", r) }) {
		path := word
		if !filepath.IsAbs(word) {
			path = filepath.Join(dir, word)
		}

		info, err := os.Stat(path)
		if err == nil && info.Mode().IsRegular() && (!filepath.IsAbs(word) || !info.ModTime().Before(began.Add(-time.Second))) {
			paths = append(paths, path)
		}
	}
	return paths
}
