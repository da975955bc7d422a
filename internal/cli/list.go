package cli

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/report"
	"github.com/solvebench/solvebench/internal/report/table"
	"github.com/solvebench/solvebench/internal/settings"
)

func (a app) list() *cobra.Command {
	var f flags
	cmd := &cobra.Command{
		Use:     "list [PROBLEM]",
		Short:   "List the problems, or one problem's solvers, shapes and laws",
		Example: "  solvebench list\n  solvebench list maze",
		Args:    takes(0, 1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			problems := a.problems
			args = orHere(args)
			if len(args) > 0 {
				subjects, err := a.subjects(cmd.Context(), args, settings.Flags{})
				if err != nil {
					return err
				}
				problems = nil
				for _, s := range subjects {
					problems = append(problems, withPrograms(s))
				}
			}

			switch {
			case f.json:
				return listJSON(cmd.OutOrStdout(), problems)
			case len(args) > 0:
				for i := 0; i < len(problems) && err == nil; i++ {
					err = describeProblem(cmd.OutOrStdout(), problems[i])
				}
				return err
			}

			t := table.Table{Header: []string{"problem", "about, and solvers"}}
			for _, p := range problems {
				solvers := strings.Join(p.SolverNames(), " ")
				if p.Whole != "" {
					solvers = "those of " + p.Whole
				}
				t.Add(p.Name, p.About)
				t.Add("", "solvers: "+solvers)
			}
			return t.Text(cmd.OutOrStdout())
		},
	}
	f.addJSON(cmd)
	return cmd
}

// withPrograms returns a problem that lists the folder's programs among its solvers.
func withPrograms(s subject) *problem.Problem {
	p := *s.Problem
	for _, program := range s.programs() {
		p.Solvers = append(slices.Clip(p.Solvers), problem.Solver{Name: program.Name, About: program.Run})
	}
	return &p
}

func describeProblem(w io.Writer, p *problem.Problem) error {
	fmt.Fprint(w, report.Prose(p.Name+": "+p.About))
	solvers := table.Table{Header: []string{"solver", "reference", "about"}}
	for _, s := range p.Solvers {
		reference := ""
		if slices.Contains(p.References, s.Name) {
			reference = "yes"
		}
		solvers.Add(s.Name, reference, s.About)
	}

	shapes := table.Table{Header: []string{"shape", "sizes", ">judge up to", "about"}}
	for _, s := range p.Shapes {
		full := "none"
		if s.Full > 0 {
			full = strconv.Itoa(s.Full)
		}
		shapes.Add(s.Name, fmt.Sprintf("%d to %d", s.Min, s.Max), full, s.About)
	}

	laws := table.Table{Header: []string{"law"}}
	for _, law := range p.Laws {
		laws.Add(law.Name)
	}

	tables := []table.Table{solvers, shapes}
	if len(p.Laws) > 0 {
		tables = append(tables, laws)
	}

	for _, t := range tables {
		fmt.Fprintln(w)
		if err := t.Text(w); err != nil {
			return err
		}
	}
	return nil
}

func listJSON(w io.Writer, problems problem.List) error {
	type solver struct {
		Name      string `json:"name"`
		About     string `json:"about"`
		Reference bool   `json:"reference"`
	}

	type shape struct {
		Name  string `json:"name"`
		About string `json:"about"`
		Min   int    `json:"min"`
		Full  int    `json:"full"`
		Max   int    `json:"max"`
	}

	type entry struct {
		Name    string   `json:"name"`
		About   string   `json:"about"`
		PartOf  string   `json:"part_of,omitempty"`
		Solvers []solver `json:"solvers"`
		Shapes  []shape  `json:"shapes"`
	}

	document := struct {
		Format   int     `json:"format"`
		Problems []entry `json:"problems"`
	}{Format: report.JSONVersion}

	for _, p := range problems {
		e := entry{Name: p.Name, About: p.About, PartOf: p.Whole}
		for _, s := range p.Solvers {
			e.Solvers = append(e.Solvers, solver{s.Name, s.About, slices.Contains(p.References, s.Name)})
		}
		for _, s := range p.Shapes {
			e.Shapes = append(e.Shapes, shape{s.Name, s.About, s.Min, s.Full, s.Max})
		}
		document.Problems = append(document.Problems, e)
	}
	return report.Encode(w, document)
}
