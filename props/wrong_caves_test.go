package props_test

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/solvebench/solvebench/internal/status"
	"github.com/solvebench/solvebench/props"
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/caves"
)

// caveMutants measures an input in lines.
func caveMutants() mutants[*caves.Graph] {
	return mutants[*caves.Graph]{
		spec: props.Caves(), solve: caveSolve,
		size: func(g *caves.Graph) int { return len(g.Passages) },
		list: []mutant{
			{bug: "dead-ends-pruned", verdict: status.Wrong, most: 4, nearMinimum: true},
			{bug: "no-list-for-dead-end", verdict: status.Crash, most: 3, nearMinimum: true},
			{bug: "direct-passage-missed", verdict: status.Wrong, most: 2, nearMinimum: true},
			{bug: "memo-without-visited-set", verdict: status.Wrong, most: 4, nearMinimum: true},
			{bug: "memo-without-spare-visit", verdict: status.Wrong, most: 4, nearMinimum: true},
			{bug: "route-through-end", verdict: status.Wrong, most: 3, nearMinimum: true},
			{bug: "start-entered-again", verdict: status.Wrong, most: 3, nearMinimum: true},
			{bug: "two-caves-twice", verdict: status.Wrong, most: 4, nearMinimum: true},
			{bug: "one-way-passages", verdict: status.Wrong, most: 2}, // end-start alone shows it

			{bug: "count-in-32-bits", wide: true, verdict: status.Wrong, most: 60, slowToShrink: true},
			{bug: "count-in-float64", wide: true, verdict: status.Wrong, most: 700, slowToShrink: true},
			{bug: "count-in-64-bits", wide: true, verdict: status.Wrong, most: 600, slowToShrink: true},
			{bug: "mask-of-32-bits", wide: true, verdict: status.Wrong, most: 36},
			{bug: "mask-of-64-bits", wide: true, verdict: status.Wrong, most: 68, slowToShrink: true},
			{bug: "seven-halls-a-cave", wide: true, verdict: status.Wrong, most: 10},

			{bug: "room-for-14-caves", verdict: status.Crash, most: 13},
			{bug: "room-for-25-lines", verdict: status.Crash, most: 26, slowToShrink: true},
			{bug: "room-for-12-neighbours", verdict: status.Crash, most: 14},
			{bug: "room-for-180000-routes", verdict: status.Crash, most: 26, slowToShrink: true},
			{bug: "room-for-900000-routes", wide: true, verdict: status.Crash, most: 26, slowToShrink: true},
			{bug: "depth-capped-at-18", verdict: status.Wrong, most: 19},

			{bug: "name-sought-in-route-text", verdict: status.Wrong, most: 4},
			{bug: "end-known-by-prefix", verdict: status.Wrong, most: 3},
			{bug: "first-letter-only", verdict: status.Wrong, most: 4},
			{bug: "letters-summed", verdict: status.Wrong, most: 4},
			{bug: "names-cut-to-8", wide: true, verdict: status.Wrong, most: 4},
			{bug: "case-folded", wide: true, verdict: status.Wrong, most: 4},
			{bug: "digits-dropped", wide: true, verdict: status.Wrong, most: 4},

			{bug: "loops-dropped", wide: true, verdict: status.Wrong, most: 4},
			{bug: "repeats-counted", wide: true, verdict: status.Wrong, most: 3},

			{bug: "input-sorted", verdict: status.Wrong, detail: "changed its input", most: 3},
			{bug: "total-never-reset", verdict: status.Unstable, detail: "called again", most: 2},
			{bug: "stale-memo", verdict: status.Unstable, detail: "after earlier calls", most: 4},

			{bug: "endless-loop", verdict: status.Timeout, most: 5},
			{bug: "runaway-recursion", verdict: status.Crash, detail: stackOverflow, most: 5},
			{bug: "memory-hog", verdict: status.Memory, most: 5},
			{bug: "panic", verdict: status.Crash, detail: "cannot happen", most: 5},
		},
	}
}

// A caveState is what the number of ways to finish a route depends on.
type caveState struct {
	cave   int
	visits string // a count for each slot
	spare  bool
	depth  int // counted only under a depth cap
}

// A caveCounter counts routes depth first, with a memo.
type caveCounter struct {
	*caves.Graph
	bug  bug
	next [][]int
	// slot says where a cave's visits are counted; caves that a bug confuses share one.
	slot   []int
	memo   map[caveState]*big.Int
	states int
}

// caveMostStates is past the judge range. Declining there is quicker than timing out.
const caveMostStates = 20_000

// What the solvers that keep state keep.
var (
	caveKeptTotal big.Int
	caveKeptMemo  = map[caveState]*big.Int{}
)

type caveCounts [2]*big.Int

func (c caveCounts) String() string { return fmt.Sprintf("%d\n%d", c[0], c[1]) }

