package subsets

import (
	"math/bits"

	"github.com/solvebench/solvebench/solvers/caves/internal/network"
	"github.com/solvebench/solvebench/solvers/caves/internal/tally"
)

// A visited set is a set of caves with the counts of the routes that have visited
// just those: for each lane, a count for each member as the last cave.
type visited struct {
	members []uint8
	counts  []uint64
	size    int // words in a count
}

// extend takes the routes of a range of sets one cave further, and returns those that
// step to the end. Each count of the next layer has one source, so ranges never meet.
func (c *counter) extend(layer, next tally.Table, members, from, to int) network.Routes {
	var room [mostCaves]uint8
	size, block := layer.Size, members*layer.Size
	s := visited{members: room[:members], size: size}
	scratch := make([]uint64, size+2*(size+1))
	last, ended := scratch[:size], scratch[size:]
	for rank, set := from, setOfRank(members, from); rank < to; rank, set = rank+1, following(set) {
		if s.counts = layer.Words[rank*c.lanes*block:][:c.lanes*block]; tally.IsZero(s.counts) {
			continue
		}
		// raised is the rank of the set if a new member came below all of it.
		raised := 0
		for i, rest := 0, set; rest != 0; i, rest = i+1, rest&(rest-1) {
			s.members[i] = uint8(bits.TrailingZeros64(rest))
			raised += choose(int(s.members[i]), i+2)
		}
		if c.lanes == 2 {
			for i, cave := range s.members {
				s.addSteps(s.counts[block+i*size:], 0, &c.ways[cave])
			}
		}
		place := 0
		for cave := range c.caves {
			if set>>cave&1 != 0 {
				raised += choose(cave, place+1) - choose(cave, place+2)
				place++
				continue
			}
			first := (raised+choose(cave, place+1))*c.lanes*(block+size) + place*size
			for lane := range c.lanes {
				s.addSteps(next.Words[first+lane*(block+size):], lane*block, &c.ways[cave])
			}
		}
		for lane := range c.lanes {
			clear(last)
			s.addSteps(last, lane*block, &c.ways[c.caves+1])
			total := ended[lane*(size+1):]
			total[size] += tally.AddMul(total, last, 1)
		}
	}
	return network.Routes{Once: tally.Count(ended[:size+1], 0), Twice: tally.Count(ended[size+1:], 0)}
}

// addSteps adds to one count the routes of a lane that go on by these ways.
func (s *visited) addSteps(sum []uint64, lane int, ways *row) {
	counts := s.counts[lane:]
	if s.size > 1 {
		for i, cave := range s.members {
			if ways[cave] != 0 {
				tally.AddMul(sum, counts[i*s.size:][:s.size], ways[cave])
			}
		}
		return
	}
	var word uint64
	counts = counts[:len(s.members)]
	for i, cave := range s.members {
		word += counts[i] * ways[cave%mostCaves]
	}
	sum[0] += word
}

// The sets of one size are ranked in the order of their bits as numbers. The rank is
// the sum of choose(member, its place counted from 1).

var pascal = func() (triangle [mostCaves + 1][mostCaves + 2]int32) {
	for n := range triangle {
		triangle[n][0] = 1
		for k := 1; k <= n; k++ {
			triangle[n][k] = triangle[n-1][k-1] + triangle[n-1][k]
		}
	}
	return triangle
}()

func choose(n, k int) int { return int(pascal[n][k]) }

func setOfRank(members, rank int) (set uint64) {
	for cave := mostCaves - 1; members > 0; cave-- {
		if below := choose(cave, members); below <= rank {
			set, rank, members = set|1<<cave, rank-below, members-1
		}
	}
	return set
}

// following returns the next larger number with as many bits.
func following(set uint64) uint64 {
	carried := set + set&-set
	return carried | (set^carried)>>(bits.TrailingZeros64(set)+2)
}
