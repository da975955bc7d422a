package lilypad

import "github.com/solvebench/solvebench/solvers"

// hashed goes breadth first on two queues, one of pads and one of water. All the
// landings in a queue have one price, so each stays in order of cost, and the cheaper
// head is the cheapest cell of all. The first cost that a cell gets is therefore its
// least. A second pass counts back from the goal along the jumps that fit those costs.
//
// State: the row and the column, packed as the cell's index, with its cost in a hash table.
// Cost: a hash for each jump out of a cell that is cheaper than the goal. It never
// copies the pond, so a short route in a large one is cheap.
func hashed(p *Pond) (solvers.Answer, error) {
	type entry struct {
		cell int32
		cost cost
	}
	costs := map[int32]cost{int32(p.Start): 0}
	pads, water := []entry{{int32(p.Start), 0}}, []entry{}
	var landings []int32
	for len(pads)+len(water) > 0 {
		var at entry
		if len(water) == 0 || len(pads) > 0 && pads[0].cost < water[0].cost {
			at, pads = pads[0], pads[1:]
		} else {
			at, water = water[0], water[1:]
		}
		landings = p.appendLandings(landings[:0], at.cell)
		for _, cell := range landings {
			if _, seen := costs[cell]; seen {
				continue
			}
			next := entry{cell, at.cost + price(p.Cells[cell])}
			costs[cell] = next.cost
			switch p.Cells[cell] {
			case GoalMark:
				return answer(next.cost, countHashed(p, costs)), nil
			case Water:
				water = append(water, next)
			default:
				pads = append(pads, next)
			}
		}
	}
	return noRoute, nil
}

// countHashed keeps the routes to the goal from the cells of one jump at a time.
func countHashed(p *Pond, costs map[int32]cost) solvers.Count {
	level, earlier := map[int32]solvers.Count{int32(p.Goal): solvers.CountOf(1)}, map[int32]solvers.Count{}
	var landings []int32
	for range costs[int32(p.Goal)].jumps() {
		for cell, routes := range level {
			before := costs[cell] - price(p.Cells[cell])
			landings = p.appendLandings(landings[:0], cell)
			for _, from := range landings {
				if c, seen := costs[from]; seen && c == before {
					earlier[from] = earlier[from].Add(routes)
				}
			}
		}
		clear(level)
		level, earlier = earlier, level
	}
	return level[int32(p.Start)]
}
