package caves

// The caves and lines of the largest puzzle input.
const (
	plainCaves = 15
	plainLines = 26
)

// A plainGraph is a graph with the arrays behind its slices, for one allocation.
type plainGraph struct {
	Graph
	names    [plainCaves]string
	next     [plainCaves][]int
	passages [plainLines][2]int
	room     [2 * plainLines]int
	big      [plainCaves]bool
}

// readPlain reads a valid input of puzzle size whose names are start, end and pairs of
// letters, and returns nil for any other. At that size reading costs as much as solving,
// and this is several times as fast as the reader that takes every form and explains errors.
func readPlain(data []byte) *Graph {
	if len(data) > plainLines*len("start-end\r\n") {
		return nil
	}
	p := &plainGraph{}
	p.names[Start], p.names[End] = "start", "end"
	text, caves, lines := string(data), End+1, 0
	// numbers is indexed by the two letters, without their case.
	var numbers [32 * 32]uint8
	var degrees [plainCaves]uint8
	for side, at := 0, 0; at < len(text); side ^= 1 {
		rest, cave := text[at:], 0
		switch {
		case len(rest) < 2 || lines == plainLines:
			return nil
		case len(rest) >= 5 && rest[:5] == "start":
			cave, at = Start, at+5
		case len(rest) >= 3 && rest[:3] == "end":
			cave, at = End, at+3
		default:
			number := &numbers[int(rest[0]%32)*32+int(rest[1]%32)]
			if *number == 0 {
				if caves == plainCaves || !isPlainName(rest[0], rest[1]) {
					return nil
				}
				p.names[caves], p.big[caves], *number = rest[:2], rest[0] < 'a', uint8(caves)
				caves++
			}
			if cave, at = int(*number), at+2; p.names[cave][:2] != rest[:2] {
				return nil
			}
		}
		p.passages[lines][side] = cave
		degrees[cave]++
		if side == 0 {
			if at+1 >= len(text) || text[at] != '-' {
				return nil
			}
		} else {
			if at < len(text) && text[at] == '\r' {
				at++
			}
			if at < len(text) && text[at] != '\n' || p.big[cave] && p.big[p.passages[lines][0]] {
				return nil
			}
			lines++
		}
		at++
	}
	if degrees[Start] == 0 || degrees[End] == 0 {
		return nil
	}
	p.Graph = Graph{p.names[:caves:caves], p.big[:caves:caves], p.next[:caves:caves], p.passages[:lines:lines], Part1 | Part2}
	p.link(&degrees)
	return &p.Graph
}

func isPlainName(a, b byte) bool {
	const lowerCase = 'a' - 'A'
	return (a|lowerCase)-'a' < 26 && (b|lowerCase)-'a' < 26 && a&lowerCase == b&lowerCase
}

// link is [Graph.link] with a word for the neighbours that each cave has listed.
func (p *plainGraph) link(degrees *[plainCaves]uint8) {
	var first, next [plainCaves + 1]uint8
	var listed [plainCaves]uint16
	for cave, degree := range degrees {
		first[cave+1], next[cave], listed[cave] = first[cave]+degree, first[cave], 1<<Start
	}
	list := func(from, to int) {
		if bit := uint16(1) << (to & 15); listed[from]&bit == 0 {
			p.room[next[from]] = to
			next[from]++
			listed[from] |= bit
		}
	}
	for _, passage := range p.Passages {
		list(passage[0], passage[1])
		list(passage[1], passage[0])
	}
	for cave := range p.Next {
		if cave != End {
			p.Next[cave] = p.room[first[cave]:next[cave]:next[cave]]
		}
	}
}
