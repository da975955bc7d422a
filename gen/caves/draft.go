package caves

import (
	"slices"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/solvers/caves"
)

// A draft is a cave system whose caves have numbers but no names yet.
type draft struct {
	big      []bool
	passages [][2]int
}

// firstInner is the number of the first cave that is neither start nor end.
const firstInner = caves.End + 1

// newDraft returns start, end, the small caves and then the big ones, unjoined.
func newDraft(small, big int) *draft {
	return &draft{big: append(make([]bool, firstInner+small), slices.Repeat([]bool{true}, big)...)}
}

func (d *draft) add(big bool) int {
	d.big = append(d.big, big)
	return len(d.big) - 1
}

// join adds the passages of a path.
func (d *draft) join(path ...int) {
	for i := range len(path) - 1 {
		d.passages = append(d.passages, [2]int{path[i], path[i+1]})
	}
}

func (d *draft) joined(u, v int) bool {
	return slices.Contains(d.passages, [2]int{u, v}) || slices.Contains(d.passages, [2]int{v, u})
}

// has reports whether a cave is on some passage.
func (d *draft) has(cave int) bool {
	return slices.ContainsFunc(d.passages, func(p [2]int) bool { return p[0] == cave || p[1] == cave })
}

// joinable reports whether a passage would be new, no loop and valid.
func (d *draft) joinable(u, v int) bool {
	return u != v && !(d.big[u] && d.big[v]) && !d.joined(u, v)
}

func (d *draft) sizes() (small, big int) {
	for _, isBig := range d.big {
		if isBig {
			big++
		}
	}
	return len(d.big) - firstInner - big, big
}

// inner lists the caves other than start and end.
func (d *draft) inner() []int {
	inner := make([]int, len(d.big)-firstInner)
	for i := range inner {
		inner[i] = firstInner + i
	}
	return inner
}

// span joins the inner caves in a random tree. The first of them must be small.
func (d *draft) span(src shape.Source) {
	order := d.inner()
	random.Shuffle(src, order[1:])
	small := []int{order[0]}
	for i := 1; i < len(order); i++ {
		if cave := order[i]; d.big[cave] {
			d.join(random.Pick(src, small), cave)
		} else {
			d.join(random.Pick(src, order[:i]), cave)
			small = append(small, cave)
		}
	}
}

// attach joins start or end to as many inner caves as the degree asks and the draft has.
func (d *draft) attach(src shape.Source, terminal, degree int) {
	inner := d.inner()
	for i := range min(degree, len(inner)) {
		j := random.Between(src, i, len(inner)-1)
		d.join(terminal, inner[j])
		inner[j] = inner[i]
	}
}

// weave lays the longest route there can be: through every small cave, with a big
// one before and after each. The draft must be new and have a big cave.
func (d *draft) weave() {
	small, big := d.sizes()
	from := caves.Start
	for gap := range small + 1 {
		hall := firstInner + small + gap*big/(small+1)
		to := firstInner + gap
		if gap == small {
			to = caves.End
		}
		if !d.joined(from, hall) {
			d.join(from, hall)
		}
		d.join(hall, to)
		from = to
	}
}

// freePair draws two joinable caves numbered from first on. After a few misses it
// scans, so that it ends on any source.
func (d *draft) freePair(src shape.Source, first int) (pair [2]int, ok bool) {
	const draws = 8
	n := len(d.big) - first
	var at int
	for try := range draws + n*n {
		if at = (at + 1) % (n * n); try < draws {
			at = src.IntN(n * n)
		}
		if u, v := first+at/n, first+at%n; d.joinable(u, v) {
			return [2]int{u, v}, true
		}
	}
	return pair, false
}

// fill adds random passages among the caves numbered from first on, until there
// are this many lines or no room for more.
func (d *draft) fill(src shape.Source, first, lines int) {
	for len(d.passages) < lines {
		pair, ok := d.freePair(src, first)
		if !ok {
			return
		}
		d.passages = append(d.passages, pair)
	}
}

// hillClimb moves passages, all but the fixed earliest ones, among the caves numbered
// from first on. It keeps each move that does not raise the cost, and stops at 0.
func (d *draft) hillClimb(src shape.Source, first, fixed, moves int, cost func(counts) uint64) {
	least := cost(d.count())
	for move := 0; move < moves && least > 0 && fixed < len(d.passages); move++ {
		pair, ok := d.freePair(src, first)
		if !ok {
			return
		}
		moved := &d.passages[random.Between(src, fixed, len(d.passages)-1)]
		pair, *moved = *moved, pair
		if now := cost(d.count()); now <= least {
			least = now
		} else {
			*moved = pair
		}
	}
}

// anchor joins start to end if either has no passage, since an input must name both.
func (d *draft) anchor() {
	if !d.has(caves.Start) || !d.has(caves.End) {
		d.join(caves.Start, caves.End)
	}
}

// scramble shuffles the lines and flips about half of them.
func (d *draft) scramble(src shape.Source) {
	random.Shuffle(src, d.passages)
	for i, p := range d.passages {
		if random.Chance(src, 50) {
			d.passages[i] = [2]int{p[1], p[0]}
		}
	}
}

// draw returns the draft scrambled and with random names.
func (d *draft) draw(src shape.Source) *caves.Graph {
	d.scramble(src)
	return d.graph(d.drawNames(src))
}

// answer returns both counts, or "" if the draft is too large to count here.
func (d *draft) answer() string {
	if !d.countable() {
		return ""
	}
	return d.count().answer()
}

// graph builds the draft with these names for its inner caves.
func (d *draft) graph(inner []string) *caves.Graph {
	names := append([]string{"start", "end"}, inner...)
	passages := make([][2]string, len(d.passages))
	for i, p := range d.passages {
		passages[i] = [2]string{names[p[0]], names[p[1]]}
	}
	g, err := caves.New(passages)
	if err != nil {
		panic("gen: a cave shape is not valid by construction: " + err.Error())
	}
	return g
}
