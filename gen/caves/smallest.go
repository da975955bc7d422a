package caves

import (
	"cmp"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/solvers/caves"
)

// smallest yields every graph of up to five lines over start, end, three small
// caves and two big ones, but for renaming. Among those with as many lines, the
// ones with more routes come first.
func smallest(yield func(*caves.Graph) bool) {
	const small, big, mostLines = 3, 2, 5
	kinds := newDraft(small, big)
	// Lines read from start to end.
	order := slices.Concat([]int{caves.Start}, kinds.inner(), []int{caves.End})
	var pairs [][2]int
	for i, u := range order {
		for _, v := range order[i+1:] {
			if kinds.joinable(u, v) {
				pairs = append(pairs, [2]int{u, v})
			}
		}
	}
	renamings := kinds.renamings()
	type found struct {
		draft  draft
		routes uint64
	}
	for lines := 1; lines <= mostLines; lines++ {
		var level []found
		subsets(pairs, lines, nil, func(passages [][2]int) {
			d := draft{big: kinds.big, passages: passages}
			if d.has(caves.Start) && d.has(caves.End) && d.leastUnder(renamings) {
				d.passages = slices.Clone(passages)
				level = append(level, found{d, d.count().part2})
			}
		})
		slices.SortStableFunc(level, func(a, b found) int { return cmp.Compare(b.routes, a.routes) })
		for _, f := range level {
			if !yield(f.draft.graph(f.draft.plainNames())) {
				return
			}
		}
	}
}

// subsets visits each way to extend chosen to n of the pairs.
func subsets(pairs [][2]int, n int, chosen [][2]int, visit func([][2]int)) {
	if len(chosen) == n {
		visit(chosen)
		return
	}
	for i, pair := range pairs {
		subsets(pairs[i+1:], n, append(chosen, pair), visit)
	}
}

// renamings lists the permutations of the inner caves that keep each one's kind.
func (d *draft) renamings() [][]int {
	renamings := [][]int{append([]int{caves.Start, caves.End}, d.inner()...)}
	for _, u := range d.inner() {
		for _, renaming := range renamings {
			for v := firstInner; v < u; v++ {
				if d.big[u] == d.big[v] {
					swapped := slices.Clone(renaming)
					swapped[u], swapped[v] = swapped[v], swapped[u]
					renamings = append(renamings, swapped)
				}
			}
		}
	}
	return renamings
}

// leastUnder reports whether no renaming makes the set of passages smaller as a
// number; the first must rename nothing. The draft may have up to 8 caves.
func (d *draft) leastUnder(renamings [][]int) bool {
	code := func(renaming []int) (set uint64) {
		for _, p := range d.passages {
			u, v := renaming[p[0]], renaming[p[1]]
			set |= 1 << (8*max(u, v) + min(u, v))
		}
		return set
	}
	own := code(renamings[0])
	return !slices.ContainsFunc(renamings, func(renaming []int) bool { return code(renaming) < own })
}

// plainNames gives aa, BB, cc and so on, by first appearance. A small and a big cave
// never share a letter, since the judge's names differ in more than case.
func (d *draft) plainNames() []string {
	names := make([]string, len(d.big))
	letters := lowercase
	for _, p := range d.passages {
		for _, cave := range p {
			if cave >= firstInner && names[cave] == "" {
				names[cave] = letters[:1] + letters[:1]
				letters = letters[1:]
				if d.big[cave] {
					names[cave] = strings.ToUpper(names[cave])
				}
			}
		}
	}
	return names[firstInner:]
}
