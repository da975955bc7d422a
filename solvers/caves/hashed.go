package caves

import "github.com/solvebench/solvebench/solvers"

// hashed advances all routes a step at a time, breadth first. Routes in the same
// state have the same future, so they merge into one entry that carries their count.
//
// State: the cave, whether the second visit is still to spare, and the closed
// small caves as a string of bits, of any length.
// Cost: up to 2^small × caves states. In a large graph the caves that a route can
// no longer reach are closed as well, which leaves a chain only a few states a step.
func hashed(g *Graph) (solvers.Answer, error) {
	numbers, small := g.numberSmall()
	w := wave{Graph: g, numbers: numbers, small: small}
	return g.Answer(w.count), nil
}

// forgetAbove is the number of small caves past which closing the unreachable
// ones saves more than it costs.
const forgetAbove = 20

type wave struct {
	*Graph
	numbers []int
	small   int
}

type packedState struct {
	closed string
	cave   int
	spare  bool
}

func (w wave) count(twice bool) (routes solvers.Count) {
	closed := make(caveSet, (w.small+7)/8)
	layer := map[packedState]solvers.Count{{string(closed), Start, twice}: solvers.CountOf(1)}
	for len(layer) > 0 {
		following := make(map[packedState]solvers.Count, len(layer))
		for state, count := range layer {
			for _, next := range w.Next[state.cave] {
				if next == End {
					routes = routes.Add(count)
					continue
				}
				copy(closed, state.closed)
				again := closed.has(w.numbers[next])
				if again && !state.spare {
					continue
				}
				closed.add(w.numbers[next])
				spare := state.spare && !again
				if w.small > forgetAbove && !w.closeUnreachable(closed, next, spare) {
					continue
				}
				key := packedState{string(closed), next, spare}
				following[key] = following[key].Add(count)
			}
		}
		layer = following
	}
	return routes
}

// closeUnreachable closes the small caves that no route from here can enter, and
// reports whether End is still within reach.
func (w wave) closeUnreachable(closed caveSet, from int, spare bool) bool {
	reached := make([]bool, len(w.Next))
	flood := func(pending []int) (blocked []int) {
		for len(pending) > 0 {
			cave := pending[len(pending)-1]
			pending = pending[:len(pending)-1]
			for _, next := range w.Next[cave] {
				switch {
				case reached[next]:
				case closed.has(w.numbers[next]):
					blocked = append(blocked, next)
				default:
					pending = append(pending, next)
				}
				reached[next] = true
			}
		}
		return blocked
	}
	if blocked := flood([]int{from}); spare {
		flood(blocked)
	}
	for cave, number := range w.numbers {
		if !reached[cave] {
			closed.add(number)
		}
	}
	return reached[End]
}

// A caveSet holds small caves by their number. It never holds -1, a big cave.
type caveSet []byte

func (s caveSet) has(number int) bool { return number >= 0 && s[number/8]&(1<<(number%8)) != 0 }

func (s caveSet) add(number int) {
	if number >= 0 {
		s[number/8] |= 1 << (number % 8)
	}
}
