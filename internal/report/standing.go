package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
)

// topLevel stands for the input of the benchmarks that are inside no other.
const topLevel = "the top level"

// closeEnough is the factor within which a tie needs no settling.
const closeEnough = 1.05

// A ranking is the ranking of an input that some solver was timed on.
type ranking struct {
	input string
	rows  []analysis.Ranked
	// leaders are the fastest and those not shown to be slower, by name; behind is the rest.
	leaders []string
	behind  []analysis.Ranked
	// open is set for a tie that more rounds might break.
	open bool
}

func rankingsOf(problem []*record.Row) (rankings []ranking) {
	for _, input := range record.ByInput(problem) {
		r := ranking{input: cmp.Or(input[0].Input, topLevel), rows: analysis.Rank(input, len(problem))}
		for _, row := range r.rows {
			switch {
			case row.Rank == 0:
			// A lower rank alone may come from the solver before it; twice the time is no accident.
			case row.Rank > 1 && (row.Above(1) || row.Ratio > 2):
				r.behind = append(r.behind, row)
			default:
				r.leaders = append(r.leaders, row.Solver)
				r.open = r.open || !row.Within(closeEnough)
			}
		}

		slices.Sort(r.leaders)
		if len(r.leaders) > 0 {
			rankings = append(rankings, r)
		}
	}
	return rankings
}

func (r ranking) contested() bool { return len(r.leaders)+len(r.behind) > 1 }

// leastLead returns what the intervals show of the winners' lead over all the others, if anything.
func leastLead(rankings []ranking) string {
	lead := math.Inf(1)
	for _, r := range rankings {
		for _, row := range r.behind {
			lead = min(lead, row.Low)
		}
	}

	if lead < 1.01 || math.IsInf(lead, 1) {
		return ""
	}
	unit := math.Pow10(int(math.Log10(lead)) - 2)
	return Factor(math.Floor(lead/unit)*unit) + "×"
}

func inputsOf(some, all []ranking) string {
	switch {
	case len(some) == len(all) && len(all) > 1:
		return "every input"
	case len(some) > mostNamed:
		return fmt.Sprintf("%d of %d inputs", len(some), len(all))
	}

	names := xslices.Map(some, func(r ranking) string { return r.input })
	return listed(names)
}

// fastest says who wins where, without the full stop. It is empty if no two solvers met.
func fastest(rankings []ranking) string {
	if !slices.ContainsFunc(rankings, ranking.contested) {
		return ""
	}

	outcomes := xslices.GroupBy(rankings, func(r ranking) string { return fmt.Sprintf("%q %v", r.leaders, r.contested()) })
	slices.SortStableFunc(outcomes, func(a, b []ranking) int { return len(b) - len(a) })
	var clauses []string
	for i, alike := range outcomes {
		if i == mostNamed && len(outcomes) > mostNamed+1 {
			clauses = append(clauses, "the table has the other inputs")
			break
		}
		clauses = append(clauses, outcome(alike, rankings))
	}
	return strings.Join(clauses, "; ")
}

func outcome(alike, all []ranking) string {
	who := listed(alike[0].leaders)
	where := inputsOf(alike, all)
	switch lead := leastLead(alike); {
	case !alike[0].contested():
		return fmt.Sprintf("only %s has a time on %s", who, where)
	case slices.ContainsFunc(alike, func(r ranking) bool { return r.open }):
		return fmt.Sprintf("%s tie for fastest on %s", who, where)
	case len(alike[0].leaders) > 1:
		return fmt.Sprintf("%s tie for fastest on %s, within %.0f%%", who, where, 100*(closeEnough-1))
	case lead != "":
		return fmt.Sprintf("%s is fastest on %s, by at least %s", who, where, lead)
	}
	return fmt.Sprintf("%s is fastest on %s", who, where)
}

// fastestOfEach sums up several problems, whose sections have the details.
func fastestOfEach(problems [][]ranking) (sentences Sentences) {
	var clear, mixed []string
	for _, rankings := range problems {
		if !slices.ContainsFunc(rankings, ranking.contested) {
			continue
		}

		name := rankings[0].rows[0].Problem
		winner := rankings[0].leaders[0]
		if slices.ContainsFunc(rankings, func(r ranking) bool { return !slices.Equal(r.leaders, []string{winner}) }) {
			mixed = append(mixed, name)
		} else if lead := leastLead(rankings); lead != "" {
			clear = append(clear, fmt.Sprintf("%s on %s (%s)", winner, name, lead))
		} else {
			clear = append(clear, winner+" on "+name)
		}
	}

	if len(clear) > 0 {
		sentences.Add("Fastest on every input, by at least: %s.", strings.Join(clear, ", "))
	}
	if len(mixed) > 0 {
		sentences.Add("No one solver wins every input of %s.", strings.Join(mixed, ", "))
	}
	return sentences
}

// ownSolvers names the user's solvers in a problem.
func ownSolvers(rankings []ranking) (names []string) {
	for _, r := range rankings {
		for _, row := range r.rows {
			if row.Own || record.IsProgram(row.Row) {
				names = xslices.AppendNew(names, row.Solver)
			}
		}
	}
	return names
}

// standingOf says where one solver stands. It is empty if the solver met no other, or failed.
func standingOf(solver string, rankings []ranking) string {
	var wins, ties, losses, untimed []ranking
	var places []analysis.Ranked
	var statuses []string

	isSolver := func(row analysis.Ranked) bool { return row.Solver == solver }
	for _, r := range rankings {
		at := slices.IndexFunc(r.rows, isSolver)
		switch {
		case at < 0:
		case r.rows[at].Rank == 0:
			untimed = append(untimed, r)
			statuses = xslices.AppendNew(statuses, r.rows[at].Status)
		case slices.ContainsFunc(r.behind, isSolver):
			losses = append(losses, r)
			places = append(places, r.rows[at])
		case len(r.leaders) > 1:
			ties = append(ties, r)
		case r.contested():
			wins = append(wins, r)
		}
	}

	var clauses []string
	for _, part := range []struct {
		rankings []ranking
		clause   string
	}{{wins, "is fastest"}, {ties, "ties for fastest"}, {losses, deficit(places)}, {untimed, "has no time (" + listed(statuses) + ")"}} {
		if len(part.rankings) > 0 {
			clauses = append(clauses, part.clause+" on "+inputsOf(part.rankings, rankings))
		}
	}

	if len(clauses) == 0 {
		return ""
	}

	sentence := "Your solver " + solver + " " + strings.Join(clauses, "; it ")
	if slices.ContainsFunc(places, includesStartUp) {
		sentence += ". Its time includes start-up"
	}
	return sentence + "."
}

// deficit spans the intervals of the places, or their estimates where those show nothing.
func deficit(places []analysis.Ranked) string {
	if len(places) == 0 {
		return ""
	}

	var ranks []int
	var bounds, estimates []float64
	for _, p := range places {
		ranks = append(ranks, p.Rank)
		bounds = append(bounds, p.Low, p.High)
		estimates = append(estimates, p.Ratio)
	}

	roughly := ""
	if slices.ContainsFunc(places, func(p analysis.Ranked) bool { return !bounded(p.Interval) || !p.Above(1) }) {
		roughly, bounds = "roughly ", estimates
	}

	between := func(least, most string) string { return strings.Join(slices.Compact([]string{least, most}), " to ") }
	return fmt.Sprintf("ranks %s, at %s%s× the time of the fastest,",
		between(whole(slices.Min(ranks)), whole(slices.Max(ranks))), roughly, between(Factor(slices.Min(bounds)), Factor(slices.Max(bounds))))
}
