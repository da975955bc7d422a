package describe

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/testenv"
)

// descriptions has its lines parted by semicolons.
var descriptions = []string{
	`n:1..1000 m:1..1000; grid n m of ".#" with A B`,
	`n : 1 .. 50, m:1..n  # spaces; grid n m of ".#M" with A spaced`,
	`let n:1..100; grid n n of 1..9`,
	`let r:1..40 c:1..40; grid r c of "a-z" with S E; word 3 of "<>"`,
	`n:2..30; grid n n of -5..1e9 spaced; x:1..n y:1..n`,
	`n:1..500 m:1..n*n q:1..1e5; edges m on 1..n weight 1..1e9; repeat q; a:1..n b:1..n; end`,
	`n:2..5e5 m:1..5e5 s:0..n-1 t:0..n-1; require s != t; edges m on 0..n-1 weight 0..1e9 directed simple`,
	`n:1..2e5; list n of -1e9..1e9; edges n - 1 on 1..n connected`,
	`n:1..100 m:0..min(2e5, n * (n-1) / 2); edges m on 1..n simple connected`,
	`n:1..100 m:0..1000; edges m on 1..n directed acyclic connected path 1 n`,
	`m:0..100 n:1..100; edges m on 1..n acyclic`,
	`n:1..9 m:0..99 s:1..n t:1..n; edges m on 1..n loopless path s t`,
	`let n:2..50 m:1..100; edges m on 1..n simple`,
	`t:1..1e4; repeat t; n:1..2e5 k:1..n; require sum(n) <= 2e5; list n of 1..n distinct; end`,
	`t:1..10; repeat t; r:1..20 c:1..20; require r*c <= 100 and (r+c) % 2 == 0; grid r c of "01"; end`,
	`let t:1..40; repeat t; a:0..1e15 b:0..1e15; end`,
	`let n:1..1000; list n of -9e18..9e18 sorted distinct`,
	`n:0..9; word 2*n of "()"; repeat n; k:0..3; list k of 1..n; end`,
	`n:1..1e18 l:1..n r:1..n; require 1 <= l < r <= n`,
	`n:1..1e6 m:1..1e6; require n*m <= 1e5; grid n m of ".*"; grid n m of 0..1 spaced`,
	`h:3..50 w:3..50 k:0..18; grid h w of ".#o" with S G border "#" at 2 2 S atmost k "o"`,
	`h:1..50 w:1..50 y:1..h x:1..w; grid h w of ".#" at y x "." at h w "."`,
	`n:1..99 m:0..300 s:0..n-1; edges m on 0..n-1 directed simple rooted s`,
	`n:2..1e5; list n-1 of 1..n parents`,
	`n:1..1e9 m:1..10 s:1..n t:1..n; edges m on 1..n directed simple path s t`,
	`let n:1..80; word n of " -~"; k:1..9; word k of "b-y"`,
}

func parse(tb testing.TB, lines string) *Description {
	d, err := Parse(strings.ReplaceAll(lines, ";", "\n"))
	if err != nil {
		tb.Fatalf("%s: %v", lines, err)
	}
	return d
}

func readsBack(d *Description, in *Input) error {
	again, err := d.Read(in.Text())
	if broken := in.validate(); broken != nil {
		err = errors.New(broken.promise)
	} else if err == nil && !bytes.Equal(again.Text(), in.Text()) {
		err = fmt.Errorf("it reads back as\n%s", again.Text())
	}
	if err != nil {
		return fmt.Errorf("%w, for\n%.500s", err, in.Text())
	}
	in.Draw()
	return nil
}

func first[T any](all iter.Seq[T], most int) (some []T) {
	for one := range all {
		if some = append(some, one); len(some) == most {
			break
		}
	}
	return some
}

func TestGeneratedAndShrunkInputsReadBack(t *testing.T) {
	for _, lines := range descriptions {
		d := parse(t, lines)
		rapid.Check(t, func(t *rapid.T) {
			s := rapid.SampledFrom(d.Shapes()).Draw(t, "shape")
			src := shape.Seeded(rapid.Uint64().Draw(t, "seed"))
			in, _ := s.Make(src, rapid.IntRange(1, min(s.Full, 24)).Draw(t, "size"))
			for range 2 {
				some := append(first(in.Smaller(), 12), in)
				for _, in := range some {
					if err := readsBack(d, in); err != nil {
						t.Fatalf("%s, shape %s: %v", lines, s.Name, err)
					}
				}
				in = random.Pick(src, some)
			}
		})
	}
}

