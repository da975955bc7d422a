package describe

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/solvebench/solvebench/gen/shape"
)

// A statement uses one of the words for text, forms and notations.
type statement struct {
	source string
	// fits is read and written as it is, and each of the misfits gets an error with its words.
	fits    string
	misfits map[string]string
	// bug matches the inputs on which a planted bug shows, and least is the length of the shortest.
	bug   string
	least int
}

var statements = map[string]statement{
	"quoted text": {
		`"area: x=" a:1..99 ".." b:a..99 ", y=" c:-99..-1`, "area: x=3..40, y=-7\n",
		map[string]string{"area: x=3-40, y=-7": `want ".." at "-40, y=-7"`, "area: x=3..2, y=-7": "b must be from 3 to 99", "area: x=3..4, y=-7!": `"!" is left over`},
		`=(\d)\.\.\d\d,`, 20,
	},
	"sets": {
		"n:1..100\nlist n of {-1,1}\nw:{200,100} turn:{L,R,\"#\"}\nrequire turn != L || w < 150", "2\n-1 1\n200 #\n",
		map[string]string{"1\n0\n100 L": `add "0" to the set`, "1\n1\n200 L": "line 4 of the description", "1\n1\n100 U": "is not one of L, R, #"},
		`\n1 -1.*\n200 R`, 13,
	},
	"real numbers": {
		"n:1..100 x:0.00..1.00 y:x..2\nlist n of -1.0..1.0", "2 0.05 1.50\n-0.5 1.0\n",
		map[string]string{"1 0.125 1\n0": "as in 0.000..100", "1 0.5 0.4\n0": "y must be from 0.50 to 2.00, not 0.40"},
		`-0\.[1-9]`, 17,
	},
	"powers": {
		"k:1..10 n:1..2^k m:2*10^2..2*10^2\nlist 2^k of 0..1", "1 2 200\n0 1\n",
		map[string]string{"1 3 200\n0 1": "n must be from 1 to 2"},
		`^\d+ 5 `, 24,
	},
	"huge numbers": {
		"l:1..1e100 r:l..2^400", "123456789012345678901234567890 123456789012345678901234567891\n",
		map[string]string{"100000000000000000000000 99999999999999999999999": "r must be from"},
		` \d{30}`, 33,
	},
	"the ends of a path come last": {
		"n:2..9 m:1..9\nedges m on 1..n directed path s t\ns:1..n t:1..n", "3 2\n1 2\n2 3\n1 3\n",
		map[string]string{"3 2\n1 2\n2 3\n3 1": "path"},
		`\n2 1\n$`, 14,
	},
	"a space among the letters": {"let n:1..80\nword n of \"a-z \"", "to be\n", map[string]string{"to-be": "add '-' to its characters"}, `[b-z] [a-z]`, 4},
	"zeros in front":            {`h:00..23 ":" m:00..59`, "07:00\n", map[string]string{"7:00": "is not a number of 2 digits"}, `0[1-9]:[1-5]`, 6},
	"a list after its count": {
		"n:1..50\nrepeat n\n  k:0..5; list k of 1..n joined \",\"\nend", "2\n0\n2 1,2\n",
		map[string]string{"1\n2 1 1": "line 2", "1\n1 1,1": "left over", "2\n0\n1 3": "line 3: each item must be from 1 to 2"},
		`2,1`, 10,
	},
	"a repeat inside a line": {"k:1..9; repeat k; x:1..9 y:x..9; end\nz:1..2", "2 1 2 3 4\n1\n", map[string]string{"2 1 2 4 3\n1": "y must be from 4"}, `^[2-9].* 7`, 12},
	"forms": {
		"n:1..1e3 q:1..1e3\nrepeat q\n  \"add \" x:1..9 | \"ask \" l:1..n r:l..n | \"undo\"\n  require l != r\nend", "2 3\nadd 9\nundo\nask 1 2\n",
		map[string]string{"2 1\nask 1 3": "r must be from 1 to 2", "2 2\nundo\nask 1 1": "line 3: it breaks `require l != r`", "2 1\nadd9": `want "add "`},
		`(?s)add 7.*undo.*ask`, 23,
	},
	"a rule": {
		"rule pair = d:0..9 | \"[\" pair \",\" pair \"]\"\nlet n:1..100\nrepeat n\n  pair depth 4\nend", "[[1,2],3]\n7\n",
		map[string]string{"[[[[[1,2],3],4],5],6]": "pair may be 4 deep, not 5", "[1;2]": `want "," at ";2]"`},
		`\[\[\[\d,7`, 14,
	},
	"rules that grow leftwards": {
		"rule sum = term | sum op:{+,-} sum\nrule term = d:1..99 | \"(\" sum \")\"\nsum", "1 + (22 - 3) - 4\n",
		map[string]string{"1 + (2": `want `},
		`\(\d+ - \(`, 10,
	},
	"a rule that may be empty": {"rule s = \"\" | \"(\" s \")\" s\ns", "(())()\n", map[string]string{"(()": "line 1"}, `\)\)\(`, 7},
	"distinct rounds": {
		"n:2..40 m:1..n*(n-1)/2\nrepeat m distinct\n  u:1..n v:u+1..n\nend", "3 3\n1 2\n2 3\n1 3\n",
		map[string]string{"3 2\n1 2\n1 2": "line 3: the rounds must be distinct"},
		`(?s)\n1 3\n.*2 3\n`, 12,
	},
	"two sides": {
		"a:1..500 b:1..500 m:0..1000\nedges m on 1..a to 1..b simple", "1 2 2\n1 1\n1 2\n",
		map[string]string{"1 2 1\n2 1": "a left vertex must be from 1 to 1", "1 2 2\n1 1\n1 1": "line 3: a simple graph has no edge twice"},
		`(?s)\n2 1\n.*\n`, 14,
	},
	"named vertices": {
		"let n:2..12 m:1..25\nedges m on 1..n named \"a-zA-Z\" with start end joined \"-\" simple", "start-LONG\nLONG-b\nb-end\n",
		map[string]string{"start-a\na-b": "has no end", "start-a\na-end\nend-a": "line 3: a simple graph", "start end": "line 1"},
		`\n[A-Z]+-end`, 16,
	},
	"parts after a blank line": {
		"let n:1..99\nrepeat n\n  x:0..99 \",\" y:0..99\nend\n\"\"\nlet f:1..9\nrepeat f\n  \"fold \" axis:{x,y} \"=\" v:1..99\nend", "6,10\n0,14\n\nfold y=7\nfold x=5\n",
		map[string]string{"6,10\nfold y=7": "line 2"},
		`y=7`, 14,
	},
	"groups":           {"let g:1..9\nrepeat g\n  let n:1..9\n  repeat n\n    x:1..99\n  end\n  \"\"\nend", "1\n2\n\n3\n", nil, `\d\n\d+\n\n\d`, 7},
	"words among text": {"let n:2..20\nword n of \"A-D\"\n\"\"\nlet m:1..16\nrepeat m distinct\n  word 2 of \"A-D\"; \"->\"; word 1 of \"A-D\"\nend", "ABBA\n\nAB -> C\n", nil, `BB -> C`, 12},
}

