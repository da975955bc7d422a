package check

import (
	"context"
	"strings"

	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
)

// Audit holds the answer files of the cases to the references. Where two of those agree on
// another answer, it takes the file's place.
func Audit(ctx context.Context, p *problem.Problem, cases []problem.Case, opts Options) (wrong []record.WrongAnswer, err error) {
	if len(p.References) < 2 {
		return nil, nil
	}

	j := opts.Judge(p)
	defer j.Close()
	for i, c := range cases {
		// A saved failure may be that of the references themselves.
		if !c.Want.Is(problem.File) || c.Saved() || strings.TrimSpace(c.Want.Text) == "" {
			continue
		}
		other, err := j.Contradiction(ctx, c)
		if err != nil {
			return nil, err
		}
		if len(other.From) > 1 {
			wrong = append(wrong,
				record.WrongAnswer{File: c.Want.Sources(), Has: strings.TrimSpace(c.Want.Text), Want: other.Text, From: other.Sources()})
			cases[i].Want = other
		}
	}
	return wrong, nil
}
