package caves

import (
	"math/bits"

	"github.com/solvebench/solvebench/solvers"
)

// packedCaves is the most small caves of a real puzzle input.
const packedCaves = 8

// packed is the DP over subsets for an input of puzzle size, with nothing on the heap.
// It returns false if there are too many caves, or the counts may not fit.
//
// Part 2 needs no state of its own. Give a route one free stop, at a cave that it does
// not mark as visited. That counts a route with a second visit twice, and one without
// once for each of its caves, which is easy to take off. The low half of a word counts
// the routes with no free stop and the high half those with one, for steps and routes
// alike; then one multiplication extends both, and two free stops fall off the top.
//
// State: the visited set and the next cave.
// Cost: about caves² × 2^caves / 2 multiplications for both parts.
func packed(g *Graph) (solvers.Answer, bool) {
	var f folded
	if !f.fold(g) {
		return nil, false
	}
	f.addFreeStops()
	var once, twice uint64
	var fits bool
	// Clearing the larger table would take a good part of a smaller input's time.
	if f.caves <= 6 {
		var sets [1 << 6]packedRow
		once, twice, fits = f.count(sets[:1<<f.caves])
	} else {
		var sets [1 << packedCaves]packedRow
		once, twice, fits = f.count(sets[:1<<f.caves])
	}
	return g.answer(solvers.CountOf(once), solvers.CountOf(twice)), fits
}

const half, lowHalf = 32, 1<<32 - 1

// A packedRow has a word for each small cave.
type packedRow [packedCaves]uint64

// A folded graph has the ways from small cave to small cave, direct or through a big one.
// The rows of the start come after the others, and the column of the end is the last.
type folded struct {
	caves int
	ways  [packedCaves + 1][packedCaves + 1]uint64
	// mostWays is the most ways on from one cave.
	mostWays uint64
}

const endColumn = packedCaves

func (f *folded) fold(g *Graph) bool {
	var small [packedCaves + 1]int
	var columns [256]uint8
	if len(g.Big) > len(columns) {
		return false
	}
	columns[End] = endColumn
	for cave := End + 1; cave < len(g.Big); cave++ {
		if !g.Big[cave] {
			if f.caves == packedCaves {
				return false
			}
			columns[cave], small[f.caves] = uint8(f.caves), cave
			f.caves++
		}
	}
	big, next := g.Big, g.Next
	for from, cave := range small[:f.caves+1] {
		ways, sum := &f.ways[from], 0
		for _, to := range next[cave] {
			if !big[to] {
				ways[columns[uint8(to)]]++
				sum++
				continue
			}
			for _, beyond := range next[to] {
				ways[columns[uint8(beyond)]]++
			}
			sum += len(next[to])
		}
		f.mostWays = max(f.mostWays, uint64(sum))
	}
	return true
}

// addFreeStops puts the square of the ways in their high halves. Shifting up drops the
// high halves that are filled already.
func (f *folded) addFreeStops() {
	for from := range f.caves + 1 {
		ways := &f.ways[from]
		var s0, s1, s2, s3, s4, s5, s6, s7, end uint64
		for stop := range f.caves {
			n, w := ways[stop]<<half, &f.ways[stop]
			s0, s1, s2, s3, s4 = s0+n*w[0], s1+n*w[1], s2+n*w[2], s3+n*w[3], s4+n*w[4]
			s5, s6, s7, end = s5+n*w[5], s6+n*w[6], s7+n*w[7], end+n*w[endColumn]
		}
		w := ways
		w[0], w[1], w[2], w[3], w[4] = w[0]+s0, w[1]+s1, w[2]+s2, w[3]+s3, w[4]+s4
		w[5], w[6], w[7], w[endColumn] = w[5]+s5, w[6]+s6, w[7]+s7, w[endColumn]+end
	}
}

// count fills in, for each set, the routes that have visited it and step on to each cave.
func (f *folded) count(sets []packedRow) (once, twice uint64, fits bool) {
	start := &f.ways[f.caves]
	sets[0] = packedRow(start[:])
	once, twice = start[endColumn]&lowHalf, start[endColumn]>>half
	// largest has every bit of every count.
	var largest uint64
	for set := uint(1); set < uint(len(sets)); set++ {
		// The sums are variables, since an array would not stay in registers.
		var s0, s1, s2, s3, s4, s5, ended uint64
		for rest := set; rest != 0; rest &= rest - 1 {
			last := bits.TrailingZeros(rest) % packedCaves
			n, w := sets[set^rest&-rest][last], &f.ways[last]
			s0, s1, s2, s3, s4, s5 = s0+n*w[0], s1+n*w[1], s2+n*w[2], s3+n*w[3], s4+n*w[4], s5+n*w[5]
			ended, largest = ended+n*w[endColumn], largest|n
		}
		here := &sets[set]
		here[0], here[1], here[2], here[3], here[4], here[5] = s0, s1, s2, s3, s4, s5
		for rest := set; f.caves > 6 && rest != 0; rest &= rest - 1 {
			last := bits.TrailingZeros(rest) % packedCaves
			n, w := sets[set^rest&-rest][last], &f.ways[last]
			here[6], here[7] = here[6]+n*w[6], here[7]+n*w[7]
		}
		once, twice = once+ended&lowHalf, twice+ended>>half-ended&lowHalf*uint64(bits.OnesCount(set))
	}
	// The first sum to overflow would have been made of counts that are in largest.
	ways := f.mostWays
	return once, twice / 2, ways < 1<<10 && (largest>>half+largest&lowHalf*ways)*ways < 1<<half
}