func (s statement) parse(t *testing.T) *Description {
	d, err := Parse(s.source)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestStatementsAreReadAndMisfitsNamed(t *testing.T) {
	for name, s := range statements {
		t.Run(name, func(t *testing.T) {
			d := s.parse(t)
			for _, saved := range []string{s.fits, "\ufeff" + strings.ReplaceAll(s.fits, "\n", " \r\n"), strings.TrimSpace(s.fits)} {
				if in, err := d.Read([]byte(saved)); err != nil || string(in.Text()) != s.fits {
					t.Errorf("%q: %v", saved, err)
				}
			}

			for misfit, want := range s.misfits {
				if _, err := d.Read([]byte(misfit)); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "of the description: ") {
					t.Errorf("%q: got %v, want %q", misfit, err, want)
				}
			}
		})
	}
}

func TestStatementsReadBackInEveryShape(t *testing.T) {
	for name, s := range statements {
		t.Run(name, func(t *testing.T) {
			d := s.parse(t)
			inputs := first(d.Smallest, 30)
			if len(inputs) == 0 {
				t.Error("there is no smallest input")
			}

			for _, made := range d.Shapes() {
				for _, size := range []int{1, 3, 12, made.Full} {
					in, _ := made.Make(shape.Seeded(uint64(size)), min(size, made.Full))
					inputs = slices.Concat(inputs, []*Input{in}, first(in.Smaller(), 3))
				}
			}
			for _, in := range inputs {
				if err := readsBack(d, in); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

func TestABugBehindEachWordIsFoundAndShrunk(t *testing.T) {
	for name, s := range statements {
		t.Run(name, func(t *testing.T) {
			shapes, bug := s.parse(t).Shapes(), regexp.MustCompile(s.bug)
			var in *Input
			for try := 0; in == nil || !bug.Match(in.Text()); try++ {
				if try == 2000 {
					t.Fatal("no input shows it")
				}
				made := shapes[try%len(shapes)]
				in, _ = made.Make(shape.Seeded(uint64(try)), min(made.Full, 40-try%37))
			}

			for gains := true; gains; {
				gains = false
				for smaller := range in.Smaller() {
					if gains = bug.Match(smaller.Text()); gains {
						in = smaller
						break
					}
				}
			}
			if len(in.Text()) > 2*s.least {
				t.Errorf("it shrinks only to %q", in.Text())
			}
		})
	}
}

func TestMistakesInTheNewerWordsAreRefused(t *testing.T) {
	for source, want := range map[string]string{
		"rule a = \"(\" a \")\"\na":                           "line 1: this rule cannot end",
		"rule a = \"x\" | \"(\" a a \")\"\na depth 40":        "give its rule a lower depth",
		"rule a = \"(\" b\nrule b = \"x\" | a\na depth 0":     "needs a depth of 1",
		"rule a = \"x\" | pear\na":                            `"pear" is no rule`,
		"rule p = \"\" | \"a\" p \"a\"\np":                    "a reader could not tell",
		`a:1..99 "" b:1..99`:                                  "a reader could not tell",
		"rule s = \"\"\ns":                                    "must hold some text",
		"x:{}":                                                "the set is empty",
		"x:{1..3,7}":                                          "write forms",
		"d:{L,R}\nlist d of 1..9":                             "not a whole number",
		"d:{L,R}\nrequire d == 1":                             "one of its words",
		"x:0.0..1.0\nrepeat x\ny:1..2\nend":                   "not a whole number",
		"x:0.0000000000..1e9":                                 "18 digits",
		"x:1..1e30 y:1..x+1":                                  "takes no arithmetic",
		"x:1..10^10^10":                                       "a million digits",
		"n:1..9; edges n on 1..n":                             "a line of their own",
		`"a" | `:                                              "each form is one line",
		"q:5..9\nrepeat q distinct\nx:1..4\nend":              "enough different rounds",
		"repeat 2 distinct\ngrid 2 2 of \"ab\"\nend":          "can be distinct only",
		"n:1..9\nedges n on 1..n named \"a-z-\" joined \"-\"": "must not hold the separator",
		"n:1..9\nlist n of 1..9 joined \"\"":                  "use word",
	} {
		if _, err := Parse(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", source, err, want)
		}
	}
}

func TestAnEquationCostsNoSearch(t *testing.T) {
	d, tries := parse(t, "a:1..1e9 b:1..1e9 c:1..1e9; require a+b == c"), 1000
	s := solver{env: &env{}, work: tries, aim: func(_ *variable, _, hi int64) int64 { return hi / 3 }}
	if _, ok := s.enter(d.top); !ok || tries-s.work != 3 || s.env[2] != 666666666 {
		t.Errorf("%d tries gave %v", tries-s.work, s.env[:3])
	}
}

// BenchmarkWords shows whether the cost grows in step with the input.
func BenchmarkWords(b *testing.B) {
	for name, round := range map[string]string{
		"equation": "\na:1..1e9 b:1..1e9 c:1..1e9\nrequire a+b == c",
		"forms":    "\n\"add \" x:0.00..1.00 | \"ask \" l:1..q r:l..q",
		"distinct": " distinct\nu:1..q v:1..q",
		"rule":     "\npair depth 1\nrule pair = d:0..9 | \"[\" pair \",\" pair \"]\"",
	} {
		for _, rounds := range []int{100_000, 1_000_000} {
			d, err := Parse(fmt.Sprintf("q:1..%d\nrepeat q%s\nend", rounds, round))
			if err != nil {
				b.Fatal(err)
			}
			benchmarkBothWays(b, fmt.Sprint(name, "-", rounds), d)
		}
	}
}
