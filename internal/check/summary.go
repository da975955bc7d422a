package check

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/solvebench/solvebench/internal/judge"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/record"
)

// summary returns what the check has come to.
func (c *solverCheck) summary(unanswered *judge.Unanswered, all []*solverCheck, isInterrupted bool) record.Coverage {
	account := c.coverage.Coverage
	account.Different = min(account.Different, record.MostDifferent)
	account.Learnt = c.Learnt
	account.SetUpError = c.SetUpError
	account.Unsanitized = c.solver.Unsanitized

	if isInterrupted && account.Failure == nil {
		account.Failure = c.interrupted()
	}
	if unanswered != nil && account.Unverified > 0 && !slices.Contains(c.problem.References, c.solver.Name) {
		account.NoTruth = unanswered.Cause
		account.NoTruthOn = text.Clip(string(unanswered.Input))
	}
	if account.Failure != nil || account.SetUpError != nil {
		return account
	}

	if account.Slowest <= limit.Full(c.opts.Caps).Time/2 {
		account.Slowest, account.SlowestOn = 0, ""
	}
	if isInterrupted || c.plan.Shard.N > 1 {
		return account
	}

	if counters := c.solver.Counters(); counters != "" {
		account.Counters = counters
		account.Source = c.solver.Sources()[0]
	}
	if c.plan.Inputs != nil {
		return account
	}

	account.Whole = c.isListed && account.Passed == account.Cases
	if !account.Whole {
		account.Unreached = c.coverage.unreached(c.problem)
	}
	if c.plan.Needs >= SomeCompared {
		account.SetUpError = c.nothingCompared(account, all)
	}
	if c.plan.Needs == ManyCompared && account.SetUpError == nil {
		account.SetUpError = c.tooFew(account, all)
	}
	return account
}

// nothingCompared withholds a pass that any answer would have had.
func (c *solverCheck) nothingCompared(account record.Coverage, all []*solverCheck) *record.SetUpError {
	p := c.problem
	trouble := &record.SetUpError{Problem: c.problem.Name, Solver: c.solver.Name}
	isAlone := len(p.Solvers) == 1 && len(all) == 1 && account.IsTruth

	switch {
	case account.Passed > 0 && account.Errors == account.Passed:
		trouble.Cause = fmt.Sprintf("all %d cases ended in an error, for it and for the reference, so no value was compared", account.Passed)
		trouble.Remedy = "Have the generator draw valid inputs too."
	case account.Passed == 0 && isAlone && len(p.Laws) == 0 && p.Accept == nil:
		trouble.Cause = "it is the reference, and there is nothing to compare with it"
		trouble.Remedy = "Add a function by With."
	default:
		return nil
	}
	return trouble
}

// compared counts the different inputs on which something stood against the solver's answer:
// a truth; or where there is no reference, a checker; or another solver.
func (c *solverCheck) compared(all []*solverCheck) int {
	count := c.coverage.Different
	if len(c.problem.References) == 0 && c.problem.HasChecker {
		return count + c.coverage.answered
	}

	for hash := range c.unverified {
		if slices.ContainsFunc(all, func(other *solverCheck) bool { _, ok := other.unverified[hash]; return ok && other != c }) {
			count++
		}
	}
	return count
}

// tooFew withholds a pass that rests on too little, where the user did not ask for so little.
func (c *solverCheck) tooFew(account record.Coverage, all []*solverCheck) *record.SetUpError {
	compared := c.compared(all)
	asked := c.plan.Cases
	switch {
	case compared >= fewestCompared, c.coverage.IsTruth, account.Declined > 0 && account.Declined == account.Cases:
		return nil
	case c.isListed && compared > 0 && compared == c.coverage.Different+c.coverage.answered &&
		account.Passed+account.Unverified == account.Cases:
		return nil
	case c.problem.HasValues() && account.Passed > 0 && c.repeatsInARow > stale:
		return nil // rapid uses its seed, so there are no others
	case asked > 0 && compared > 0 && (asked < fewestCompared || compared >= asked/2):
		return nil
	}

	why, remedy := c.whyFew(account)
	cause := fmt.Sprintf("its answers were compared on %s, and a pass needs %d: %s",
		text.Plural(compared, "different input"), fewestCompared, why)
	return &record.SetUpError{Problem: c.problem.Name, Solver: c.solver.Name, Cause: cause, Remedy: remedy}
}

func (c *solverCheck) whyFew(account record.Coverage) (why, remedy string) {
	different := len(c.seen)
	refused := c.coverage.refused
	switch {
	case len(c.problem.References) == 0 && !c.problem.HasChecker:
		return "there is no reference", "Add a brute force with --ref FILE, or a checker, or give inputs with their answers by --input."
	case 2*refused > different && c.problem.Editable:
		return fmt.Sprintf("the validator refused %d of %d", refused, different),
			"To see why, try it on an input from solvebench gen. Narrow the description, or add a repair."
	case 2*refused > different:
		return fmt.Sprintf("%d of %d were outside the judge's limits", refused, different), "Fix the shapes or InJudge, or add --range wide."
	case 4*c.coverage.answered > different:
		return cmp.Or(account.NoTruth, "no reference answers the others"),
			"Raise --timeout, make the inputs smaller, or give a reference that answers more."
	case 2*(account.Declined+account.TooHeavy+account.Exhausted) > account.Cases:
		return "it did not answer the others (" + account.Reason + ")", "Give inputs that it answers with --input, or raise --timeout or --memory."
	case c.taken > 2*different+fewestCompared/2:
		return fmt.Sprintf("%d draws gave no others", c.taken),
			"Have the generator use its seed. If there are no other inputs, say so with a description, or give these with --input."
	case c.plan.Cases > 0:
		return "the cases ran out", "Raise --cases."
	}
	return "the time ran out", "Raise --budget."
}
