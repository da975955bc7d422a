package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/measure"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/settings"
)

// folderRegression builds a folder's programs in the working tree, and in a checkout of the
// base. The problem, with its reference and its checker, is the working tree's on both sides.
func (a app) folderRegression(cmd *cobra.Command, subjects []subject, f *flags, r *regression) ([]measure.Job, error) {
	folder := subjects[0].folder
	if slices.ContainsFunc(subjects, func(s subject) bool { return s.folder != folder }) {
		return nil, errors.New("regress takes one folder at a time")
	}

	var copied revision.Copy
	err := inFolder(folder.Dir, func() (err error) {
		err = r.resolve(cmd.Context())
		if err == nil {
			copied, err = revision.CopyOf(cmd.Context(), r.commit)
		}
		return err
	})
	if err != nil {
		return nil, err
	}

	r.cleanUp, f.checksOnly = copied.Remove, true
	jobs, err := f.jobs(cmd, subjects, func(subject) []run.Solver { return nil })
	if err != nil {
		return nil, err
	}

	old, err := settingsAt(copied.Dir, folder)
	for i := 0; i < len(jobs) && err == nil; i++ {
		err = f.addBase(cmd, &jobs[i], subject{jobs[i].Problem, old}, copied)
	}
	if r.isCurrent {
		spareAll(jobs)
	}
	if err != nil {
		return nil, fmt.Errorf("the base %.12s: %w", r.commit, err)
	}
	return jobs, needsWork(jobs, f)
}

// inFolder lets git find the repository of a folder, wherever the command was started.
func inFolder(dir string, do func() error) error {
	here, err := os.Getwd()
	if err == nil {
		err = os.Chdir(dir)
	}
	if err != nil {
		return err
	}
	return errors.Join(do(), os.Chdir(here))
}

// settingsAt returns the base's own settings; or today's, if it is from before there were any.
func settingsAt(dir string, today *settings.Folder) (*settings.Folder, error) {
	if _, has := settings.Find(dir); has {
		return settings.Load(dir)
	}
	return today.At(dir)
}

func (f *flags) addBase(cmd *cobra.Command, job *measure.Job, old subject, copied revision.Copy) error {
	job.Regression = true
	for _, program := range old.programs() {
		if !f.takes(old, program) {
			continue
		}
		if strings.Contains(program.Run+" "+program.Build, copied.Top+string(os.PathSeparator)) {
			return fmt.Errorf("a command of %s leads into the working tree; write its paths relative to the folder", program.Name)
		}

		solver, err := old.build(cmd.Context(), program, job.Problem, run.Wiring{})
		if err != nil {
			return err
		}
		if err := checkOwnership(program, copied); err != nil {
			return err
		}
		job.Base = append(job.Base, solver)
	}
	return nil
}

// checkOwnership keeps a product of the working tree from passing for the base's program.
func checkOwnership(program settings.Program, copied revision.Copy) error {
	own, shared := copied.Named(program.Run)
	switch {
	case len(shared) == 0:
	case len(own) == 0:
		return fmt.Errorf("%s would run the working tree's %s, which git does not track; give it a build that makes that anew, by a relative path inside the repository", program.Name, shared[0])
	default:
		warn("warning: both builds of %s use the working tree's %s, which git does not track", program.Name, strings.Join(shared, ", "))
	}
	return nil
}
