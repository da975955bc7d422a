package answer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// An output is the numbers that a program printed, and which of them have each key.
type output struct {
	numbers []number
	having  map[key][]int
}

func (l *Learnt) read(text string) *output {
	out := &output{l.notation.numbersIn(text), map[key][]int{}}
	for at, n := range out.numbers {
		if integer, decimals, _ := strings.Cut(n.value, "."); l.whole && strings.Trim(decimals, "0") == "" {
			out.numbers[at].value = integer
		}
		for _, k := range n.keys() {
			out.having[k] = append(out.having[k], at)
		}
	}
	return out
}

// A rule finds a number: the one with a key, at an index that counts from the end if negative.
type rule struct {
	key
	index int
	// count, if set, is how many had the key in every example. With any other, the index
	// would mean something else.
	count int
}

func (r rule) find(out *output) int {
	having, index := out.having[r.key], r.index
	if index < 0 {
		index += len(having)
	}
	if index < 0 || index >= len(having) || r.count > 0 && r.count != len(having) {
		return -1
	}
	return having[index]
}

// A place is the rules that find the same number in every example.
type place struct {
	rules []rule
	// at and values are the number's in each example, and first is the number in the first that has it.
	at                 []int
	values             []string
	first              number
	numbers            []number
	everywhere, varies bool
}

func (p *place) find(out *output) int {
	for _, r := range p.rules {
		if at := r.find(out); at >= 0 {
			return at
		}
	}
	return -1
}

func (p *place) hits(wants [][]string, token int) (count int) {
	for i, value := range p.values {
		if value == wants[i][token] {
			count++
		}
	}
	return count
}

func (p *place) isAlwaysLabelled(part int) bool {
	return p.everywhere && !slices.ContainsFunc(p.numbers, func(n number) bool { return !n.isLabelled(part) })
}

func (p *place) precedes(other *place) bool {
	for i, at := range p.at {
		if at >= 0 && other.at[i] >= 0 && at >= other.at[i] {
			return false
		}
	}
	return true
}

// placesIn returns the places that most outputs have, in the order of printing.
func placesIn(outputs []*output) (places []*place) {
	const deepest = 8
	byNumbers, seen := map[string]*place{}, map[key]bool{}
	for _, out := range outputs {
		for k := range out.having {
			if seen[k] {
				continue
			}

			seen[k] = true
			var counts []int
			for _, other := range outputs {
				if count := len(other.having[k]); count > 0 {
					counts = append(counts, count)
				}
			}

			if 2*len(counts) <= len(outputs) {
				continue
			}

			r := rule{key: k}
			reach := min(slices.Min(counts), deepest)
			if slices.Min(counts) == slices.Max(counts) {
				r.count = counts[0]
			}

			for r.index = -reach; r.index < reach; r.index++ {
				p := placeOf(r, outputs)
				name := fmt.Sprint(p.at)
				if byNumbers[name] == nil {
					byNumbers[name] = p
					places = append(places, p)
				}
				byNumbers[name].rules = append(byNumbers[name].rules, r)
			}
		}
	}

	for _, p := range places {
		slices.SortFunc(p.rules, func(a, b rule) int { return cmp.Or(a.kind-b.kind, a.index-b.index) })
	}

	slices.SortFunc(places, func(a, b *place) int { return slices.Compare(a.at, b.at) })
	// One that only lacks some of another's numbers, as a singular does, is that other place.
	all := slices.Clone(places)
	return slices.DeleteFunc(places, func(p *place) bool { return slices.ContainsFunc(all, p.isPartOf) })
}

func (p *place) isPartOf(other *place) bool {
	for i, at := range p.at {
		if at >= 0 && at != other.at[i] {
			return false
		}
	}
	return p != other
}

func placeOf(r rule, outputs []*output) *place {
	p := &place{everywhere: true}
	for _, out := range outputs {
		at, value := r.find(out), ""
		if at >= 0 {
			p.first, p.numbers, value = cmp.Or(p.first, out.numbers[at]), append(p.numbers, out.numbers[at]), out.numbers[at].value
			p.varies = p.varies || value != p.first.value && !out.numbers[at].isTiming()
		}
		p.at, p.values, p.everywhere = append(p.at, at), append(p.values, value), p.everywhere && at >= 0
	}
	return p
}