func TestShapesReachTheLimits(t *testing.T) {
	for lines, want := range map[string]string{
		descriptions[0]:  "1000 1000\n",
		descriptions[5]:  "500 250000 100000\n",
		descriptions[8]:  "100 4950\n",
		descriptions[19]: "316 316\n",
	} {
		d := parse(t, lines)
		for i, s := range d.Shapes() {
			if i > 0 && s.Full > 1000 && !testenv.Deep() {
				break
			}
			in, _ := s.Make(shape.Seeded(1), s.Full)
			if err := readsBack(d, in); err != nil {
				t.Errorf("%s, shape %s: %v", lines, s.Name, err)
			}
			if i == 0 && !bytes.HasPrefix(in.Text(), []byte(want)) {
				t.Errorf("%s begins %.30q, want %q", lines, in.Text(), want)
			}
		}
	}
}

func TestSmallestComeInOrder(t *testing.T) {
	var got []string
	for _, in := range first(parse(t, descriptions[0]).Smallest, 6) {
		got = append(got, string(in.Text()))
	}
	if want := []string{"1 2\nAB\n", "1 2\nBA\n", "2 1\nA\nB\n", "2 1\nB\nA\n", "1 3\nAB.\n", "1 3\nAB#\n"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	for _, lines := range descriptions {
		d := parse(t, lines)
		some := first(d.Smallest, 100)
		if len(some) == 0 {
			t.Errorf("%s has no smallest input", lines)
		}
		for _, in := range some {
			if err := readsBack(d, in); err != nil {
				t.Errorf("%s: %v", lines, err)
			}
		}
	}
}

func TestShrinkingKeepsOnlyWhatMatters(t *testing.T) {
	hasTwo := func(word string) func(string) bool {
		return func(text string) bool { return strings.Count(text, word) >= 2 }
	}
	for _, c := range []struct {
		lines, shape string
		fails        func(text string) bool
		want         string
	}{
		{descriptions[0], "random", hasTwo("#"), "1 4\nAB##\n"},
		{descriptions[2], "highest", hasTwo("9"), "99\n11\n"},
		{descriptions[6], "highest", hasTwo(" 1000000000"), "2 2 0 1\n0 1 1000000000\n1 0 1000000000\n"},
		{descriptions[7], "star", func(text string) bool { return strings.Count(text, "\n") >= 4 }, "3\n0 0 0\n1 2\n1 3\n"},
		{descriptions[24], "top", func(text string) bool { return strings.Count(text, "\n") >= 3 }, "2 2 1 2\n1 2\n2 1\n"},
		{descriptions[13], "many", hasTwo("\n2 "), "1\n2 1\n2 1\n"},
	} {
		d := parse(t, c.lines)
		s := d.Shapes()[slices.IndexFunc(d.Shapes(), func(s shape.Shape[*Input]) bool { return s.Name == c.shape })]
		in, _ := s.Make(shape.Seeded(3), cmp.Or(map[string]int{"top": s.Full}[s.Name], min(s.Full, 300)))
		for improved := c.fails(string(in.Text())); improved; {
			improved = false
			for smaller := range in.Smaller() {
				if improved = c.fails(string(smaller.Text())); improved {
					in = smaller
					break
				}
			}
		}
		if got := in.Text(); len(got) > len(c.want)+6 || !c.fails(string(got)) {
			t.Errorf("%s shrinks to %.200q, want about %q", c.lines, got, c.want)
		}
	}
}

func TestAFailureThatRestsOnAResidueShrinks(t *testing.T) {
	d := parse(t, "n:1..2e9")
	in, err := d.Read([]byte("1999999998\n"))
	if err != nil {
		t.Fatal(err)
	}

	for improved := true; improved; {
		improved = false
		for smaller := range in.Smaller() {
			if n, _ := strconv.Atoi(strings.TrimSpace(string(smaller.Text()))); n%6 == 0 {
				in, improved = smaller, true
				break
			}
		}
	}
	if got := string(in.Text()); got != "6\n" {
		t.Errorf("got %q", got)
	}
}

func TestReadNamesTheLineAndThePromise(t *testing.T) {
	for _, c := range [][3]string{
		{descriptions[0], "\ufeff2 2\r\n\r\n A . \r\n#B", ""},
		{descriptions[0], "2 2000\n", `line 1: m must be from 1 to 1000, not 2000: "2 2000"`},
		{descriptions[0], "2 2\nA.\n\nBA\n", "line 4: A must stand only once"},
		{descriptions[0], "2 2\nA.\nB\n", "line 3: want 2 characters"},
		{descriptions[0], "2 2\nA.\nBx\n", `line 3: 'x' is not one of ".#AB"`},
		{descriptions[0], "2 2\nAB\n", "line 2: the input ends here"},
		{descriptions[0], "1 2\nAB\n..\n", "line 3: text after the end"},
		{descriptions[0], "", "the input is empty"},
		{descriptions[2], "12\n34\n56\n", "line 3: text after the end"},
		{descriptions[6], "3 1 1 1\n0 1 5\n", "line 1: it breaks `require s != t`"},
		{descriptions[6], "3 2 0 1\n0 1 5\n0 1 6\n", "line 3: a simple graph has no edge twice"},
		{descriptions[6], "3 2 0 1\n0 1 5\n0 3 6\n", "line 3: a vertex must be from 0 to 2, not 3"},
		{descriptions[7], "3\n1 2 3\n1 2\n2 1\n", "line 3: the graph that begins here must be connected"},
		{descriptions[9], "2 2\n1 2\n2 1\n", "must be acyclic"},
		{descriptions[9], "2 1\n2 1\n", "must have a path from 1 to 2"},
		{descriptions[13], "1\n2 1\n1 1\n", "line 3: the items must be distinct"},
		{descriptions[20], "3 4 0\n####\n#SG.\n####\n", "line 3: column 4 must hold #"},
		{descriptions[20], "3 5 0\n#####\n#SGo#\n#####\n", "may have o at most 0 times"},
		{descriptions[22], "2 1 0\n1 0\n", "a path from 0 to every vertex"},
		{descriptions[23], "3\n1 3\n", "item 2 is a parent, and must be at most 2"},
		{`t:1..9; repeat t; n:1..9; require sum(n) <= 9; end`, "2\n5\n5\n", "line 3: it breaks `require sum(n) <= 9`"},
	} {
		_, err := parse(t, c[0]).Read([]byte(c[1]))
		if (err == nil) != (c[2] == "") || err != nil && !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%q: got %v, want %q", c[1], err, c[2])
		}
	}
}

