package describe

import (
	"fmt"
	"go/token"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/suggest"
	"github.com/solvebench/solvebench/internal/kit/text"
)

// An Error is a mistake in a description.
type Error struct {
	// Line counts from 1.
	Line   int
	Source string
	Cause  error
}

func (e *Error) Error() string {
	return text.Line{Number: e.Line, Text: e.Source}.Errorf("%v", e.Cause).Error()
}

func (o origin) errorf(format string, args ...any) error {
	return &Error{o.number, o.source, fmt.Errorf(format, args...)}
}

// Parse reads a description. Its error is an [*Error].
func Parse(source string) (*Description, error) {
	if len(source) > mostSource {
		return nil, origin{1, source}.errorf("a description may have %d KiB", mostSource>>10)
	}
	p := &lineParser{d: &Description{top: &block{}}, slots: map[string]int{}, origin: origin{number: 1}}
	p.open = []opening{{block: p.d.top}}
	for lines := text.NewReader([]byte(source)); ; {
		next, ok := lines.Next()
		if !ok {
			break
		}
		p.origin = origin{next.Number, next.Text}
		if p.words, p.err = splitLine(next.Text); p.err == nil && len(p.words) > 0 {
			p.parseLine()
		}
		if p.err != nil {
			return nil, p.errorf("%w", p.err)
		}
	}
	if last := p.open[len(p.open)-1]; last.repeat != nil {
		return nil, last.repeat.errorf("this repeat has no end; add a line that says end")
	}
	if !p.d.top.writes() {
		return nil, p.errorf("the description writes nothing; begin with a line such as n:1..100")
	}
	p.d.assignRoles()
	if err := p.d.checkUnstated(); err != nil {
		return nil, err
	}
	return p.d, p.d.checkLimits()
}

// A lineParser keeps its first error, and after that makes harmless values.
type lineParser struct {
	origin
	d     *Description
	open  []opening
	slots map[string]int
	// taken counts the slots in use.
	taken int
	// unstated holds the names set by let, and hasOpenEnd is set once one counts lines.
	unstated   nameSet
	hasOpenEnd bool
	// words holds what is left of the line, and form shows how it is written.
	words []string
	form  string
	err   error
}

// An opening is a block whose end is yet to come, with the names from before it.
type opening struct {
	*block
	repeat *line
	slots  map[string]int
}

// forms shows how each kind of line is written.
var forms = map[string]string{
	"let":     "let n:1..100",
	"list":    "list n of 1..100",
	"word":    `word n of "ab"`,
	"grid":    `grid r c of ".#"`,
	"edges":   "edges m on 1..n",
	"repeat":  "repeat q",
	"end":     "end",
	"require": "require s != t",
}

func isKeyword(word string) bool { return forms[word] != "" }

func (p *lineParser) failf(format string, args ...any) {
	if p.err == nil {
		p.err = fmt.Errorf(format, args...)
	}
}

func (p *lineParser) block() *block { return p.open[len(p.open)-1].block }

func (p *lineParser) next() (word string) {
	if len(p.words) == 0 {
		p.failf("the line ends too soon; write it as in %s", p.form)
		return "0"
	}
	word, p.words = p.words[0], p.words[1:]
	return word
}

func (p *lineParser) expect(word string) {
	if got := p.next(); got != word {
		p.failf("want %q, not %s; write it as in %s", word, text.Quote(got), p.form)
	}
}

func (p *lineParser) compile(source string, isTest bool) expr {
	e, err := compile(source, p.slots)
	switch {
	case err != nil:
		p.failf("%w", err)
	case isTest && !e.isTest:
		p.failf("%s is no condition; compare it, as in s != t", text.Quote(source))
	case e.isTest && !isTest:
		p.failf("%s is a condition, where a number is wanted", text.Quote(source))
	default:
		return e
	}
	return constantExpr(0)
}

func (p *lineParser) number() expr {
	word := p.next()
	if word == "of" || word == "on" {
		p.failf("a count is missing before %q; write it as in %s", word, p.form)
	}
	return p.compile(word, false)
}

func (p *lineParser) span(word string) span {
	lo, hi, ok := strings.Cut(word, "..")
	if !ok || strings.HasPrefix(hi, ".") {
		p.failf("%s is not a range; write one with two dots, as in 1..100", text.Quote(word))
	}
	return span{p.compile(strings.TrimSpace(lo), false), p.compile(strings.TrimSpace(hi), false)}
}

