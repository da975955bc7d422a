package settings

import (
	"bytes"
	"cmp"
	"iter"

	"github.com/solvebench/solvebench/internal/describe"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/status"
	"github.com/solvebench/solvebench/solvers"
)

// repaired is a drawn input that goes through the repair when it is first looked at.
type repaired struct {
	problem.Plain
	once func() problem.Instance
}

func (r repaired) Err() error { return r.once().Err() }

func (r repaired) Text() []byte { return r.once().Text() }

func (r repaired) Equal(other problem.Instance) bool { return r.once().Equal(other) }

func (r repaired) InJudge(answer string) bool { return r.once().InJudge(answer) }

func (r repaired) Smaller() iter.Seq[problem.Instance] { return r.once().Smaller() }

func (r repaired) Draw() *solvers.Picture { return r.once().Draw() }

// repaired returns what the repair makes of an input. With a parent, that is the parent unless it is simpler, so shrinking ends.
func (in *inputs) repaired(drawn *describe.Input, parent *described) problem.Instance {
	given := drawn.Text()
	reply, err := in.repair.Call(in.ctx, in.repair.Words(), given)
	blame := func(cause string) problem.Instance {
		const remedy = "Fix the repair. It reads a drawn input and prints one that fits the description, or nothing to pass it over."
		return problem.Plain{Data: given, Fault: run.HelperError(in.of, problem.Case{Text: given}, reply.Outcome, cause, remedy)}
	}

	switch {
	case err != nil:
		return problem.Plain{Data: given, Fault: err}
	case reply.Status != status.OK:
		return blame("the repair failed: " + reply.Detail)
	case len(bytes.TrimSpace(reply.Output)) == 0:
		return described{problem.Plain{Data: given}, in, drawn, nil, func() error { return refusal("the repair printed nothing") }}
	}

	input, err := in.description.Read(reply.Output)
	if err != nil {
		return blame("the repair printed an invalid input: " + err.Error())
	}

	repaired := in.wrap(input)
	if !bytes.Equal(repaired.Data, given) {
		repaired.unrepaired = drawn
	}
	if parent != nil && cmp.Or(len(repaired.Data)-len(parent.Data), bytes.Compare(repaired.Data, parent.Data)) >= 0 {
		return *parent
	}
	return repaired
}

// readAndRepair is for a text that fits the description, but may break the promise that the repair keeps.
func (in *inputs) readAndRepair(data []byte) (problem.Instance, error) {
	input, err := in.description.Read(data)
	if err != nil {
		return nil, err
	}

	repaired := in.repaired(input, nil)
	if own, ok := repaired.(described); ok {
		return own, own.refusal()
	}
	return nil, repaired.Err()
}