var mistakes = map[string]string{
	`n:1..9; gird n n of ".#"`:                          `line 2: unknown word "gird"; did you mean "grid"?`,
	`n:1..9; edges n on 1..n conected`:                  `did you mean "connected"?`,
	`list n of 1..9; n:1..9`:                            "line 1: n is used before it is set",
	`N:1..9; list n of 1..9`:                            "did you mean N?",
	`n:9..1`:                                            "line 1: no values were found with which the range 9..1 of n is not empty",
	`n:1..3 m:4..9; edges m on 1..n simple`:             "line 2: no values were found with which",
	`a:1..9 b:1..9; require a > b + 9`:                  "line 2: no values were found with which this holds",
	`n:1..2<<5`:                                         "an expression has numbers",
	`n:1..1,000`:                                        "no commas in a number",
	`n:1-9`:                                             "write one with two dots",
	`n:1..1e19; list n of 1..9`:                         "within 64 bits",
	`n:1..9 n:1..9`:                                     "n is set twice",
	`n:1..9; grid n n of .#`:                            "put the characters in quotes",
	`n:1..9; grid n of ".#"`:                            "a count is missing",
	`n:1..9; grid n n of 0..99`:                         "add spaced",
	`n:1..9; repeat n; x:1..9`:                          "line 2: this repeat has no end",
	`n:1..9; end`:                                       "this end has no repeat",
	`a:1..9 b:1..9; require a = b`:                      "a == b",
	`let k:1..9; n:1..k`:                                "nothing in the text shows k",
	`n:1..1e9; list n of 1..9`:                          "line 2: an input could pass the limit of 256 MiB",
	`n:1..1e5 m:1..1e5; grid n m of "."`:                "could pass the limit",
	`t:1..1e4; repeat t; n:1..2e5; list n of 1..9; end`: "require sum(n) <= 2e5",
	strings.Repeat("repeat 1;", 9):                      "line 9: repeats may nest 8 deep",
	`# nothing`:                                         "the description writes nothing",
}

