package settings

import (
	"context"
	"errors"
	"iter"
	"strconv"
	"strings"
	"sync"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/describe"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/status"
	"github.com/solvebench/solvebench/solvers"
)

// inputs makes and reads the instances of a folder's own problem.
type inputs struct {
	ctx         context.Context
	of          *problem.Problem
	description *describe.Description
	validator   *validator
	repair      *run.Helper
}

// A described instance is inside the limits only if the validator agrees.
type described struct {
	problem.Plain
	of    *inputs
	input *describe.Input
	// unmended is what the repair made it from, if that differs.
	unrepaired *describe.Input
	refusal    func() error
}

func (in *inputs) wrap(input *describe.Input) described {
	text := input.Text()
	return described{problem.Plain{Data: text}, in, input, nil, sync.OnceValue(func() error { return in.validate(text) })}
}

// drawn is for an input that we have made, perhaps by shrinking a parent.
func (in *inputs) drawn(input *describe.Input, parent *described) problem.Instance {
	if in.repair == nil {
		return in.wrap(input)
	}
	return repaired{once: sync.OnceValue(func() problem.Instance { return in.repaired(input, parent) })}
}

func (in *inputs) allDrawn(all iter.Seq[*describe.Input], parent *described) iter.Seq[problem.Instance] {
	return func(yield func(problem.Instance) bool) {
		for input := range all {
			if !yield(in.drawn(input, parent)) {
				return
			}
		}
	}
}

func (d described) InJudge(string) bool { return d.refusal() == nil }

// Err is set if the validator could not say.
func (d described) Err() error {
	if _, isRefused := errors.AsType[refusal](d.refusal()); isRefused {
		return nil
	}
	return d.refusal()
}

// Smaller also goes back to what was drawn, since a repair may change a valid input too.
func (d described) Smaller() iter.Seq[problem.Instance] {
	return d.of.allDrawn(func(yield func(*describe.Input) bool) {
		for _, from := range []*describe.Input{d.unrepaired, d.input} {
			if from == nil {
				continue
			}
			for smaller := range from.Smaller() {
				if !yield(smaller) {
					return
				}
			}
		}
	}, &d)
}

func (d described) Draw() *solvers.Picture { return d.input.Draw() }

func (in *inputs) validate(text []byte) error {
	if in.validator == nil {
		return nil
	}
	return in.validator.judge(in.ctx, text)
}

func (in *inputs) read(data []byte) (problem.Instance, error) {
	if in.description == nil {
		return problem.Plain{Data: data}, in.validate(data)
	}
	input, err := in.description.Read(data)
	if err != nil {
		return nil, err
	}
	instance := in.wrap(input)
	return instance, instance.refusal()
}

func (in *inputs) addDescribed() {
	in.of.Smallest, in.of.ReadStrictly = in.allDrawn(in.description.Smallest, nil), in.read
	in.description.AddTo(in.of, func(input *describe.Input) problem.Instance { return in.drawn(input, nil) }, func(instance problem.Instance) *describe.Input {
		if late, ok := instance.(repaired); ok {
			instance = late.once()
		}
		own, _ := instance.(described)
		return own.input
	})

	// All that can be drawn need not give all that is valid.
	if in.repair != nil {
		in.of.Every.Count, in.of.Every.Nth, in.of.ReadStrictly = 0, nil, in.readAndRepair
	}
}

// addGenerator adds the shape that a command draws. With no place for the seed, it comes last.
func (in *inputs) addGenerator(helper *run.Helper, command string) {
	const usualSize = 100
	s := problem.Shape{Name: "generator", About: "what " + command + " prints", Min: 1, Full: 1}
	if strings.Contains(command, "{size}") {
		s.Full = usualSize
		if len(in.of.Shapes) > 0 {
			s.Full = in.of.Shapes[0].Full
		}
	}

	s.Max, s.Timed = s.Full, []int{s.Full}
	s.Make = func(src shape.Source, size int) (problem.Instance, string) {
		seed := strconv.Itoa(src.IntN(1 << 30))
		if seeded, ok := src.(interface{ Seed() uint64 }); ok {
			seed = strconv.FormatUint(seeded.Seed(), 10)
		}

		var more []string
		if !strings.Contains(command, "{seed}") {
			more = []string{seed}
		}

		fill := strings.NewReplacer("{seed}", seed, "{size}", strconv.Itoa(size))
		words := helper.Words()
		words = xslices.Map(words, fill.Replace)

		reply, err := helper.Call(in.ctx, append(words, more...), nil)
		if err != nil {
			return problem.Plain{Fault: err}, ""
		}
		return in.generated(reply, "To see it again, run "+strings.Join(append([]string{fill.Replace(command)}, more...), " ")), ""
	}
	in.of.Shapes = append(in.of.Shapes, s)
}

func (in *inputs) generated(reply run.Reply, remedy string) problem.Instance {
	var cause string
	switch {
	case reply.Status != status.OK:
		cause = "the generator failed: " + reply.Detail
	case strings.TrimSpace(reply.Answer) == "":
		cause = "the generator printed nothing"
	default:
		instance, err := in.read(reply.Output)
		if err == nil {
			return instance
		} else if _, isValidators := errors.AsType[*record.SetUpError](err); isValidators {
			return problem.Plain{Fault: err}
		}
		cause = "the generator printed an invalid input: " + err.Error()
	}
	return problem.Plain{Fault: run.HelperError(in.of, problem.Case{}, reply.Outcome, cause, remedy)}
}
