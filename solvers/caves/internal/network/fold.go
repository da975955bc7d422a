package network

import "github.com/solvebench/solvebench/solvers"

// A big cave joins all its neighbours to each other, so folding is quadratic in
// their number. These limits are far past what could be counted afterwards.
const (
	mostDetours = 100_000_000
	mostLinks   = 2_000_000
)

// Fold returns the small caves within reach of the start, or nil if the end is not.
// It takes the fields Big and Next of a caves.Graph.
func Fold(big []bool, next [][]int) (*Network, error) {
	numbers, small, detours := numberReachable(big, next)
	if numbers == nil {
		return nil, nil
	}
	n := &Network{Links: make([][]Link, len(small)), Loops: make([]uint64, len(small))}
	ways, links := make([]uint64, len(small)), 0
	var reached []int
	for u, cave := range small {
		if links > mostLinks || detours > mostDetours {
			return nil, solvers.Decline("its big caves join too many small ones to each other")
		}
		for i, neighbour := range next[cave] {
			targets := next[cave][i : i+1]
			if big[neighbour] {
				targets = next[neighbour]
			}
			for _, target := range targets {
				v := numbers[target]
				if ways[v]++; ways[v] == 1 {
					reached = append(reached, v)
				}
			}
		}
		for _, v := range reached {
			if v == u {
				n.Loops[u] = ways[v]
			} else if v > u || v == End { // nothing leads from End, so its links are found from the other side
				n.join(u, v, ways[v])
				links++
			}
			ways[v] = 0
		}
		reached = reached[:0]
	}
	return n, nil
}

// numberReachable gives each small cave within reach its place in a list, and counts
// the ways from one to another through a big cave.
func numberReachable(big []bool, next [][]int) (numbers, small []int, detours int) {
	numbers, small = make([]int, len(big)), []int{Start, End}
	seen := make([]bool, len(big))
	queue := append(make([]int, 0, len(big)), Start)
	for i := 0; i < len(queue); i++ {
		cave := queue[i]
		if big[cave] {
			detours += len(next[cave]) * len(next[cave])
		} else if cave > End {
			numbers[cave], small = len(small), append(small, cave)
		}
		for _, neighbour := range next[cave] {
			if !seen[neighbour] {
				seen[neighbour], queue = true, append(queue, neighbour)
			}
		}
	}
	if numbers[End] = End; !seen[End] {
		return nil, nil, 0
	}
	return numbers, small, detours
}
