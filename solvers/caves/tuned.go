package caves

import (
	"fmt"
	"math"
	"time"

	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/caves/internal/frontier"
	"github.com/solvebench/solvebench/solvers/caves/internal/network"
	"github.com/solvebench/solvebench/solvers/caves/internal/subsets"
	"github.com/solvebench/solvebench/solvers/caves/internal/tally"
	"github.com/solvebench/solvebench/solvers/caves/internal/walk"
)

// The tuned solvers fold the big caves into weighted links, cut the graph at the caves
// that every route passes, and count each piece by a plan whose cost is known ahead.

// bySubsets suits a piece with few caves, however densely they are joined.
func bySubsets(g *Graph) (solvers.Answer, error) {
	if answer, ok := packed(g); ok {
		return answer, nil
	}
	return inPieces(g, tally.NewShop(false), subsets.Plan)
}

// byFrontier suits a piece that is narrow, however long it is.
func byFrontier(g *Graph) (solvers.Answer, error) {
	return inPieces(g, tally.NewShop(false), func(piece *network.Network, twice bool) tally.Plan {
		return frontier.Plan(piece, twice, math.Inf(1))
	})
}

// auto takes the cheapest plan for each piece, and all cores.
func auto(g *Graph) (solvers.Answer, error) {
	if answer, ok := packed(g); ok {
		return answer, nil
	}
	shop := tally.NewShop(true)
	cheaper := func(a, b tally.Plan) tally.Plan {
		aFits, bFits := a.Bytes <= shop.Memory, b.Bytes <= shop.Memory
		if aFits && bFits && a.Work < b.Work || !bFits && a.Bytes < b.Bytes {
			return a
		}
		return b
	}
	return inPieces(g, shop, func(piece *network.Network, twice bool) tally.Plan {
		best := subsets.Plan(piece, twice)
		if walked, ok := walk.Plan(piece, twice); ok {
			best = cheaper(walked, best)
		}
		if best.Work < frontier.LeastWork(piece, twice) {
			return best
		}
		return cheaper(best, frontier.Plan(piece, twice, best.Work))
	})
}

func inPieces(g *Graph, shop *tally.Shop, planFor func(*network.Network, bool) tally.Plan) (solvers.Answer, error) {
	whole, err := network.Fold(g.Big, g.Next)
	if whole == nil {
		return g.answer(solvers.Count{}, solvers.Count{}), err
	}
	twice := g.Parts&Part2 != 0
	var plans []tally.Plan
	for _, piece := range whole.Split(twice) {
		plan := planFor(piece, twice)
		if err := refuseIfHopeless(plan, shop); err != nil {
			return nil, err
		}
		plans, shop.Work = append(plans, plan), shop.Work+plan.Work
	}
	routes, err := inARow(plans, shop)
	return g.answer(routes.Once, routes.Twice), err
}

func refuseIfHopeless(plan tally.Plan, shop *tally.Shop) error {
	// An estimate can be this much too high. The shop stops a count that is too large after all.
	const doubt, patience = 2, 24 * time.Hour
	switch {
	case math.IsInf(plan.Bytes, 1):
		return solvers.Decline("%s", plan.Why())
	case plan.Bytes > doubt*shop.Memory:
		return fmt.Errorf("%w: %s", shop.TooLarge(plan.Bytes), plan.Why())
	case plan.Work > float64(patience):
		return solvers.Decline("it would take about %.0f days: %s", math.Ceil(plan.Work/float64(patience)), plan.Why())
	}
	return nil
}

// inARow multiplies by halves, so that few of the products are long.
func inARow(plans []tally.Plan, shop *tally.Shop) (network.Routes, error) {
	if len(plans) == 1 {
		return plans[0].Count(shop)
	}
	first, err := inARow(plans[:len(plans)/2], shop)
	if err != nil {
		return first, err
	}
	second, err := inARow(plans[len(plans)/2:], shop)
	return first.Then(second), err
}

// answer is [Graph.Answer] for the routes with no second visit and with one.
func (g *Graph) answer(once, twice solvers.Count) solvers.Answer {
	return g.Answer(func(spare bool) solvers.Count {
		if spare {
			return once.Add(twice)
		}
		return once
	})
}
