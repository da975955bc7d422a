package tuned

import (
	"bytes"

	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/solvers"
)

// crossHalls jumps from door to door of the halls, fewest detours first. A hall is a stretch of floor
// in one row. Inside it all distances are straight, so a door need only be entered at its nearest cell,
// and an arrival is dropped if an earlier one gets to its cell as soon. Halls with one door at each
// side are run through, and with bands so are equal rows, at one step. It gives up if the halls turn out to be too many for their size.
//
// State: the arrivals, chained by the hash of their hall and by their number of detours.
// Cost: a scan of each hall that is reached, and a few arrivals for each that branches. Nothing is packed.
func crossHalls(m *Maze, hasBands bool) (steps solvers.Int, ok bool) {
	start, end := grids.PointOf(m.Grid, m.Start), grids.PointOf(m.Grid, m.End)
	c := crossing{Maze: m, end: end, straight: start.Distance(end), mostAhead: 16, credit: len(m.Cells)/16 + 1<<12, unpaid: len(m.Cells)}

	// Most searches fit these, which stay on the stack. In a small maze, to clear the larger is much of the work.
	const small = 1 << 12
	if len(m.Cells) < small {
		c.arrivals, c.latest = make([]arrival, 1, 64), make([]int32, 64)
	} else {
		c.arrivals, c.latest = make([]arrival, 1, 256), make([]int32, 512)
	}
	if hasBands && len(m.Cells) >= small {
		c.bands, c.mostAhead = make([][2]int32, m.Rows), 96
	}

	row := m.Row(start.Row)
	c.arrive(hall{start.Row, hallStart(row, start.Col), nextWall(row, start.Col)}, start.Col, 0, 0)

	for taken := 1; taken < len(c.arrivals); c.detours++ {
		for first := &c.waiting[c.detours&(len(c.waiting)-1)]; *first != 0; taken++ {
			at := *first
			a := &c.arrivals[at]
			*first = a.nextWaiting

			switch {
			case c.detoursOf(a) > c.detours:
				c.enqueue(at)
				taken--
			case c.isGoal(a.hall()):
				return solvers.Int(c.straight + 2*c.detours), true
			case c.credit < 0:
				return 0, false
			default:
				c.leave(*a)
			}
		}
	}
	return noRoute, true
}

// With fewer cells for each door, and for each row of a run, tiles is surely quicker.
const cellsForADoor, cellsForARow = 12, 2

type crossing struct {
	*Maze
	end               grids.Point
	straight, detours int
	// mostAhead is how many detours a run may go past those that are due.
	mostAhead int
	// arrivals starts with one that is not used, so that 0 ends a chain.
	arrivals []arrival
	// latest heads a chain for each hash of a hall, and waiting one for each number of detours.
	latest  []int32
	waiting [256]int32
	// bands holds for each row the first of those that equal it and the one past the last, once that is known.
	bands [][2]int32
	// credit is the cells that were crossed, less the price of the doors and rows. Cells may be crossed
	// again and again, so only as many as the maze has are paid for.
	credit, unpaid int
}

func (c *crossing) earn(cells int) {
	cells = min(cells, c.unpaid)
	c.credit, c.unpaid = c.credit+cells, c.unpaid-cells
}

// A hall has the columns from left up to, but without, right.
type hall struct{ row, left, right int }

type arrival struct {
	row, left, right, col, steps int32
	// heading is 1 on the way down, -1 on the way up, and 0 at the start.
	heading               int32
	nextHere, nextWaiting int32
}

func (a *arrival) hall() hall { return hall{int(a.row), int(a.left), int(a.right)} }

func (c *crossing) isGoal(h hall) bool {
	return h.row == c.end.Row && h.left <= c.end.Col && c.end.Col < h.right
}

func apart(a, b int) int { return max(a-b, b-a) }

// leave goes through each door of an arrival's hall, but the one that it came by.
func (c *crossing) leave(a arrival) {
	from := a.hall()
	for heading := -1; heading <= 1; heading += 2 {
		if uint(from.row+heading) >= uint(c.Rows) {
			continue
		}

		cells := c.Row(from.row + heading)
		for at := nextFloor(cells, from.left, from.right); at < from.right; {
			to := hall{from.row + heading, at, nextWall(cells, at)}
			if col := min(max(int(a.col), at), to.right-1); col != int(a.col) || heading != -int(a.heading) {
				to.left, c.credit = hallStart(cells, at), c.credit-cellsForADoor
				c.run(from, to, col, int(a.steps)+1+apart(col, int(a.col)))
			}
			at = nextFloor(cells, to.right, from.right)
		}
	}
}

