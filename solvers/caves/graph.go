package caves

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/solvebench/solvebench/internal/text"
	"github.com/solvebench/solvebench/solvers"
)

// Caves are numbered from 0: these two, then the rest as they first appear.
const (
	Start = 0
	End   = 1
)

// Parts says which counts are asked for.
type Parts uint8

// The two parts of the puzzle.
const (
	Part1 Parts = 1 << iota
	Part2
)

// A Graph is a cave system. A solver walks Next from [Start] to [End] and
// returns its counts through [Graph.Answer].
type Graph struct {
	Names []string
	Big   []bool
	// Next lists the caves that a route may step to from each cave: each
	// neighbour once, never Start, and nothing from End.
	Next [][]int
	// Passages is the input as it was listed, repeats included.
	Passages [][2]int
	Parts    Parts
}

// Answer returns the counts that g asks for. It calls count once for each, with
// twice set for part 2.
func (g *Graph) Answer(count func(twice bool) solvers.Count) solvers.Answer {
	switch g.Parts {
	case Part1:
		return count(false)
	case Part2:
		return count(true)
	}
	return solvers.Counts{count(false), count(true)}
}

// New returns the graph with these passages, each a pair of names.
func New(passages [][2]string) (*Graph, error) {
	b := newBuilder()
	for _, passage := range passages {
		if err := b.join(passage[0], passage[1]); err != nil {
			return nil, err
		}
	}
	return b.finish()
}

// numberSmall numbers the small caves other than Start and End from 0, and gives
// every other cave -1.
func (g *Graph) numberSmall() (numbers []int, count int) {
	numbers = make([]int, len(g.Big))
	for cave, big := range g.Big {
		numbers[cave] = -1
		if !big && cave > End {
			numbers[cave] = count
			count++
		}
	}
	return numbers, count
}

type builder struct {
	graph   *Graph
	numbers map[string]int
	listed  map[[2]int]bool
	present [2]bool // Start and End
}

func newBuilder() *builder {
	return &builder{
		graph:   &Graph{Names: []string{"start", "end"}, Big: make([]bool, 2), Next: make([][]int, 2), Parts: Part1 | Part2},
		numbers: map[string]int{"start": Start, "end": End},
		listed:  map[[2]int]bool{},
	}
}

func (b *builder) join(from, to string) error {
	g := b.graph
	u, err := b.cave(from)
	if err != nil {
		return err
	}
	v, err := b.cave(to)
	if err != nil {
		return err
	}
	switch {
	case g.Big[u] && u == v:
		return fmt.Errorf("big cave %s is joined to itself, so the count may be infinite", text.Quote(from))
	case g.Big[u] && g.Big[v]:
		return fmt.Errorf("big caves %s and %s are joined, so the count may be infinite", text.Quote(from), text.Quote(to))
	}
	g.Passages = append(g.Passages, [2]int{u, v})
	for _, step := range [][2]int{{u, v}, {v, u}} {
		if step[0] != End && step[1] != Start && !b.listed[step] {
			b.listed[step] = true
			g.Next[step[0]] = append(g.Next[step[0]], step[1])
		}
	}
	return nil
}

func (b *builder) cave(name string) (int, error) {
	g := b.graph
	if number, ok := b.numbers[name]; ok {
		if number <= End {
			b.present[number] = true
		}
		return number, nil
	}
	big, err := isBig(name)
	if err != nil {
		return 0, err
	}
	b.numbers[name] = len(g.Names)
	g.Names, g.Big, g.Next = append(g.Names, name), append(g.Big, big), append(g.Next, nil)
	return len(g.Names) - 1, nil
}

func (b *builder) finish() (*Graph, error) {
	g := b.graph
	if len(g.Passages) == 0 {
		return nil, errors.New("the input is empty; want one passage a line, such as start-A")
	}
	for cave, present := range b.present {
		if present {
			continue
		}
		for _, name := range g.Names[End+1:] {
			if strings.EqualFold(name, g.Names[cave]) {
				return nil, fmt.Errorf("no cave is named %q; %q is there, but it must be in lower case", g.Names[cave], name)
			}
		}
		return nil, fmt.Errorf("no cave is named %q", g.Names[cave])
	}
	return g, nil
}

func isBig(name string) (bool, error) {
	var upper, lower bool
	for _, r := range name {
		switch {
		case unicode.IsUpper(r):
			upper = true
		case unicode.IsLower(r):
			lower = true
		case r != '_' && (r < '0' || r > '9'):
			return false, fmt.Errorf("cave name %s has %q; want letters, digits and _", text.Quote(name), r)
		}
	}
	switch folded := strings.ToLower(name); {
	case upper && lower && (folded == "start" || folded == "end"):
		return false, fmt.Errorf("cave name %q mixes upper and lower case; write %q", name, folded)
	case upper && lower:
		return false, fmt.Errorf("cave name %s mixes upper and lower case, so it is neither big nor small", text.Quote(name))
	case !upper && !lower:
		return false, fmt.Errorf("cave name %s has no letter", text.Quote(name))
	}
	return upper, nil
}
