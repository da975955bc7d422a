package describe

import (
	"bytes"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/testenv"
)

// graphPromises returns a description for each way to combine the promises of a graph.
func graphPromises(counts string) (all []string) {
	flags := []string{"directed", "loopless", "simple", "connected", "acyclic", "weight 1..1e9"}
	for _, route := range []string{"", "path 1 n", "path s t", "rooted 1", "rooted s"} {
		for chosen := range 1 << len(flags) {
			lines := counts + " s:1..n t:1..n; edges m on 1..n " + route
			for i, flag := range flags {
				if chosen>>i&1 == 1 {
					lines += " " + flag
				}
			}
			all = append(all, lines)
		}
	}
	return all
}

func TestEveryShapeKeepsEveryPromise(t *testing.T) {
	all := slices.Concat(descriptions, graphPromises("n:1..40 m:0..90"), graphPromises("n:1..40 m:0..n"))
	for i, lines := range all {
		if i%7 != 0 && !testenv.Deep() {
			continue
		}

		d := parse(t, lines)
		for _, s := range d.Shapes() {
			for _, size := range sizesUpTo(s.Full) {
				in, _ := s.Make(shape.Seeded(uint64(i+size)), size)
				if err := readsBack(d, in); err != nil {
					t.Fatalf("%s, shape %s, size %d: %v", lines, s.Name, size, err)
				}
			}
		}
	}
}

// sizesUpTo leaves the large sizes to the deep tests.
func sizesUpTo(full int) (sizes []int) {
	for size := 1; size < min(full, 300); size += 1 + size/3 {
		sizes = append(sizes, size)
	}
	if full <= 100 || testenv.Deep() {
		sizes = append(sizes, full)
	}
	return sizes
}

// noteHighest keeps the largest value that each name has had.
func noteHighest(b *block, s scope, highest map[string]int64) {
	for i, v := range b.vars {
		if old, ok := highest[v.name]; !ok || s.names[i] > old {
			highest[v.name] = s.names[i]
		}
	}
	for _, l := range b.lines {
		if l.body == nil {
			continue
		}
		for _, round := range s.data[l.at].rounds {
			noteHighest(l.body, round, highest)
		}
	}
}

func highestAtFullSize(d *Description, seed uint64) map[string]int64 {
	highest := map[string]int64{}
	for _, s := range d.Shapes() {
		in, _ := s.Make(shape.Seeded(seed), s.Full)
		noteHighest(d.top, in.top, highest)
	}
	return highest
}

func TestEveryIntegerReachesItsTop(t *testing.T) {
	for lines, want := range map[string]map[string]int64{
		`n:1..2000 m:1..2000; require n+m <= 2000; list n of 1..9; list m of 1..9`:             {"n": 1999, "m": 1999},
		`n:1..1e4 m:1..1e4; require n*m <= 5000; grid n m of ".#"`:                             {"n": 5000, "m": 5000},
		`n:1..900 m:1..1000-n; list n of 1..9; list m of 1..9`:                                 {"n": 900, "m": 999},
		`n:2..200 m:1..400 k:1..m; edges m on 1..n; list k of 1..m`:                            {"n": 200, "m": 400, "k": 400},
		`n:1..500; repeat n; k:0..n; require sum(k) <= 2000; list k of 1..n; end`:              {"n": 500, "k": 500},
		`t:2..50; repeat t; n:1..900 m:1..900; require sum(n+m) <= 900; list n+m of 1..9; end`: {"t": 50, "n": 897, "m": 897},
		`a:0..1e18 b:0..1e18 c:-5..-2; require a+b <= 1e18`:                                    {"a": 1e18, "b": 1e18, "c": -2},
		`n:1..300 q:0..300; require n+q <= 300; list n of 1..9; repeat q; l:1..n r:l..n; end`:  {"n": 300, "q": 299, "l": 299, "r": 299},
		`n:1..1e18 m:1..10 s:1..n; edges m on 1..n simple`:                                     {"n": 1e18, "m": 10, "s": 1e18},
	} {
		if got := highestAtFullSize(parse(t, lines), 1); !maps.Equal(got, want) {
			t.Errorf("%s reaches %v, want %v", lines, got, want)
		}
	}
}

func TestAnIntegerOfEachFormReachesItsTop(t *testing.T) {
	d := parse(t, `"a " x:1..1e9 | "b " y:1..1e9 | "c " z:1..1e9`)
	for seed := range uint64(20) {
		highest := map[string]int64{}
		for _, s := range d.extremeStyles() {
			noteHighest(d.top, d.generate(shape.Seeded(seed), s, d.full).top, highest)
		}
		if highest["x"] != 1e9 || highest["y"] != 1e9 || highest["z"] != 1e9 {
			t.Fatalf("seed %d reaches %v", seed, highest)
		}
	}
}

// TestNoInputPassesTheFullSizeOnes holds the extremes to what chance finds.
func TestNoInputPassesTheFullSizeOnes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		src := shape.Seeded(rapid.Uint64().Draw(t, "seed"))
		source := anyDescription(src)
		d, err := Parse(source)
		if err != nil {
			return
		}
		if bytes, _ := d.top.weigh(&env{}, aimHigh); bytes > 1<<14 {
			return
		}

		tops, drawn := highestAtFullSize(d, 1), map[string]int64{}
		for range 20 {
			s := random.Pick(src, d.Shapes())
			in, _ := s.Make(src, random.Between(src, 1, s.Full))
			noteHighest(d.top, in.top, drawn)
		}
		for name, x := range drawn {
			if top, ok := tops[name]; !ok || x > top {
				t.Fatalf("%s\n%s is %d at full size, but can be %d", source, name, top, x)
			}
		}
	})
}

func TestASharedCapIsSplitEvenly(t *testing.T) {
	for lines, want := range map[string]string{
		`n:1..1e4 m:1..1e4; require n*m <= 2500; grid n m of ".#"`:                                               "50 50\n",
		`n:1..10 m:1..1e4; require n*m <= 2500; grid n m of ".#"`:                                                "10 250\n",
		`a:1..99 b:1..99 c:1..999 d:1..999; require a+b <= 10 && c+d <= 600; list a+b of 0..1; list c+d of 0..1`: "5 5 300 300\n",
	} {
		s := parse(t, lines).Shapes()[0]
		in, _ := s.Make(shape.Seeded(1), s.Full)
		if !bytes.HasPrefix(in.Text(), []byte(want)) {
			t.Errorf("%s begins %.30q, want %q", lines, in.Text(), want)
		}
	}
}

func TestRangesOfCharacters(t *testing.T) {
	for set, want := range map[string]string{
		`"b-e"`: "bcde", `"a-b"`: "ab", `"X-Z7-9"`: "XYZ789", `"+-*"`: "+-*", `"e-b"`: "e-b", `"Y-b"`: "Y-b", `"-a-c-"`: "-abc",
	} {
		if got, err := characters(set); got != want {
			t.Errorf("%s is %q (%v), want %q", set, got, err, want)
		}
	}

	for set, want := range map[string]int{`"!-~"`: 94, `" -~"`: 95} {
		if got, err := characters(set); len(got) != want {
			t.Errorf("%s has %d characters (%v), want %d", set, len(got), err, want)
		}
	}
}
