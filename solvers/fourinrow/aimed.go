package fourinrow

import (
	"math/bits"

	"github.com/solvebench/solvebench/solvers"
)

// aimed deepens like recursive, but searches for one line at a time. The last move
// makes the line, so the limit also says which colour must fill it. With the line and
// the colour fixed, the bound is both sharper and cheaper.
//
// State: the positions on the current route.
// Cost: twenty searches a limit, of which most end at their first position.
func aimed(b *Board) (solvers.Answer, error) {
	starts := b.starts()
	for limit := 0; ; limit++ {
		for _, line := range &lines {
			if starts[0].fills(line, limit) || starts[1].fills(line, limit) {
				return solvers.Int(limit), nil
			}
		}
	}
}

// fills reports whether the side that makes the last of these moves can have the line by then.
func (p position) fills(line uint16, moves int) bool {
	filler, other := p.waiter, p.mover
	if moves%2 == 1 {
		filler, other = other, filler
	}
	gaps := line &^ filler
	if gaps == 0 {
		return true
	}
	turns := bits.OnesCount16(gaps)
	if gaps&^around(filler&^line) != 0 {
		turns++ // some gap has no piece ready beside the line
	}
	// The other side must take each of its own pieces out of the way.
	if turns > (moves+1)/2 || bits.OnesCount16(line&other) > moves/2 {
		return false
	}
	for _, next := range appendNext(make([]position, 0, mostSlides), p) {
		if next.fills(line, moves-1) {
			return true
		}
	}
	return false
}

// mostSlides is four into each blank.
const mostSlides = 8