func (p *lineParser) parseLine() {
	l, first := &line{origin: p.origin}, p.words[0]
	if p.form = forms[first]; p.form != "" {
		p.next()
	}
	switch {
	case first == "end":
		p.closeRepeat()
		return
	case first == "require":
		p.parseRequire()
		return
	case first == "let":
		l.kind = unstated
		p.parseIntegers(l)
	case first == "list" || first == "word":
		p.parseList(l, first == "word")
	case first == "grid":
		p.parseGrid(l)
	case first == "edges":
		p.parseEdges(l)
	case first == "repeat":
		l.kind, l.count, l.body = repeat, p.number(), &block{}
		p.options(nil)
	case strings.Contains(first, ":"):
		p.parseIntegers(l)
	default:
		if meant, ok := suggest.Nearest(first, slices.Sorted(maps.Keys(forms))); ok {
			p.failf("unknown word %q; did you mean %q?", first, meant)
		}
		p.failf("unknown word %s; an integer needs its range, as in n:1..100, and any other line begins with let, list, word, grid, edges, repeat, end or require", text.Quote(first))
	}
	if p.err == nil {
		p.addLine(l)
	}
}

func (p *lineParser) addLine(l *line) {
	b := p.block()
	if b.lines, p.d.all = append(b.lines, l), append(p.d.all, l); l.kind >= list {
		l.at, b.data = b.data, b.data+1
		p.addPromises(l)
	}
	if l.kind == repeat {
		if p.open = append(p.open, opening{l.body, l, maps.Clone(p.slots)}); len(p.open) > mostDepth+1 {
			p.failf("repeats may nest %d deep", mostDepth)
		}
	}
}

func (p *lineParser) closeRepeat() {
	last := p.open[len(p.open)-1]
	switch p.options(nil); {
	case last.repeat == nil:
		p.failf("this end has no repeat before it")
	case !last.writes():
		p.failf("the repeat of line %d writes nothing", last.repeat.number)
	default:
		p.open, p.slots = p.open[:len(p.open)-1], last.slots
	}
}

func (b *block) writes() bool {
	return slices.ContainsFunc(b.lines, func(l *line) bool { return l.kind != unstated })
}

func (p *lineParser) newSlot() int {
	if p.taken == mostNames {
		p.failf("a description may have %d names", mostNames)
		return 0
	}
	p.taken++
	return p.taken - 1
}

func (p *lineParser) parseIntegers(l *line) {
	for more := true; more && p.err == nil; more = len(p.words) > 0 {
		word := p.next()
		name, bounds, ok := strings.Cut(word, ":")
		name = strings.TrimSpace(name)
		if _, isSet := p.slots[name]; !ok {
			p.failf("%s has no range; write each integer as in n:1..100, with no commas in a number", text.Quote(word))
		} else if !token.IsIdentifier(name) || slices.Contains([]string{"of", "on", "min", "max", "sum"}, name) {
			p.failf("%s cannot be a name; choose another, of letters and digits", text.Quote(name))
		} else if isSet {
			p.failf("%s is set twice; give this one another name", name)
		}
		v := &variable{origin: p.origin, name: name, span: p.span(bounds), slot: p.newSlot()}
		p.slots[name], p.d.vars = v.slot, append(p.d.vars, v)
		if l.kind == unstated {
			p.unstated |= 1 << v.slot
		}
		l.vars, p.block().vars = append(l.vars, v), append(p.block().vars, v)
	}
}

var (
	sumForm      = regexp.MustCompile(`^sum ?\((.+)\) ?<= ?(.+)$`)
	spelledLogic = strings.NewReplacer(" and ", " && ", " or ", " || ")
)

func (p *lineParser) parseRequire() {
	source := spelledLogic.Replace(strings.Join(append([]string{p.next()}, p.words...), " "))
	parts := sumForm.FindStringSubmatch(source)
	if parts == nil || len(p.open) == 1 {
		p.addCondition(p.compile(source, true), "require "+source)
		return
	}
	s := sum{p.newSlot(), p.compile(parts[1], false), p.compile(parts[2], false)}
	if slices.ContainsFunc(p.block().vars, func(v *variable) bool { return s.cap.uses.has(v.slot) }) {
		p.failf("the cap on a sum may use only names from before the repeat")
	}
	const others = "_others"
	p.slots[others], p.block().sums = s.slot, append(p.block().sums, s)
	p.promise("require "+source, "%s + (%s) <= (%s)", others, s.term.text, s.cap.text)
	delete(p.slots, others)
}
