package caves

import (
	"cmp"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/solvers/caves"
)

const twoLetterNames = 26 * 26

// tidyName returns aa, bb … zz, then the other names of two letters, then longer
// ones. Their length is even, so none is start or end. Small and big caves draw on
// the one series, since the judge's names differ in more than case.
func tidyName(i int) string {
	pair := string([]byte{byte('a' + i%26), byte('a' + (i+i/26)%26)})
	if i < twoLetterNames {
		return pair
	}
	return tidyName(i/twoLetterNames) + pair
}

func cased(name string, big bool) string {
	if big {
		return strings.ToUpper(name)
	}
	return name
}

// untidyCaves lists the caves that do not have one of the first tidy names to
// themselves, and as many of those names that are free.
func untidyCaves(g *caves.Graph) (untidy []int, free []string) {
	inner := g.Names[firstInner:]
	isFree := make(map[string]bool, len(inner))
	for i := range inner {
		isFree[tidyName(i)] = true
	}
	for i, name := range inner {
		if name = strings.ToLower(name); isFree[name] {
			delete(isFree, name)
		} else {
			untidy = append(untidy, firstInner+i)
		}
	}
	for i := range inner {
		if name := tidyName(i); isFree[name] {
			free = append(free, name)
		}
	}
	return untidy, free
}

// simpler is the order that shrinking descends: fewer lines, caves, big caves,
// untidy names and letters, and last the lines in reading order. Finitely many
// graphs tie before that last step, so every descent ends.
func simpler(a, b *caves.Graph) bool {
	if order := cmp.Or(len(a.Passages)-len(b.Passages), len(a.Names)-len(b.Names)); order != 0 {
		return order < 0
	}
	if order := slices.Compare(clutter(a), clutter(b)); order != 0 {
		return order < 0
	}
	for i, p := range a.Passages {
		q := b.Passages[i]
		if order := cmp.Or(compareNames(a.Names[p[0]], b.Names[q[0]]), compareNames(a.Names[p[1]], b.Names[q[1]])); order != 0 {
			return order < 0
		}
	}
	return false
}

func clutter(g *caves.Graph) []int {
	var big, letters int
	for cave, name := range g.Names {
		if letters += len(name); g.Big[cave] {
			big++
		}
	}
	untidy, _ := untidyCaves(g)
	return []int{big, len(untidy), letters}
}

// compareNames is reading order: start, the others by the alphabet, end.
func compareNames(a, b string) int {
	switch {
	case a == b:
		return 0
	case a == "start" || b == "end":
		return -1
	case a == "end" || b == "start":
		return 1
	}
	return cmp.Or(strings.Compare(strings.ToLower(a), strings.ToLower(b)), strings.Compare(a, b))
}

func (s *shrinker) tidyAllNames() bool {
	names := slices.Clone(s.Names)
	for cave := firstInner; cave < len(names); cave++ {
		names[cave] = cased(tidyName(cave-firstInner), s.Big[cave])
	}
	return s.offer(names, s.Passages)
}

func (s *shrinker) rename(cave int, name string) bool {
	names := slices.Clone(s.Names)
	names[cave] = name
	return s.offerNames(names)
}

// offerNames refuses two caves of one name. The loops and repeats that they make
// could lead the shrinker from the fault at hand to another.
func (s *shrinker) offerNames(names []string) bool {
	distinct := slices.Compact(slices.Sorted(slices.Values(names)))
	return len(distinct) < len(names) || s.offer(names, s.Passages)
}

func (s *shrinker) tidyEachName() bool {
	untidy, free := untidyCaves(s.Graph)
	for _, cave := range untidy {
		if !s.rename(cave, cased(free[0], s.Big[cave])) {
			return false
		}
	}
	return true
}

// shortenNames cuts all long names alike, which keeps what they share, then each alone.
func (s *shrinker) shortenNames() bool {
	var long []int
	var longest int
	for cave := firstInner; cave < len(s.Names); cave++ {
		if length := len(s.Names[cave]); length > 2 {
			long = append(long, cave)
			longest = max(longest, length)
		}
	}
	for cut := longest / 2; cut > 0; cut /= 2 {
		names := slices.Clone(s.Names)
		for _, cave := range long {
			if name := names[cave]; len(name) >= cut+2 {
				names[cave] = name[:1] + name[1+cut:]
			}
		}
		if !s.offerNames(names) {
			return false
		}
	}
	for _, cave := range long {
		name := s.Names[cave]
		for _, shorter := range []string{name[:(len(name)+1)/2], name[len(name)/2:], name[:len(name)-1], name[1:]} {
			if !s.rename(cave, shorter) {
				return false
			}
		}
	}
	return true
}

// sortLines orients and sorts the lines; then, for a fault that depends on how they
// are written, it only sorts them, and flips one at a time.
func (s *shrinker) sortLines() bool {
	compare := func(u, v int) int { return compareNames(s.Names[u], s.Names[v]) }
	sorted := func(passages [][2]int) [][2]int {
		return slices.SortedFunc(slices.Values(passages), func(p, q [2]int) int {
			return cmp.Or(compare(p[0], q[0]), compare(p[1], q[1]))
		})
	}
	oriented := slices.Clone(s.Passages)
	for i := range oriented {
		slices.SortFunc(oriented[i][:], compare)
	}
	if !s.offer(s.Names, sorted(oriented)) || !s.offer(s.Names, sorted(s.Passages)) {
		return false
	}
	for i, p := range oriented {
		if p != s.Passages[i] && !s.offer(s.Names, slices.Replace(slices.Clone(s.Passages), i, i+1, p)) {
			return false
		}
	}
	return true
}
