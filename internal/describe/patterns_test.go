package describe

import (
	"math/big"
	"regexp"
	"slices"
	"testing"

	"github.com/solvebench/solvebench/gen/shape"
)

func drawn(t *testing.T, lines, name string) *Input {
	shapes := parse(t, lines).Shapes()
	at := slices.IndexFunc(shapes, func(s shape.Shape[*Input]) bool { return s.Name == name })
	if at < 0 {
		t.Fatalf("%s has no shape %s", lines, name)
	}

	in, _ := shapes[at].Make(shape.Seeded(1), shapes[at].Full)
	return in
}

// dictProbes counts the slots that CPython's dict looks at, to insert the keys.
func dictProbes(keys []int64) (probes int) {
	var order []int64
	table := make([]int64, 8)
	insert := func(key int64) (isNew bool) {
		mask := int64(len(table) - 1)
		for at, perturb := key&mask, key; table[at] != key; at = (5*at + perturb + 1) & mask {
			probes, perturb = probes+1, perturb>>5
			if table[at] == 0 {
				table[at] = key
				return true
			}
		}
		return false
	}

	for _, key := range keys {
		if insert(key) {
			order = append(order, key)
		}
		if len(order) > 2*len(table)/3 {
			table = make([]int64, 2*len(table))
			for _, old := range order {
				insert(old)
			}
		}
	}
	return probes
}

func TestNumbersAreWhatTheirShapesSay(t *testing.T) {
	const n, list = 5000, "n:1..5000; list n of 1..1e9"
	items := func(name string) []int64 { return drawn(t, list, name).top.data[0].ints }

	if hostile, usual := dictProbes(items("dict")), dictProbes(items("random")); hostile < n*n/10 || usual > 10*n {
		t.Errorf("a dict takes %d probes, and %d on random keys", hostile, usual)
	}
	if slices.ContainsFunc(items("primes"), func(x int64) bool { return !big.NewInt(x).ProbablyPrime(0) }) {
		t.Error("not all are primes")
	}
	if slices.ContainsFunc(items("squares"), func(x int64) bool { return int64(side(int(x+1))*side(int(x+1))) < x-1 }) {
		t.Error("not all are beside a square")
	}
	if x := slices.Max(items("divisors")); x%720720 != 0 {
		t.Errorf("%d has few divisors", x)
	}
}

func TestWordsAreWhatTheirShapesSay(t *testing.T) {
	word := func(name string) []int64 { return drawn(t, `n:1..4096; word n of "a-z"`, name).top.data[0].ints }
	hash := func(letters []int64) (sum uint64) {
		for _, letter := range letters {
			sum = sum*131 + uint64(letter)
		}
		return sum
	}

	if w := word("thue-morse"); hash(w[:2048]) != hash(w[2048:]) || slices.Equal(w[:2048], w[2048:]) {
		t.Error("the halves do not collide")
	}
	if runs := len(slices.Compact(word("runs"))); runs > 200 {
		t.Errorf("there are %d runs", runs)
	}

	backwards := word("palindromes")
	slices.Reverse(backwards)
	if !slices.Equal(backwards, word("palindromes")) {
		t.Error("it is no palindrome")
	}
}

func TestPointsAreWhatTheirShapesSay(t *testing.T) {
	const n = 60
	// turns counts the triples of points that lie on one line, and all.
	turns := func(name string) (straight, all int) {
		rounds := drawn(t, "n:3..60; repeat n; x:-1e4..1e4 y:-1e4..1e4; end", name).top.data[0].rounds
		for i := range n {
			for j := range i {
				for k := range j {
					a, b, c := rounds[i].names, rounds[j].names, rounds[k].names
					if (b[0]-a[0])*(c[1]-a[1]) == (b[1]-a[1])*(c[0]-a[0]) {
						straight++
					}
					all++
				}
			}
		}
		return straight, all
	}

	if straight, all := turns("collinear"); straight < all*9/10 {
		t.Errorf("%d of %d triples are straight", straight, all)
	}

	points := convex(shape.Seeded(1), n, 20000)
	for i := range points {
		a, b, c := points[i], points[(i+1)%n], points[(i+2)%n]
		if (b[0]-a[0])*(c[1]-a[1]) <= (b[1]-a[1])*(c[0]-a[0]) || min(a[0], a[1]) < 0 || max(a[0], a[1]) > 20000 {
			t.Fatalf("%v, %v, %v is no left turn inside the square", a, b, c)
		}
	}
}

func TestQueriesAreWhatTheirShapesSay(t *testing.T) {
	for name, want := range map[string]string{"only-2": `^100\n(b\n){91}`, "phases": `^100\n((a\n){50}(b\n){50}|(b\n){50}(a\n){50})$`} {
		if text := drawn(t, `q:1..100; repeat q; "a" | "b"; end`, name).Text(); !regexp.MustCompile(want).Match(text) {
			t.Errorf("%s gives %q", name, text)
		}
	}
}