func caveSolve(g *caves.Graph, b bug) (solvers.Answer, error) {
	c := caveCounter{Graph: g, bug: b, memo: map[caveState]*big.Int{}}
	c.link()
	c.assignSlots()
	degree := len(slices.MaxFunc(c.next, func(a, b []int) int { return len(a) - len(b) }))
	faultIf(degree >= 4, b)
	switch b {
	case "stale-memo":
		c.memo = caveKeptMemo
	case "input-sorted":
		slices.Sort(g.Next[caves.Start])
	}
	first := caveState{cave: caves.Start, visits: string(make([]byte, len(g.Names)))}
	first.visits = c.visited(first, caves.Start)
	counts := caveCounts{c.routes(first)}
	first.spare = true
	counts[1] = c.routes(first)
	switch {
	case c.states > caveMostStates:
		return nil, solvers.Decline("too many states")
	case b == "total-never-reset":
		counts[0] = caveKeptTotal.Add(&caveKeptTotal, counts[0])
	case b == "room-for-14-caves" && len(g.Names) > 14,
		b == "room-for-25-lines" && len(g.Passages) > 25,
		b == "room-for-12-neighbours" && degree > 12,
		b == "room-for-180000-routes" && counts[1].Int64() > 180_000,
		b == "room-for-900000-routes" && counts[1].Int64() > 900_000:
		panic("index out of range")
	}
	return counts, nil
}

func (c *caveCounter) link() {
	c.next = make([][]int, len(c.Names))
	halls := make([]int, len(c.Names))
	add := func(from, to int) {
		switch {
		case to == caves.Start && (c.bug != "start-entered-again" || from == to),
			slices.Contains(c.next[from], to) && c.bug != "repeats-counted",
			c.bug == "loops-dropped" && from == to,
			c.bug == "direct-passage-missed" && from == caves.Start && to == caves.End,
			c.bug == "seven-halls-a-cave" && c.Big[to] && halls[from] == 7:
			return
		case c.Big[to]:
			halls[from]++
		}
		c.next[from] = append(c.next[from], to)
	}
	for _, p := range c.Passages {
		if add(p[0], p[1]); p[0] != p[1] && c.bug != "one-way-passages" {
			add(p[1], p[0])
		}
	}
}

func (c *caveCounter) assignSlots() {
	slots := map[string]int{}
	for cave, name := range c.Names {
		switch {
		case cave <= caves.End:
		case c.bug == "mask-of-32-bits":
			name = strconv.Itoa((cave - caves.End) % 32)
		case c.bug == "mask-of-64-bits":
			name = strconv.Itoa((cave - caves.End) % 64)
		case c.bug == "first-letter-only":
			name = name[:1]
		case c.bug == "letters-summed":
			name = strconv.Itoa(int(name[0]) + int(name[len(name)-1]))
		case c.bug == "names-cut-to-8":
			name = name[:min(len(name), 8)]
		case c.bug == "case-folded":
			name = strings.ToLower(name)
		case c.bug == "digits-dropped":
			name = strings.Trim(name, "0123456789")
		}
		if _, taken := slots[name]; !taken {
			slots[name] = cave
		}
		c.slot = append(c.slot, slots[name])
	}
}

// visited returns the visits after a step from s.
func (c *caveCounter) visited(s caveState, to int) string {
	visits := []byte(s.visits)
	if !c.Big[to] || c.bug == "case-folded" {
		visits[c.slot[to]] = min(visits[c.slot[to]]+1, 2)
	}
	if c.bug == "name-sought-in-route-text" {
		text := c.Names[s.cave] + c.Names[to]
		for cave, name := range c.Names {
			if !c.Big[cave] && strings.Contains(text, name) {
				visits[cave] = 1
			}
		}
	}
	return string(visits)
}

func (c *caveCounter) routes(s caveState) *big.Int {
	total := new(big.Int)
	if s.cave == caves.End || c.bug == "end-known-by-prefix" && strings.HasPrefix(c.Names[s.cave], "en") {
		if total.SetInt64(1); c.bug != "route-through-end" {
			return total
		}
	}
	key := s
	switch {
	case c.bug == "memo-without-visited-set":
		key.visits = ""
	case c.bug == "memo-without-spare-visit":
		key.spare = false
	case c.bug == "no-list-for-dead-end" && len(c.next[s.cave]) == 0:
		panic("no such key")
	case c.bug == "depth-capped-at-18" && s.depth == 18:
		return total
	}
	if known, ok := c.memo[key]; ok {
		return known
	}
	if c.states++; c.states > caveMostStates {
		return total
	}
	for _, to := range c.next[s.cave] {
		if after, ok := c.step(s, to); ok {
			c.narrow(total.Add(total, c.routes(after)))
		}
	}
	c.memo[key] = total
	return total
}

func (c *caveCounter) step(s caveState, to int) (after caveState, ok bool) {
	after = s
	switch visits := s.visits[c.slot[to]]; {
	case c.bug == "dead-ends-pruned" && to != caves.End && !c.Big[s.cave] && slices.Equal(c.next[to], []int{s.cave}):
		return after, false
	case c.Big[to] || visits == 0:
		after.visits = c.visited(s, to)
	case c.bug == "two-caves-twice" && s.spare && visits == 1:
		after.visits = c.visited(s, to)
	case c.bug != "two-caves-twice" && s.spare:
		after.spare = false
	default:
		return after, false
	}
	if after.cave = to; c.bug == "depth-capped-at-18" {
		after.depth++
	}
	return after, true
}

// narrow makes a sum what a machine number would hold.
func (c *caveCounter) narrow(n *big.Int) {
	switch c.bug {
	case "count-in-32-bits":
		n.SetUint64(uint64(uint32(n.Uint64())))
	case "count-in-64-bits":
		n.SetUint64(n.Uint64())
	case "count-in-float64":
		new(big.Float).SetPrec(53).SetInt(n).Int(n)
	}
}
