package tuned

import (
	"math"

	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/solvers"
)

// Tiles takes the fewest detours first, as stack does, but a tile of 8 × 8 cells
// at a time. It floods a tile by steps towards the end, hands what leaves it to
// the next tiles, and keeps all steps away from the end for the next round.
//
// State: a [tiling], and lists of the tiles with seeds for this round and the next.
// Cost: about a hundred word operations for each round that reaches a tile. That
// is a few rounds on scattered walls, and in a corridor one for each step away.
func Tiles(m *Maze) (solvers.Answer, error) {
	w := newWave(m)
	steps, _ := w.steps(math.MaxInt)
	return steps, nil
}

// steps returns false if the wave has made so many detours and could go on.
func (w *wave) steps(mostDetours int) (_ solvers.Int, ok bool) {
	reached := w.reachesEnd(wideRoundsBeforeAsking, mostDetours)
	if !reached && len(w.now) > 0 && w.detours < mostDetours {
		// Rounds are a slow way to learn that there is no route, so a wave that stays
		// wide asks first. In corridors the question would cost as much as the answer.
		if !w.connects() {
			return noRoute, true
		}
		reached = w.reachesEnd(math.MaxInt, mostDetours)
	}
	if !reached {
		return noRoute, len(w.now) == 0
	}
	m := w.maze
	return solvers.Int(grids.PointOf(m.Grid, m.Start).Distance(grids.PointOf(m.Grid, m.End)) + 2*w.detours), true
}

const (
	wideRound              = 64 // tiles
	wideRoundsBeforeAsking = 8
)

type wave struct {
	tiling
	end     int
	endBit  uint64
	detours int
	// now and later list the tiles with seeds for this round and for the next.
	now, later []int32
	// turn says which of a tile's two words of seeds is this round's.
	turn int
}

func newWave(m *Maze) wave {
	w := wave{tiling: newTiling(m), now: make([]int32, 0, wideRound), later: make([]int32, 0, wideRound)}
	w.end, w.endBit = w.locate(m.End)
	w.sowNow(w.locate(m.Start))
	return w
}

// reachesEnd runs rounds until the wave reaches the end, dies, has been wide for
// so many rounds on end, or has made so many detours.
func (w *wave) reachesEnd(patience, mostDetours int) bool {
	for wide := 0; len(w.now) > 0 && wide < patience && w.detours < mostDetours; w.detours++ {
		for head := 0; head < len(w.now); head++ {
			index := int(w.now[head])
			t := &w.tiles[index]
			if !t.isPacked() {
				w.pack(index)
			}
			open := ^t.closed
			reached := floodTowards(t.seeds[w.turn&1]&open, open)
			open &^= reached
			if head+1 == len(w.now) && len(w.later) == 0 {
				// The whole wave is in this tile, so its rounds need no lists.
				for ; reached&rim == 0 && reached != 0; w.detours++ {
					if reached = stepAway(reached) & open; (reached<<1|reached<<8)&open != 0 {
						reached = floodTowards(reached, open)
					}
					open &^= reached
				}
			}
			t.closed, t.seeds[w.turn&1] = ^open, 0
			if t.isInner && len(w.now) > predictableRound {
				w.spreadUnbranched(index, reached)
			} else if index == w.end && reached&w.endBit != 0 {
				return true
			} else {
				w.spread(index, reached)
			}
		}
		if wide++; len(w.now) < wideRound {
			wide = 0
		}
		w.now, w.later, w.turn = w.later, w.now[:0], w.turn^1
	}
	return false
}

// floodTowards adds to reached the open cells of its tile that steps towards the
// end lead to.
func floodTowards(reached, open uint64) uint64 {
	runs := open &^ firstRow
	for {
		// A carry runs down each column as far as it is open.
		below := reached << 1 & runs
		reached |= runs&^(runs+below) | below
		beside := reached << 8 & open &^ reached
		if beside == 0 {
			return reached
		}
		beside |= beside << 8 & open
		reached |= beside | beside<<16&open&(open<<8)
	}
}

// stepAway returns the cells of the same tile that are one detour from these.
func stepAway(cells uint64) uint64 { return cells>>1&^lastRow | cells>>8 }
