package caves

import (
	"math/big"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/solvers/caves"
)

// A series is a row of junctions from start to end, with a link between each two.
// The inner junctions are small caves, and every route passes them all. Each cave
// bears on the answer, so a program that loses or confuses its highest-numbered
// ones is wrong in whatever order it numbers them.
type series struct {
	links []link
	// Dead ends hang off inner junctions.
	smallDeadEnds, bigDeadEnds int
}

// A link counts the parallel ways between two junctions; direct is 0 or 1.
type link struct{ direct, big, small int }

func (l link) ways() int { return l.direct + l.big + l.small }

func (r series) draw(src shape.Source) (*caves.Graph, string) {
	junctions := len(r.links) - 1
	d := newDraft(junctions, 0)
	from := caves.Start
	for i, link := range r.links {
		to := firstInner + i
		if i == junctions {
			to = caves.End
		}
		if link.direct > 0 {
			d.join(from, to)
		}
		for j := range link.big + link.small {
			d.join(from, d.add(j < link.big), to)
		}
		from = to
	}
	for i := range r.bigDeadEnds + r.smallDeadEnds {
		d.join(firstInner+src.IntN(junctions), d.add(i < r.bigDeadEnds))
	}
	return d.draw(src), r.answer()
}

// answer counts the routes. Only an inner junction can be entered twice, by a step
// out and back: into a dead end, into a big cave of a link beside it, or into a
// small one that the route does not cross that link by.
func (r series) answer() string {
	plain := big.NewInt(1)
	detoured := big.NewInt(int64(r.smallDeadEnds + r.bigDeadEnds))
	for i, link := range r.links {
		ways := int64(link.ways())
		innerEnds := int64(min(i, 1) + min(len(r.links)-1-i, 1))
		detours := big.NewInt(innerEnds * (ways*int64(link.big) + (ways-1)*int64(link.small)))
		detoured.Mul(detoured, big.NewInt(ways)).Add(detoured, detours.Mul(detours, plain))
		plain.Mul(plain, big.NewInt(ways))
	}
	return plain.String() + "\n" + detoured.Add(detoured, plain).String()
}

// chain keeps the counts tiny at any size, so that a program that walks every
// route still answers, and shows its masks, arrays and depth limits.
func chain(src shape.Source, size int) (*caves.Graph, string) {
	row := series{links: make([]link, size+1), bigDeadEnds: src.IntN(2)}
	halls, spareSmall := min(size/2, 70), 2
	if size <= judgeSmall {
		halls = src.IntN(min(size, 2) + 1)
		spareSmall = min(spareSmall, judgeSmall-size)
	}
	for i := range row.links {
		if i < halls {
			row.links[i].big = 1
		} else {
			row.links[i].direct = 1
		}
	}
	random.Shuffle(src, row.links)
	for range random.Between(src, 1, 2) {
		if fork := &row.links[src.IntN(len(row.links))]; spareSmall > 0 && random.Chance(src, 50) {
			fork.small++
			spareSmall--
		} else {
			fork.big++
		}
	}
	row.smallDeadEnds = src.IntN(spareSmall + 1)
	return row.draw(src)
}

// layers reaches huge counts with few small caves, so that a memoized program
// with narrow masks still answers, and shows its overflow.
func layers(src shape.Source, size int) (*caves.Graph, string) {
	links := min(max(2, size/10), 13)
	switch {
	case size <= judgeBig:
		links = random.Between(src, 1, size)
	case size > 1000:
		links = 21 // to pass 2^128
	}
	row := series{links: make([]link, links)}
	for i := range row.links {
		row.links[i] = link{direct: src.IntN(2), big: (size + i) / links}
	}
	if size == links {
		row.links[src.IntN(links)].direct = 1 // or there might be just one route
	}
	return row.draw(src)
}

func diamonds(src shape.Source, size int) (*caves.Graph, string) {
	var row series
	for left := size; left > 0; {
		link := link{small: random.Between(src, 2, 3)}
		if size <= judgeSmall {
			// In a long row, routes of unequal length would swamp a breadth-first search.
			link.direct = src.IntN(2)
		}
		if left < link.small+2 { // no room for a junction and another link
			link.small = left
		}
		row.links = append(row.links, link)
		left -= link.small + 1
	}
	return row.draw(src)
}
