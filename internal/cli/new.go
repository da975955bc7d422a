package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/kit/files"
)

func (a app) newSolver() *cobra.Command {
	return &cobra.Command{
		Use:     "new PROBLEM NAME",
		Short:   "Add a Go solver to a checkout of solvebench, ready to fill in",
		Example: "  solvebench new caves mine",
		Args:    a.takes(2, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			p, err := a.problem(args[0])
			if err != nil {
				return err
			}

			name := args[1]
			whole := cmp.Or(p.Whole, p.Name)
			if p.SolverIndex(name) >= 0 {
				return fmt.Errorf("%s already has a solver named %q", whole, name)
			}

			root, err := files.ModuleRoot(".")
			if here, _ := os.Getwd(); err == nil {
				root, err = filepath.Rel(here, root)
			}

			dir := filepath.Join(root, "solvers", whole)
			if err != nil || !isFile(filepath.Join(dir, "problem.go")) {
				return errors.New("new works in a checkout of solvebench; in a module of your own, pass the solver to Spec.With (see docs/go.md)")
			}

			created, changed, err := addSolver(dir, name)
			if err != nil {
				return err
			}

			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s and registered it in %s.\nIt declines until you fill it in. Then run:\n"+
				"  make check PROBLEM=%[3]s SOLVER=%[4]s\n  make compare PROBLEM=%[3]s\n", created, changed, whole, name)
			return err
		},
	}
}
