package caves

import (
	"slices"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/solvers/caves"
)

// limits is for fixed arrays and queues. At full size it has all the caves and
// lines that the judge allows, unless they would give too many routes.
func limits(l load, frame func(*draft, shape.Source)) func(shape.Source, int) (*caves.Graph, string) {
	return func(src shape.Source, size int) (*caves.Graph, string) {
		d := newDraft(size, min(size-1, judgeBig))
		frame(d, src)
		d.crowd(src, size, l)
		return d.draw(src), d.answer()
	}
}

// tree joins all the caves of a new draft, and leaves most lines free to move.
func (d *draft) tree(src shape.Source) {
	d.attach(src, caves.Start, 2)
	d.attach(src, caves.End, 2)
	d.span(src)
}

func (d *draft) longest(shape.Source) { d.weave() }

// crowd adds passages until the routes are as many as a draft of this size may have.
func (d *draft) crowd(src shape.Source, size int, l load) {
	short := judgeSmall - size
	fixed := len(d.passages)
	ceiling := l.routes >> (2 * short)
	d.fill(src, caves.Start, judgeLines-3*short)
	d.hillClimb(src, caves.Start, fixed, l.moves, func(t counts) uint64 {
		const overLimit = 1 << 40 // worse than any shortfall
		if t.part2 > ceiling || !l.bears(t) {
			return overLimit + l.work(t)
		}
		return penalty(t.part2, ceiling-ceiling/30, ceiling)
	})
	d.trim(l)
}

// star gives one cave of a new draft the highest degree that its kind can have.
func (d *draft) star(src shape.Source) {
	lastBig := len(d.big) - 1
	centre := random.Pick(src, []int{firstInner, firstInner, lastBig, caves.Start, caves.End})
	switch centre {
	case caves.Start, caves.End:
		d.attach(src, caves.Start+caves.End-centre, 3)
	case lastBig:
		// Joined to end as well, it would give too many routes.
		d.join(caves.End, firstInner)
	}
	for cave := range d.big {
		switch {
		case centre == lastBig && cave == caves.End:
		case d.joinable(centre, cave):
			d.join(centre, cave)
		case cave != centre:
			d.join(caves.End, cave)
		}
	}
}

// oddFull leaves room for the caves that the edge cases add.
const oddFull = judgeSmall - edgeCasesAtOnce

const edgeCasesAtOnce = 3

// edgeCases are what real inputs never have, though the rules allow it. Each adds
// at most a small cave, a big cave and three lines; terminal is start or end.
var edgeCases = []func(d *draft, src shape.Source, terminal int){
	(*draft).addShortcut,
	(*draft).addIsland,
	(*draft).addTerminalDeadEnd,
	(*draft).addBigDeadEnd,
	(*draft).addBackRoom,
	(*draft).addTail,
	(*draft).cutOff,
}

func (d *draft) addShortcut(shape.Source, int) {
	if d.joinable(caves.Start, caves.End) {
		d.join(caves.Start, caves.End)
	}
}

func (d *draft) addIsland(shape.Source, int) { d.join(d.add(false), d.add(true)) }

func (d *draft) addTerminalDeadEnd(src shape.Source, terminal int) {
	d.join(terminal, d.add(random.Chance(src, 50)))
}

func (d *draft) addBigDeadEnd(shape.Source, int) { d.join(firstInner, d.add(true)) }

// addBackRoom adds a ring that only a route through start or end could use.
func (d *draft) addBackRoom(_ shape.Source, terminal int) {
	d.join(terminal, d.add(false), d.add(true), terminal)
}

// addTail adds a dead end two caves deep.
func (d *draft) addTail(src shape.Source, _ int) {
	bigFirst := random.Chance(src, 50)
	d.join(firstInner, d.add(bigFirst), d.add(!bigFirst))
}

// cutOff leaves no route but a passage from start straight to end.
func (d *draft) cutOff(src shape.Source, terminal int) {
	d.passages = slices.DeleteFunc(d.passages, func(p [2]int) bool {
		return min(p[0], p[1]) == terminal && max(p[0], p[1]) >= firstInner
	})
	d.addTerminalDeadEnd(src, terminal)
}

func odd(src shape.Source, size int) (*caves.Graph, string) {
	d := newSparseDraft(src, size, src.IntN(judgeBig-edgeCasesAtOnce+1))
	chosen := slices.Clone(edgeCases)
	random.Shuffle(src, chosen)
	for _, edgeCase := range chosen[:edgeCasesAtOnce] {
		edgeCase(d, src, random.Between(src, caves.Start, caves.End))
	}
	d.trim(looseLoad)
	d.scramble(src)
	// Some programs know a cave only once it has stood on a certain side of the dash.
	for _, terminal := range []int{caves.Start, caves.End} {
		side := src.IntN(2)
		for i, p := range d.passages {
			if p[1-side] == terminal {
				d.passages[i] = [2]int{p[1], p[0]}
			}
		}
	}
	return d.graph(d.drawNames(src)), d.answer()
}

// loops has loops on small caves, loops on start or end, repeated passages, or
// a mix of the three.
func loops(src shape.Source, size int) (*caves.Graph, string) {
	const smallLoops, terminalLoops, repeats = 1, 2, 4
	d := newDraft(size, (size+1)/2)
	d.weave()
	d.fill(src, caves.Start, len(d.passages)+random.Between(src, 1, 2))
	kinds := random.Between(src, 1, smallLoops|terminalLoops|repeats)
	for range 2 {
		if kinds&smallLoops != 0 {
			cave := firstInner + src.IntN(size)
			d.join(cave, cave)
		}
		if kinds&terminalLoops != 0 {
			terminal := random.Between(src, caves.Start, caves.End)
			d.join(terminal, terminal)
		}
		if kinds&repeats != 0 {
			d.passages = append(d.passages, random.Pick(src, d.passages), random.Pick(src, d.passages))
		}
	}
	return d.draw(src), d.answer()
}
