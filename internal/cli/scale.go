package cli

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/measure"
	"github.com/solvebench/solvebench/internal/record"
)

func (a app) scale() *cobra.Command {
	var f flags
	var shapeName string
	cmd := &cobra.Command{
		Use:   "scale [PROBLEM]",
		Short: "Show how each solver grows with the size, and where the lines cross",
		Example: `  solvebench scale caves
  solvebench scale caves1 --shape lattice --solver recursive --solver frontier
  solvebench scale maze --shape perfect --exec 'mine=python3 maze.py'`,
		Args: takes(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(orHere(args)) == 0 && f.own.Generator == "" {
				return takes(1, 1)(cmd, args)
			}

			jobs, err := a.jobs(cmd, args, &f, a.ownSolvers)
			if err != nil {
				return err
			}

			shape, err := shapeNamed(jobs[0].Problem, cmp.Or(shapeName, jobs[0].Problem.Scaled))
			if err != nil {
				return err
			}
			if jobs[0].Problem.Generator != "" && shape.Min == shape.Max {
				return errors.New("a generator alone has no sizes to climb; add Sized to the suite")
			} else if jobs[0].Problem.Editable && shape.Min == shape.Max {
				return fmt.Errorf("shape %s has only one size; a generator takes its size in the place of {size}", shape.Name)
			}

			bar := newProgress()
			opts := a.measureOptions(&f, bar)
			if !opts.Check.Wide && shape.Full == 0 {
				return fmt.Errorf("shape %s has no size inside the judge's limits; use --range wide", shape.Name)
			}

			rec := record.New(record.ScaleKind, revision.Current())
			err = measure.Scale(cmd.Context(), rec, jobs[0], shape, opts)
			bar.clear()
			if err != nil {
				return err
			}
			return finish(cmd, &f, rec)
		},
	}

	cmd.Flags().StringVar(&shapeName, "shape", "", "the shape's `name` (default: one that grows smoothly)")
	f.addWork(cmd, 45*time.Second, "1s, and 10s for a program")
	f.addPool(cmd)
	f.addPrograms(cmd)
	f.addRange(cmd, "wide", "stop at the judge's limits, or climb past them")
	return cmd
}
