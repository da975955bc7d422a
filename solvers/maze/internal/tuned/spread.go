package tuned

import "slices"

// predictableRound is the most tiles in a round for which branches are likely to
// be predicted, as they are along a corridor.
const predictableRound = 8

// spread sows the cells one step from those just reached in a tile: for this round
// if the step is towards the end, and for the next if it is a detour.
//
// State: a tile is on a round's list just when it has seeds for that round.
// Cost: a shift and a test for the tile itself and for each of its four sides.
func (w *wave) spread(index int, reached uint64) {
	t := &w.tiles[index]
	rowStep, colStep := int(t.rowStep), int(t.colStep)
	w.sowLater(index, stepAway(reached))
	if cells := reached & firstRow; cells != 0 {
		w.sowLater(index-rowStep, cells<<7)
	}
	if cells := reached & firstCol; cells != 0 {
		w.sowLater(index-colStep, cells<<56)
	}
	if cells := reached & lastRow; cells != 0 {
		switch {
		case !t.atRowSeam:
			w.sowNow(index+rowStep, cells>>7)
		case rowStep < 0:
			w.sowNow(index+rowStep, cells)
		case index+rowStep < len(w.tiles):
			w.sowLater(index+rowStep, cells)
		}
	}
	if cells := reached & lastCol; cells != 0 {
		switch {
		case !t.atColSeam:
			w.sowNow(index+colStep, cells>>56)
		case colStep < 0:
			w.sowNow(index+colStep, cells)
		case w.endTile.Col+1 < w.stride:
			w.sowLater(index+colStep, cells)
		}
	}
}

func (w *wave) sowNow(index int, cells uint64) {
	if w.tiles[index].sow(w.turn, cells) {
		w.now = append(w.now, int32(index))
	}
}

func (w *wave) sowLater(index int, cells uint64) {
	if w.tiles[index].sow(w.turn^1, cells) {
		w.later = append(w.later, int32(index))
	}
}

// sow adds the cells that are open to the seeds, and tells whether they are the first.
func (t *tile) sow(turn int, cells uint64) bool {
	if cells &^= t.closed; cells == 0 {
		return false
	}
	old := t.seeds[turn&1]
	t.seeds[turn&1] = old | cells
	return old == 0
}

// spreadUnbranched is spread for an inner tile of a wide wave, where each test
// would be a toss-up. It writes all five tiles to the lists, and counts only some.
func (w *wave) spreadUnbranched(index int, reached uint64) {
	nowCount, laterCount := len(w.now), len(w.later)
	if nowCount+2 > cap(w.now) || laterCount+3 > cap(w.later) {
		w.now, w.later = slices.Grow(w.now, nowCount+2), slices.Grow(w.later, laterCount+3)
	}
	sow := func(list []int32, count, index, turn int, cells uint64) int {
		t := &w.tiles[index]
		old, cells := t.seeds[turn&1], cells&^t.closed
		t.seeds[turn&1] = old | cells
		list[:count+1][count] = int32(index)
		// The top bit of x|-x is set unless x is 0.
		return count + int((cells|-cells)&^(old|-old)>>63)
	}
	rowStep, colStep, turn := int(w.tiles[index].rowStep), int(w.tiles[index].colStep), w.turn
	laterCount = sow(w.later, laterCount, index, turn^1, stepAway(reached))
	laterCount = sow(w.later, laterCount, index-rowStep, turn^1, (reached&firstRow)<<7)
	laterCount = sow(w.later, laterCount, index-colStep, turn^1, reached<<56)
	nowCount = sow(w.now, nowCount, index+rowStep, turn, (reached&lastRow)>>7)
	nowCount = sow(w.now, nowCount, index+colStep, turn, reached>>56)
	w.now, w.later = w.now[:nowCount], w.later[:laterCount]
}