// run enters a hall, and goes on while there is only one way to.
func (c *crossing) run(from, h hall, col, steps int) {
	heading, behind, cells := h.row-from.row, c.Row(from.row), c.Row(h.row)
	most, crossed := c.straight+2*(c.detours+c.mostAhead), 0

	for steps+apart(h.row, c.end.Row)+apart(col, c.end.Col) < most {
		if h.left < from.left-1 && nextFloor(behind, h.left, from.left) < from.left || h.right > from.right+1 && nextFloor(behind, from.right, h.right) < h.right {
			break
		}

		if c.bands != nil {
			far := c.farSide(h, heading)
			steps, crossed, h.row = steps+apart(far, h.row), crossed+apart(far, h.row)*(h.right-h.left), far
		}
		if c.isGoal(h) {
			break
		} else if uint(h.row+heading) >= uint(c.Rows) {
			return
		}

		ahead := c.Row(h.row + heading)
		next := hall{row: h.row + heading, left: h.left}
		if ahead[h.left] == Wall {
			next.left = nextFloor(ahead, h.left, h.right)
		} else if h.left > 0 && ahead[h.left-1] != Wall {
			next.left = hallStart(ahead, h.left)
		}
		if next.left >= h.right {
			c.earn(crossed)
			return
		}

		next.right = nextWall(ahead, max(next.left, h.left))
		if next.right < h.right-1 && nextFloor(ahead, next.right, h.right) < h.right {
			break
		}

		door := min(max(col, next.left), next.right-1)
		steps, col, crossed = steps+1+apart(door, col), door, crossed+h.right-h.left
		from, h, behind, cells = h, next, cells, ahead
		c.credit -= cellsForARow
	}

	c.earn(crossed)
	c.arrive(h, col, steps, heading)
}

// farSide returns the last row to which a hall stays the same, or that of the end if it comes first.
func (c *crossing) farSide(h hall, heading int) int {
	band := c.bands[h.row]
	if band[1] == 0 {
		band = c.findBand(h.row)
	}

	far := int(band[0])
	if heading > 0 {
		far = int(band[1]) - 1
	}
	if h.left <= c.end.Col && c.end.Col < h.right && min(h.row, far) <= c.end.Row && c.end.Row <= max(h.row, far) {
		return c.end.Row
	}
	return far
}

func (c *crossing) findBand(row int) [2]int32 {
	cells, first, past := c.Row(row), row, row+1
	for first > 0 && c.bands[first-1][1] == 0 && bytes.Equal(c.Row(first-1), cells) {
		first--
	}
	for past < c.Rows && c.bands[past][1] == 0 && bytes.Equal(c.Row(past), cells) {
		past++
	}

	for i := first; i < past; i++ {
		c.bands[i] = [2]int32{int32(first), int32(past)}
	}
	return c.bands[row]
}

func (c *crossing) chainOf(row, left int32) *int32 {
	const scatter = 0x9e3779b97f4a7c15
	return &c.latest[(uint64(row)<<20+uint64(left))*scatter>>32&uint64(len(c.latest)-1)]
}

func (c *crossing) arrive(h hall, col, steps, heading int) {
	row, left := int32(h.row), int32(h.left)
	latest := c.chainOf(row, left)

	newCells := h.right - h.left
	for i := *latest; i != 0; i = c.arrivals[i].nextHere {
		earlier := &c.arrivals[i]
		if earlier.row != row || earlier.left != left {
			continue
		}
		if int(earlier.steps)+apart(int(earlier.col), col) <= steps {
			return
		}
		newCells, c.credit = 0, c.credit-1
	}
	c.earn(newCells)

	at := int32(len(c.arrivals))
	c.arrivals = c.arrivals[:at+1]
	c.arrivals[at] = arrival{row, left, int32(h.right), int32(col), int32(steps), int32(heading), *latest, 0}
	*latest = at
	c.enqueue(at)

	if len(c.arrivals) == cap(c.arrivals) {
		c.grow()
	}
}

func (c *crossing) grow() {
	c.arrivals = append(make([]arrival, 0, 4*len(c.arrivals)), c.arrivals...)
	c.latest = make([]int32, 2*cap(c.arrivals))

	for i := 1; i < len(c.arrivals); i++ {
		a := &c.arrivals[i]
		latest := c.chainOf(a.row, a.left)
		a.nextHere, *latest = *latest, int32(i)
	}
}

func (c *crossing) detoursOf(a *arrival) int {
	return (int(a.steps) + apart(int(a.row), c.end.Row) + apart(int(a.col), c.end.Col) - c.straight) / 2
}

// enqueue puts an arrival that is not due within one turn of the ring at its last place.
func (c *crossing) enqueue(at int32) {
	a := &c.arrivals[at]
	first := &c.waiting[min(c.detoursOf(a), c.detours+len(c.waiting)-1)&(len(c.waiting)-1)]
	a.nextWaiting, *first = *first, at
}
