package caves

import "encoding/binary"

// The caves and lines of the largest puzzle input.
const (
	plainCaves = 15
	plainLines = 26
	// plainSteps bounds the entries of Next, which has none to Start or from End. It
	// keeps a plainGraph in the allocator's class of 1,536 bytes.
	plainSteps = 48
)

// A plainGraph is a graph with the arrays behind its slices, for one allocation.
type plainGraph struct {
	Graph
	names    [plainCaves]string
	next     [plainCaves][]int
	passages [plainLines][2]int
	steps    [plainSteps]int
	big      [plainCaves]bool
}

// letterPairs holds every pair of small letters and then of capitals, so that a name
// needs no copy of the input.
var letterPairs = func() string {
	var pairs []byte
	for _, first := range []byte("aA") {
		for i := range 26 * 26 {
			pairs = append(pairs, first+byte(i/26), first+byte(i%26))
		}
	}
	return string(pairs)
}()

// readPlain reads a valid input of puzzle size whose names are start, end and pairs of
// letters, and returns nil for any other. At that size reading costs as much as solving,
// and this is several times as fast as the reader that takes every form and explains errors.
func readPlain(data []byte) *Graph {
	// Zeros after the input let each name be read as one word.
	var text [256 + 8]byte
	if len(data) > 240 {
		return nil
	}
	copy(text[:], data)
	p := &plainGraph{}
	var (
		// numbers is indexed by the letters without their case, and spelt has them with it.
		numbers [32 * 32]uint8
		spelt   [16]uint16
		degrees [16]uint8
		caves   = End + 1
		lines   int
		at      uint8
	)
	for side := 0; int(at) < len(data) || side == 1; side ^= 1 {
		word := binary.LittleEndian.Uint64(text[at:])
		var cave uint8
		switch {
		case word&0xffffff == 'e'|'n'<<8|'d'<<16:
			cave, at, word = End, at+4, word>>24
		case word&0xffffffffff == 's'|'t'<<8|'a'<<16|'r'<<24|'t'<<32:
			cave, at, word = Start, at+6, word>>40
		default:
			number := &numbers[word&31|word>>3&(31<<5)]
			if *number == 0 {
				if caves == plainCaves || !p.name(caves, byte(word), byte(word>>8)) {
					return nil
				}
				*number, spelt[caves] = uint8(caves), uint16(word)
				caves++
			}
			if cave = *number; spelt[cave%16] != uint16(word) {
				return nil
			}
			at, word = at+3, word>>16
		}
		if lines == plainLines {
			return nil
		}
		p.passages[lines][side&1] = int(cave)
		degrees[cave%16]++
		switch {
		case byte(word) == "-\n"[side&1], side == 1 && int(at) == len(data)+1:
		case side == 1 && uint16(word) == '\r'|'\n'<<8:
			at++
		default:
			return nil
		}
		lines += side
	}
	p.names[Start], p.names[End] = "start", "end"
	p.Names, p.Big, p.Next = p.names[:caves:caves], p.big[:caves:caves], p.next[:caves:caves]
	p.Passages, p.Parts = p.passages[:lines:lines], Part1|Part2
	if degrees[Start] == 0 || degrees[End] == 0 || !p.link(&degrees) {
		return nil
	}
	return &p.Graph
}

// name reports whether two characters are letters of one case, and names a cave by them.
func (p *plainGraph) name(cave int, a, b byte) bool {
	const smallBit = 'a' - 'A'
	first, second, big := int((a|smallBit)-'a'), int((b|smallBit)-'a'), a&smallBit == 0
	if first >= 26 || second >= 26 || a&smallBit != b&smallBit {
		return false
	}
	if big {
		first += 26
	}
	p.names[cave], p.big[cave] = letterPairs[2*(26*first+second):][:2], big
	return true
}

// link is [Graph.link] for passages with no repeat, no loop and no two big caves. It
// returns false for any other.
func (p *plainGraph) link(degrees *[16]uint8) bool {
	var first, next [16]uint8
	var joined [16]uint16
	var steps uint8
	degrees[End] = 0
	for cave := range p.Next {
		first[cave%16], next[cave%16], steps = steps, steps, steps+degrees[cave%16]
	}
	if steps > plainSteps {
		return false
	}
	for _, passage := range p.Passages {
		u, v := uint(passage[0])%16, uint(passage[1])%16
		if u == v || joined[u]>>v&1 != 0 || p.big[u] && p.big[v] {
			return false
		}
		joined[u], joined[v] = joined[u]|1<<v, joined[v]|1<<u
		if u != End && v != Start {
			p.steps[next[u]] = int(v)
			next[u]++
		}
		if v != End && u != Start {
			p.steps[next[v]] = int(u)
			next[v]++
		}
	}
	for cave := range p.Next {
		if cave != End {
			p.Next[cave] = p.steps[first[cave%16]:next[cave%16]:next[cave%16]]
		}
	}
	return true
}
