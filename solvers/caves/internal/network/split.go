package network

import "slices"

// Split cuts a network at the caves that every route passes, and returns the pieces
// between them. The routes of the whole are those of the pieces in a row.
//
// A block (a part that no one cave divides) off that row can be entered only by
// visiting the cave that it hangs on twice. So it is kept, in the piece of that cave,
// only if twice is set, and whatever hangs on it in turn is dropped.
func (n *Network) Split(twice bool) []*Network {
	b := n.blocks()
	var pieces []*Network
	pieceOf := make([]*Network, len(b.heads))
	// places numbers each cave in the piece of its own block, and heads each block's head in that block's piece.
	places, heads := make([]int, len(n.Links)), make([]int, len(b.heads))
	for exit := End; exit != Start; exit = b.heads[b.blockOf[exit]] {
		block, piece := b.blockOf[exit], withEnds()
		pieces, pieceOf[block], places[exit] = append(pieces, piece), piece, End
		// A cut cave can be visited twice and an end cannot, so the piece needs ends of its own.
		if twice && exit != End {
			places[exit] = piece.addCave()
			piece.join(places[exit], End, 1)
		}
		if twice && b.heads[block] != Start {
			heads[block] = piece.addCave()
			piece.join(Start, heads[block], 1)
		}
	}
	inRow := slices.Clone(pieceOf)
	for _, cave := range b.order[1:] {
		block := b.blockOf[cave]
		if head := b.heads[block]; twice && inRow[block] == nil && head > End && inRow[b.blockOf[head]] != nil {
			piece := inRow[b.blockOf[head]]
			if b.sizes[block] == 1 {
				// A dead end is only a way there and back.
				ways := n.Links[cave][slices.IndexFunc(n.Links[cave], func(l Link) bool { return l.To == head })].Ways
				piece.Loops[places[head]] += ways * ways
				continue
			}
			pieceOf[block], heads[block] = piece, places[head]
		}
		piece := pieceOf[block]
		if piece == nil {
			continue
		}
		if places[cave] == Start {
			places[cave] = piece.addCave()
		}
		piece.Loops[places[cave]] += n.Loops[cave]
		for _, link := range n.Links[cave] {
			if link.To == b.heads[block] {
				piece.join(places[cave], heads[block], link.Ways)
			} else if b.found[link.To] < b.found[cave] {
				piece.join(places[cave], places[link.To], link.Ways)
			}
		}
	}
	return pieces
}

// blocks describes a depth-first tree from [Start]. A block's head is its cave nearest
// to the root, which is counted as a member of the block above.
type blocks struct {
	// order lists the caves as they were found, and found is its inverse, counted from 1.
	order, found, blockOf []int
	heads, sizes          []int
}

// blocks is Hopcroft and Tarjan's search, on a stack of its own since chains are long.
func (n *Network) blocks() blocks {
	caves := len(n.Links)
	b := blocks{order: append(make([]int, 0, caves), Start), found: make([]int, caves), blockOf: make([]int, caves)}
	parent, highest, tried := make([]int, caves), make([]int, caves), make([]int, caves)
	b.found[Start], highest[Start] = 1, 1
	for cave := Start; cave != Start || tried[Start] < len(n.Links[Start]); {
		if tried[cave] == len(n.Links[cave]) {
			highest[parent[cave]] = min(highest[parent[cave]], highest[cave])
			cave = parent[cave]
			continue
		}
		next := n.Links[cave][tried[cave]].To
		if tried[cave]++; b.found[next] > 0 {
			highest[cave] = min(highest[cave], b.found[next])
			continue
		}
		b.order = append(b.order, next)
		b.found[next], highest[next], parent[next] = len(b.order), len(b.order), cave
		cave = next
	}
	for _, cave := range b.order[1:] {
		if b.blockOf[cave] = b.blockOf[parent[cave]]; highest[cave] >= b.found[parent[cave]] {
			b.blockOf[cave], b.heads, b.sizes = len(b.heads), append(b.heads, parent[cave]), append(b.sizes, 0)
		}
		b.sizes[b.blockOf[cave]]++
	}
	return b
}
