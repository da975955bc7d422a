package worker

import (
	"cmp"
	"fmt"

	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/solvers"
)

// solveValued compares answers here, since a Go value cannot leave its process.
func solveValued(p *problem.Problem, in problem.Valued, solver int, request Request) Reply {
	if err := problem.Unlike(in, request.Input); err != nil {
		return rejected(err)
	}

	var first solvers.Answer
	reply := call(func() (_ solvers.Answer, err error) {
		first, err = in.Solve(solver)
		return first, err
	})
	if reply.Failed != "" || request.Op == Solve || request.Op == Check && reply.Wall >= slowCall {
		return reply
	}

	other := solver
	if request.Op == Diff {
		other = p.SolverIndex(p.References[0])
	}

	var second solvers.Answer
	again := call(func() (_ solvers.Answer, err error) {
		second, err = in.Solve(other)
		return second, err
	})

	var diff string
	var err error
	if again.Failed == "" && (again.Answer != reply.Answer || !problem.TellsAll(reply.Answer)) {
		diff, err = in.Diff(second, first)
	}

	switch {
	case request.Op == Check && (diff != "" || again.Failed != ""):
		reply.Second = again.Failed + again.Answer
	case request.Op == Check:
	case err != nil || again.Failed != "":
		return Reply{Declined: cmp.Or(again.Failed, fmt.Sprint(err))}
	default:
		reply.Answer = diff
	}
	return reply
}
