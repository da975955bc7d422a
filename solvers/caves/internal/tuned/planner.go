package tuned

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/caves/internal/crowd"
	"github.com/solvebench/solvebench/solvers/caves/internal/network"
	"github.com/solvebench/solvebench/solvers/caves/internal/tally"
)

// A method plans the count of a piece that is not divided further.
type method func(piece *network.Network, twice bool) tally.Plan

// A planner divides a network: into pieces in a row, blocks at their sides, and strands side
// by side. It plans all the parts before any is counted, so that a hopeless one is seen at once.
type planner struct {
	budget *tally.Budget
	method method
	// The limits are fields so that tests reach every path with few caves.
	mostFolded int
	// mostWhole is the most caves in a piece that is not searched for strands.
	mostWhole int
	// mostLoops keeps the growth of a count in one step within a word.
	mostLoops uint64
	// mostWithHalls is the most work for which a piece keeps a hall that could be folded.
	mostWithHalls float64
	// depth is that of the strands within strands.
	depth   int
	refusal error
}

// A counter counts one part. Once the planner has a refusal, its result means nothing.
type counter func() network.Routes

func nothing() (none network.Routes) { return none }

func newPlanner(allCores bool, m method) *planner {
	return &planner{budget: tally.NewBudget(allCores), method: m, mostFolded: network.MostFolded, mostWhole: 7, mostLoops: 1 << 36, mostWithHalls: 1e8}
}

func (p *planner) count(g Graph, twice bool) (network.Routes, error) {
	whole, err := network.Fold(g.Big, g.Next, p.mostFolded)
	if whole == nil {
		return network.Routes{}, err
	}
	routes := p.inARow(whole, twice)()
	return routes, p.refusal
}

func (p *planner) inARow(n *network.Network, twice bool) counter {
	var counters []counter
	for _, piece := range n.Split(twice) {
		counters = append(counters, p.withSides(piece, twice))
	}
	if len(counters) == 0 {
		return nothing
	}
	return func() network.Routes { return product(counters) }
}

// product multiplies by halves, so that few of the products are long.
func product(counters []counter) network.Routes {
	if len(counters) == 1 {
		return counters[0]()
	}
	return product(counters[:len(counters)/2]).Then(product(counters[len(counters)/2:]))
}

// withSides makes loops of the ways round a piece's sides. Where those are too many, it multiplies
// them by the routes through their head.
func (p *planner) withSides(piece *network.Piece, twice bool) counter {
	if len(piece.Sides) == 0 {
		return p.sideBySide(piece, twice)
	}
	var sides []counter
	for _, side := range piece.Sides {
		sides = append(sides, p.inARow(side.Round, false))
	}
	// This plan is only for its cost, since the loops will change.
	before := p.budget.Work
	p.sideBySide(piece, twice)
	work := p.budget.Work - before
	return func() network.Routes {
		heavy := map[int]solvers.Count{}
		for i, side := range piece.Sides {
			rounds := sides[i]().Once
			if n := tally.BigOf(rounds); n.IsInt64() && piece.Loops[side.Head]+n.Uint64() <= p.mostLoops {
				piece.Loops[side.Head] += n.Uint64()
			} else {
				heavy[side.Head] = heavy[side.Head].Add(rounds)
			}
		}
		p.budget.Work -= work
		routes := p.sideBySide(piece, twice)()
		for _, head := range slices.Sorted(maps.Keys(heavy)) {
			if avoiding := p.inARow(piece.Without(head), false)(); p.refusal == nil {
				through := tally.BigOf(routes.Once)
				routes.Twice = routes.Twice.Add(heavy[head].Mul(solvers.CountOfBig(through.Sub(through, tally.BigOf(avoiding.Once)))))
			}
		}
		return routes
	}
}

// sideBySide adds up a piece's strands. A route across one may also go round in another.
func (p *planner) sideBySide(piece *network.Piece, twice bool) counter {
	// Each level copies its caves.
	const mostDepth = 8
	var strands []network.Strand
	if piece.Inner() > p.mostWhole && p.depth < mostDepth {
		strands = piece.Strands()
	}
	if strands == nil {
		return p.whole(piece.Network, twice)
	}
	across, rounds := make([]counter, len(strands)), make([][]counter, len(strands))
	p.depth++
	for i, strand := range strands {
		across[i] = p.inARow(strand.Across, twice)
		for _, round := range strand.Rounds {
			rounds[i] = append(rounds[i], p.inARow(round, false))
		}
	}
	p.depth--
	return func() (routes network.Routes) {
		earlier := solvers.CountOf(piece.Loops[piece.From] + piece.Loops[piece.To])
		for i := range strands {
			own := across[i]()
			routes.Twice = routes.Twice.Add(own.Twice).Add(own.Once.Mul(earlier))
			for _, round := range rounds[i] {
				ways := round().Once
				routes.Twice, earlier = routes.Twice.Add(routes.Once.Mul(ways)), earlier.Add(ways)
			}
			routes.Once = routes.Once.Add(own.Once)
		}
		return routes
	}
}

func (p *planner) whole(piece *network.Network, twice bool) counter {
	// Each hall that is folded multiplies the counts.
	const mostHallsFolded = 3
	if p.refusal != nil {
		return nothing
	}
	plan := p.method(piece, twice)
	if len(piece.Halls) > 0 && len(piece.Halls) <= mostHallsFolded && (plan.Work > p.mostWithHalls || plan.Bytes > p.budget.Memory) {
		for _, hall := range piece.Halls {
			if leaves, clusters, others := piece.Around(hall); len(leaves)+len(clusters) > 0 && len(others) <= network.MostFolded {
				return p.withoutCrowd(piece, hall, twice)
			}
		}
	}
	p.budget.Work, p.refusal = p.budget.Work+plan.Work, refuseIfHopeless(plan, p.budget)
	return func() (routes network.Routes) {
		if p.refusal == nil {
			routes, p.refusal = plan.Count(p.budget)
		}
		return routes
	}
}

// withoutCrowd counts a piece with a hall folded, once for each number of times that a route may pass it.
func (p *planner) withoutCrowd(piece *network.Network, hall int, twice bool) counter {
	leaves, clusters, others := piece.Around(hall)
	var counters []counter
	for runs := range uint64(len(others) + 1) {
		counters = append(counters, p.inARow(piece.Folded(hall, others, 1+runs), twice))
	}
	return func() network.Routes {
		var samples []network.Routes
		for _, count := range counters {
			samples = append(samples, count())
		}
		if p.refusal != nil {
			return network.Routes{}
		}

		routes := crowd.Routes(piece, leaves, clusters, samples)
		if !twice {
			routes.Twice = solvers.Count{}
		}
		return routes
	}
}

func refuseIfHopeless(plan tally.Plan, budget *tally.Budget) error {
	// An estimate can be this much too high. The budget stops a count that is too large after all.
	const patience = 24 * time.Hour
	slack := max(2, plan.Uncertainty)
	switch {
	case math.IsInf(plan.Bytes, 1):
		return solvers.Decline("%s", plan.Why())
	case plan.Bytes > slack*budget.Memory:
		return fmt.Errorf("%w: %s", budget.TooLarge(plan.Bytes), plan.Why())
	case plan.Work > float64(patience):
		return solvers.Decline("it would take about %.0f days: %s", math.Ceil(plan.Work/float64(patience)), plan.Why())
	}
	return nil
}
