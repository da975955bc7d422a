package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/report"
)

func (a app) gen() *cobra.Command {
	var f flags
	var shapeName string
	var size int
	cmd := &cobra.Command{
		Use:     "gen [PROBLEM]",
		Short:   "Print a generated input",
		Long:    "Print a generated input. A shape, a size and a seed give the same bytes everywhere.",
		Example: "  solvebench gen caves\n  solvebench gen maze --shape perfect --size 21 --seed 7",
		Args:    takes(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			s, err := a.subject(cmd.Context(), args)
			if err != nil {
				return err
			}

			p, err := inForm(s.Problem, f.form)
			if err != nil {
				return err
			}

			shape, err := shapeNamed(p, shapeName)
			if err != nil {
				return err
			}

			if !cmd.Flags().Changed("size") {
				size = shape.Full
				if size == 0 {
					size = shape.Wide[0]
				}
			}
			if size < shape.Min || size > shape.Max {
				return fmt.Errorf("--size %d: shape %s has sizes from %d to %d", size, shape.Name, shape.Min, shape.Max)
			}

			c := problem.Generate(shape, size, f.seed)
			if c.Err != nil {
				return c.Err
			} else if p.Bounded && !c.InJudge() {
				_, refusal := p.Read(c.Text)
				if refusal == nil && p.ReadStrictly != nil {
					_, refusal = p.ReadStrictly(c.Text)
				}
				return fmt.Errorf("shape %s gave no valid input with this size and seed: %w", shape.Name, cmp.Or(refusal, errors.New("it is outside the limits")))
			}
			if f.json {
				return report.Encode(cmd.OutOrStdout(), generated{report.JSONVersion, p.Name, shape.Name, size, f.seed, string(c.Text), c.Want.Text})
			}
			_, err = cmd.OutOrStdout().Write(c.Text)
			return err
		},
	}

	cmd.Flags().StringVar(&shapeName, "shape", "", "the shape's `name` (default: the problem's first)")
	cmd.Flags().IntVar(&size, "size", 0, "the size (default: the judge's full size)")
	cmd.Flags().Uint64Var(&f.seed, "seed", 1, "the seed")
	f.addForm(cmd)
	f.addJSON(cmd)
	return cmd
}

type generated struct {
	Format  int    `json:"format"`
	Problem string `json:"problem"`
	Shape   string `json:"shape"`
	Size    int    `json:"size"`
	Seed    uint64 `json:"seed"`
	Input   string `json:"input"`
	Answer  string `json:"answer,omitempty"`
}
