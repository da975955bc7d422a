package toys

// appendNext appends the boards one move away. A move flips two neighbours that
// differ, so comparing the board with itself shifted finds them all at once.
func appendNext(boards []Board, b Board) []Board {
	const hasRight, hasBelow = 0x7777, 0x0fff
	for cells := (b ^ b>>1) & hasRight; cells != 0; cells &= cells - 1 {
		cell := cells & -cells
		boards = append(boards, b^cell^cell<<1)
	}
	for cells := (b ^ b>>Side) & hasBelow; cells != 0; cells &= cells - 1 {
		cell := cells & -cells
		boards = append(boards, b^cell^cell<<Side)
	}
	return boards
}

func (p Puzzle) isGoal(b Board) bool { return b == p.To }
