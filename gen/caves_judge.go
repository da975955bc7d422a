package gen

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/solvebench/solvebench/solvers/caves"
)

// The judge's limits. Small caves are counted without start and end.
const (
	caveMostSmall  = 8
	caveMostBig    = 5
	caveMostLines  = 26
	caveMostRoutes = 1_000_000
)

// caveMostWalks is a limit of the shapes, not of the judge. Few routes may hide
// billions of dead ends, on which a correct program would run out of time.
const caveMostWalks = 3 * caveMostRoutes

// caveInJudge counts for itself unless the answer holds part 2.
func caveInJudge(g *caves.Graph, answer string) bool {
	d := caveDraft{big: g.Big, passages: g.Passages}
	if !d.countable() {
		return false
	}
	for i, p := range d.passages {
		earlier := caveDraft{passages: d.passages[:i]}
		if p[0] == p[1] || earlier.joined(p[0], p[1]) {
			return false
		}
	}
	names := g.Names[caves.End+1:]
	for i, name := range names {
		twin := slices.ContainsFunc(names[:i], func(other string) bool { return strings.EqualFold(name, other) })
		if twin || len(name) != 2 || strings.ContainsFunc(name, caveNotLetter) {
			return string(caves.Write(g)) == caveOneLetterSample
		}
	}
	if part2, err := strconv.ParseUint(answer[strings.LastIndexByte(answer, '\n')+1:], 10, 64); err == nil && g.Parts&caves.Part2 != 0 {
		return part2 <= caveMostRoutes
	}
	return d.count().part2 <= caveMostRoutes
}

func caveNotLetter(r rune) bool { return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') }

// A caveTally holds both answers, and the number of partial routes of part 2
// that end in a small cave, which is the work of a program that walks them all.
type caveTally struct{ part1, part2, walks uint64 }

func (t caveTally) fits() bool { return t.part2 <= caveMostRoutes && t.walks <= caveMostWalks }

func (t caveTally) answer() string {
	return strconv.FormatUint(t.part1, 10) + "\n" + strconv.FormatUint(t.part2, 10)
}

// countable reports whether the caves and lines are within the judge's limits.
func (d *caveDraft) countable() bool {
	small, big := d.census()
	return small <= caveMostSmall && big <= caveMostBig && len(d.passages) <= caveMostLines
}

// count tallies a countable draft by a DP over subsets of the small caves, because
// a generator may not call a solver. At most 6 ways join two small caves, so
// nothing passes 6^10 × 10!, far inside 64 bits.
func (d *caveDraft) count() caveTally {
	ways, small := d.fold()
	// Partial routes by visited set and last cave, before and after the second visit.
	type partial struct{ fresh, spent uint64 }
	routes := make([]partial, small<<small)
	for cave := range small {
		routes[small<<cave+cave].fresh = ways[caveFoldedStart][cave]
	}
	direct := ways[caveFoldedStart][caveFoldedEnd]
	tally := caveTally{part1: direct, part2: direct}
	all := uint(1)<<small - 1
	for set := uint(1); set <= all; set++ {
		here := routes[int(set)*small:][:small]
		for from := range here {
			if fresh := here[from].fresh; fresh != 0 {
				for rest := set; rest != 0; rest &= rest - 1 {
					to := bits.TrailingZeros(rest)
					here[to].spent += fresh * ways[from][to]
				}
			}
		}
		for from, p := range here {
			if p == (partial{}) {
				continue
			}
			tally.part1 += p.fresh * ways[from][caveFoldedEnd]
			tally.part2 += (p.fresh + p.spent) * ways[from][caveFoldedEnd]
			tally.walks += p.fresh + p.spent
			for rest := all &^ set; rest != 0; rest &= rest - 1 {
				to := bits.TrailingZeros(rest)
				next := &routes[int(set|1<<to)*small+to]
				next.fresh += p.fresh * ways[from][to]
				next.spent += p.spent * ways[from][to]
			}
		}
	}
	return tally
}

// Folding numbers the small caves from 0, and start and end after them.
const (
	caveFoldedStart = caveMostSmall + iota
	caveFoldedEnd
	caveFoldedSize
)

// fold counts the ways from each small cave to each, direct or through a big one.
func (d *caveDraft) fold() (ways [caveFoldedSize][caveFoldedSize]uint64, small int) {
	var neighbours [caveFoldedSize + caveMostBig]uint
	var bigs uint
	for _, p := range d.passages {
		neighbours[p[0]] |= 1 << p[1]
		neighbours[p[1]] |= 1 << p[0]
	}
	numbers := [len(neighbours)]int{caves.Start: caveFoldedStart, caves.End: caveFoldedEnd}
	for cave, big := range d.big {
		if big {
			bigs |= 1 << cave
		} else if cave > caves.End {
			numbers[cave] = small
			small++
		}
	}
	for u := range d.big {
		for v := range d.big {
			if !d.big[u] && !d.big[v] {
				through := bits.OnesCount(neighbours[u] & neighbours[v] & bigs)
				ways[numbers[u]][numbers[v]] = uint64(through) + uint64(neighbours[u]>>v&1)
			}
		}
	}
	return ways, small
}

// trim drops passages, the latest first, until a draft with few enough caves is
// inside the judge range. It keeps the last one of start and of end.
func (d *caveDraft) trim() {
	for i := len(d.passages) - 1; len(d.passages) > caveMostLines || !d.count().fits(); i-- {
		dropped := d.passages[i]
		if d.passages = slices.Delete(d.passages, i, i+1); !d.has(caves.Start) || !d.has(caves.End) {
			d.passages = append(d.passages, dropped)
		}
	}
}