func TestMistakesGetTheirLineAndAFix(t *testing.T) {
	for lines, want := range mistakes {
		if _, err := Parse(strings.ReplaceAll(lines, ";", "\n")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", lines, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, lines := range slices.AppendSeq(slices.Clone(descriptions), maps.Keys(mistakes)) {
		f.Add(strings.ReplaceAll(lines, ";", "\n"), uint64(1))
	}
	for _, s := range statements {
		f.Add(s.source, uint64(1))
	}
	f.Fuzz(func(t *testing.T, source string, seed uint64) {
		d, err := Parse(source)
		if _, located := errors.AsType[*Error](err); err != nil {
			if !located {
				t.Fatalf("%v has no line", err)
			}
			return
		}
		if err := someReadBack(d, shape.Seeded(seed)); err != nil {
			t.Fatal(err)
		}
	})
}

func someReadBack(d *Description, src shape.Source) (err error) {
	if least, _ := d.top.weigh(&env{}, aimAt(8)); least > 1<<16 {
		return nil
	}
	s := random.Pick(src, d.Shapes())
	in, _ := s.Make(src, min(s.Full, 1+src.IntN(8)))
	for _, in := range slices.Concat([]*Input{in}, first(in.Smaller(), 20)) {
		err = cmp.Or(err, readsBack(d, in))
	}
	return err
}

// anyDescription joins lines at random, where a fuzzer of bytes seldom gets past the parser.
func anyDescription(src shape.Source) string {
	lines, names, depth := []string{"a:1..9"}, []string{"a"}, 0
	pick := func(words ...string) string { return random.Pick(src, words) }
	number := func() string {
		return fmt.Sprintf(pick("%s", "%s", "%s", "%s-1", "2*%s", "min(%s, 3)", "3%.0s"), pick(names...))
	}
	some := func(words ...string) string {
		return strings.Join(slices.DeleteFunc(words, func(string) bool { return random.Chance(src, 70) }), " ")
	}
	for i := range random.Between(src, 1, 6) {
		bounds, name := pick("0", "1", "1", "-2", number())+".."+pick("9", number()), fmt.Sprint("n", i)
		line := pick(name+":"+bounds, name+":"+bounds, "let "+name+":"+bounds, "repeat "+number(),
			"require "+pick(number(), "sum("+number()+")")+pick(" <= ", " != ")+pick("20", number()),
			"list "+number()+" of "+bounds+" "+some("sorted", "distinct", "parents"),
			"word "+number()+` of "abc" `+some("sorted", "distinct"),
			"grid "+number()+" "+number()+" of "+pick(`".#o"`, "0..9", bounds+" spaced")+" "+some("with A B", `border "#"`, "at "+number()+` 2 "."`, "atmost "+number()+` "o"`),
			"edges "+number()+" on "+pick("1.."+number(), bounds)+" "+some("weight "+bounds, "directed", "loopless", "simple", "connected", "acyclic", pick("path 1 ", "rooted ")+number()))
		if random.Chance(src, 40) {
			line = anyNewerLine(src, number, bounds, fmt.Sprint("m", i))
		}
		if lines = append(lines, line); strings.Contains(line, name+":") {
			names = append(names, name)
		} else if strings.HasPrefix(line, "repeat") {
			depth++
		}
	}
	return strings.Join(lines, "\n") + strings.Repeat("\nend", depth) + "\n" + `rule tree = d:0..9 | "(" tree tree ")" | "-" tree`
}

func anyNewerLine(src shape.Source, number func() string, bounds, name string) string {
	pick := func(words ...string) string { return random.Pick(src, words) }
	values := func() string {
		return pick(bounds, bounds, "{L,R,LL}", "{-1,5,30}", "-0.50..1.5", "1..1e25", "00..23", "0..2^"+number())
	}
	piece := func(nth string) string {
		return pick(name+nth+":"+values(), name+nth+":"+values(), `"x="`, `"go "`, `", "`, "tree", "tree depth 2",
			"list "+number()+" of "+values()+pick("", ` joined ","`, " distinct"), "word "+number()+` of "ab"`)
	}
	pieces := func() string {
		return piece("a") + pick("", "; "+piece("b"), " "+piece("b"), " "+piece("b")+"; "+piece("c"))
	}

	return pick(pieces(), pieces(), `"a " `+pieces()+` | "b " `+pieces(), `""`, "repeat "+number()+" distinct",
		"edges "+number()+" on "+bounds+" to 1.."+number()+pick("", " simple", " weight "+values()),
		"edges "+number()+" on 1.."+number()+` named "a-dA-D"`+pick("", " with start end")+pick("", ` joined "-"`, " simple"))
}

func TestAnyDescriptionGivesValidInputs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		src := shape.Seeded(rapid.Uint64().Draw(t, "seed"))
		source := anyDescription(src)
		t.Log(source)
		if d, err := Parse(source); err == nil {
			if err := someReadBack(d, src); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func BenchmarkGraph(b *testing.B) {
	for _, edges := range []int{50_000, 500_000, 5_000_000} {
		d := parse(b, fmt.Sprintf("n:2..%d m:1..%[1]d; edges m on 1..n weight 1..1e9 simple connected", edges))
		benchmarkBothWays(b, fmt.Sprint(edges), d)
	}
}

func benchmarkBothWays(b *testing.B, name string, d *Description) {
	generate := func(seed uint64) []byte {
		in, _ := d.Shapes()[0].Make(shape.Seeded(seed), int(d.full))
		return in.Text()
	}

	b.Run("generate-"+name, func(b *testing.B) {
		for seed := uint64(0); b.Loop(); seed++ {
			generate(seed)
		}
	})
	b.Run("read-"+name, func(b *testing.B) {
		texts := [][]byte{generate(0), generate(1)}
		for i := 0; b.Loop(); i++ {
			if _, err := d.Read(texts[i%2]); err != nil {
				b.Fatal(err)
			}
		}
	})
}
