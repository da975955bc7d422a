package tuned

// connects tells whether the wave can reach the end at all. With no steps to count
// it floods a tile in all directions at once, always the tile nearest the end, so
// it rules out a route several times as fast as the rounds would.
//
// State: for each tile the cells seen, and a chain of waiting tiles for each distance.
// Cost: a few floods for each tile in reach; on scattered walls with a route, only
// for the tiles along it.
func (w *wave) connects() bool {
	marks := make([]struct {
		seen, seeds uint64
		next        int32
	}, len(w.tiles))
	// Chains hold a tile's index plus one, so that 0 ends them.
	chains := make([]int32, len(w.tiles)/w.stride+w.stride)
	nearest := len(chains)
	enter := func(index, distance int, cells uint64) {
		if cells == 0 {
			return
		}
		mark := &marks[index]
		if cells &^= mark.seen | w.tiles[index].closed; cells == 0 {
			return
		}
		if mark.seeds == 0 {
			mark.next, chains[distance] = chains[distance], int32(index+1)
			nearest = min(nearest, distance)
		}
		mark.seeds |= cells
	}
	for _, index := range w.now {
		enter(int(index), w.placeOf(int(index)).Distance(w.endTile), w.tiles[index].seeds[w.turn])
	}
	for nearest < len(chains) {
		distance, index := nearest, int(chains[nearest])-1
		if index < 0 {
			nearest++
			continue
		}
		t, mark := &w.tiles[index], &marks[index]
		if !t.isPacked() {
			w.pack(index)
		}
		open := ^(t.closed | mark.seen)
		reached := floodAllWays(mark.seeds&open, open)
		if index == w.end && reached&w.endBit != 0 {
			return true
		}
		chains[distance], mark.seeds, mark.seen = mark.next, 0, mark.seen|reached

		rowStep, colStep := int(t.rowStep), int(t.colStep)
		enter(index-rowStep, distance+1, (reached&firstRow)<<7)
		enter(index-colStep, distance+1, reached<<56)
		switch {
		case !t.atRowSeam:
			enter(index+rowStep, distance-1, (reached&lastRow)>>7)
		case rowStep < 0:
			enter(index+rowStep, distance-1, reached&lastRow)
		case index+rowStep < len(w.tiles):
			enter(index+rowStep, distance+1, reached&lastRow)
		}
		switch {
		case !t.atColSeam:
			enter(index+colStep, distance-1, reached>>56)
		case colStep < 0:
			enter(index+colStep, distance-1, reached&lastCol)
		case w.endTile.Col+1 < w.stride:
			enter(index+colStep, distance+1, reached&lastCol)
		}
	}
	return false
}

// floodAllWays adds to reached the open cells of its tile that are joined to it.
func floodAllWays(reached, open uint64) uint64 {
	belowTop, aboveBottom := open&^firstRow, open&^lastRow
	step := func(cells uint64) uint64 {
		cells |= cells<<1&belowTop | cells>>1&aboveBottom
		return cells | (cells<<8|cells>>8)&open
	}
	for {
		// Steps are cheaper than the mispredicted test that ends them.
		before := step(step(reached))
		if reached = step(before); reached == before {
			return reached
		}
	}
}
