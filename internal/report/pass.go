package report

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/solvebench/solvebench/internal/kit/govalue"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report/block"
)

// passWorth says how much the passes of a check show.
func passWorth(r record.Check) (lines Sentences) {
	passed := xslices.Filter(r.Solvers, func(c record.Coverage) bool { return c.Result() == "ok" })
	if len(passed) == 0 || r.Given || r.Shard != "" {
		return nil
	}

	least := slices.MinFunc(passed, func(a, b record.Coverage) int { return a.Different - b.Different })
	who := "The answers of " + least.Solver
	count := text.Plural(least.Different, "different input")
	if len(passed) > 1 {
		who = "The answers of each"
	}
	if len(passed) > 1 || least.Different == record.MostDifferent {
		count = "at least " + count
	}

	// By the rule of three, what shows on 3 in n inputs is missed by n of them once in twenty.
	const ruleOfThree = 3
	switch isWhole := !slices.ContainsFunc(passed, func(c record.Coverage) bool { return !c.Whole }); {
	case isWhole && r.Inputs > 0:
		lines.Add("%s were compared on every valid input: %s in all.", who, whole(least.Different))
	case isWhole:
		lines.Add("%s were compared on every input that the shapes make: %s in all.", who, whole(least.Different))
	case least.Different < 2*ruleOfThree:
		lines.Add("%s were compared on %s, so even a common bug could have hidden.", who, count)
	default:
		lines.Add("%s were compared on %s. A bug that shows on fewer than 1 in %s such inputs could have hidden.",
			who, count, whole(least.Different/ruleOfThree))
	}
	return lines
}

// caveats says what one solver's pass leaves open.
func caveats(c record.Coverage) (lines Sentences) {
	bounds := xslices.Map(c.Unreached, func(u record.Unreached) string {
		return fmt.Sprintf("%s at %d (nearest %d)", u.Name, u.Bound, u.Nearest)
	})
	if bounds != nil {
		lines.Add("No answer of %s was compared with %s.", c.Solver, strings.Join(text.Abridged(bounds, 4), ", nor "))
	}

	if c.Errors > 0 {
		lines.Add("In %d%% of the cases of %s, both it and the reference ended in an error, and no value was compared.",
			100*c.Errors/c.Passed, c.Solver)
	}
	if c.CutIterators > 0 {
		lines.Add("In %s of %s, an iterator was compared only up to its item %d.",
			text.Plural(c.CutIterators, "case"), c.Solver, govalue.MostItems)
	}
	if c.Slowest > 0 {
		lines.Add("The slowest run of %s took %v, over half its cap, on %s.", c.Solver, c.Slowest.Round(time.Millisecond), c.SlowestOn)
	}
	if c.Unrun != nil {
		lines.Add("Lines of %s that never ran: %s.", c.Solver, strings.Join(c.Unrun, "; "))
	}
	if c.Unsanitized != "" {
		lines.Add("Memory errors of %s were not looked for, since it does not build with sanitizers: %s", c.Solver, c.Unsanitized)
	}
	return lines
}

// undefined warns of behaviour that happened to give right answers.
func undefined(c record.Coverage) Section {
	finding, code, _ := strings.Cut(c.Undefined, "\n")
	s := Section{Title: fmt.Sprintf("Warning: %s has undefined behaviour, though its answers were right: %s", c.Solver, finding)}
	s.Fields.Add("line", block.Excerpt(code))
	s.Fields.Add("input", block.Excerpt(c.UndefinedOn))
	return s
}
