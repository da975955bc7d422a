package describe

import (
	"fmt"
	"maps"
	"slices"
	"strings"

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

	p := &parser{d: &Description{top: &block{}}, names: scopeNames{}, origin: origin{number: 1}}
	p.open = []opening{{block: p.d.top}}
	lines := linesOf([]byte(source))
	p.declareRules(lines)
	p.hasBlank = slices.ContainsFunc(lines, mayBeBlank)
	for _, next := range lines {
		p.origin = origin{next.Number, next.Text}
		p.words, p.err = splitLine(next.Text)
		if p.err == nil && len(p.words) > 0 {
			p.parseLine()
		}
		if p.err != nil {
			return nil, p.errorf("%w", p.err)
		}
	}

	if last := p.open[len(p.open)-1]; last.repeat != nil {
		return nil, last.repeat.errorf("this repeat has no end; add a line that says end")
	}
	if len(p.laterEnds) > 0 {
		later := p.laterEnds[0]
		return nil, later.graph.errorf("%s must be set before these edges or after them, in the same block, as in %s:%s",
			strings.Join(later.words, " and "), later.words[0], later.graph.vertices.written)
	}
	if !p.d.top.writes() {
		return nil, p.errorf("the description writes nothing; begin with a line such as n:1..100")
	}

	p.d.assignRoles()
	for _, check := range []func() error{p.checkRules, p.d.checkUnstated, p.d.checkLimits, p.d.checkReadable} {
		if err := check(); err != nil {
			return nil, err
		}
	}
	return p.d, nil
}

// A parser keeps its first error, and after that makes harmless values.
type parser struct {
	origin
	d     *Description
	open  []opening
	names scopeNames
	rules []*rule
	// forms holds those of the last line that wrote, for a condition on their names.
	forms []opening
	// taken counts the slots in use.
	taken int
	// unstated holds the names set by let, and hasOpenEnd is set once one counts lines.
	unstated   nameSet
	hasOpenEnd bool
	hasBlank   bool
	laterEnds  []laterEnds

	// words holds what is left of the line, and form shows how it is written.
	words []string
	form  string
	err   error
	// previous is the last piece of the line that writes, and isApart is set if a ; has come since.
	previous *line
	isApart  bool
}

// An opening is a block whose end is yet to come, with the names from before it.
type opening struct {
	*block
	repeat *line
	names  scopeNames
	// previous is the piece before the repeat, if they share a line.
	previous *line
}

func (p *parser) parseLine() {
	switch forms := splitAt(p.words, "|"); {
	case p.words[0] == "rule" || len(forms) > 1 && p.words[0] == "require" && !slices.Contains(p.words, ";"):
		p.parsePiece()
	case len(forms) > 1:
		parseForms(p, forms)
	default:
		p.parsePieces(p.words)
	}

	for i := range p.open {
		p.open[i].previous = nil
	}
}

// parsePieces takes what makes one line of the input.
func (p *parser) parsePieces(all []string) {
	p.previous = nil
	for _, part := range splitAt(all, ";") {
		for p.words, p.isApart = part, true; len(p.words) > 0 && p.err == nil; {
			p.parsePiece()
		}
	}
}

// beginsPiece reports whether a word can be no option of the piece before it.
func (p *parser) beginsPiece(word string) bool {
	return isQuoted(word) || word == "list" || word == "word" || strings.Contains(word, ":") || p.ruleNamed(word) != nil
}

func (p *parser) parsePiece() {
	l := &line{origin: p.origin, separator: " "}
	first := p.words[0]
	p.form = keywords()[first].form

	switch known := slices.Sorted(maps.Keys(keywords())); {
	case isKeyword(first):
		p.next()
		keywords()[first].parse(p, l)
	case isQuoted(first):
		l.quoted = new(p.quoted())
		p.add(l, nil)
	case strings.Contains(first, ":"):
		parseIntegers(p, l)
	case p.ruleNamed(first) != nil:
		parseNested(p, l)
	default:
		if meant, ok := text.Nearest(first, known); ok {
			p.failf("unknown word %q; did you mean %q?", first, meant)
		}
		p.failf("unknown word %s; a number needs its range, as in n:1..100, text its quotes, and any other line begins with %s",
			text.Quote(first), text.List(known, "or"))
	}
}

func (p *parser) quoted() string {
	word := p.next()
	if !isQuoted(word) {
		p.failf("put %s in quotes, as in %s", text.Quote(word), p.form)
		return " "
	}
	return word[1 : len(word)-1]
}

// add puts a line of some kind, or of integers, at the end of the block that is open.
func (p *parser) add(l *line, k kind) {
	if p.err != nil {
		return
	}

	b := p.block()
	b.lines = append(b.lines, l)
	p.d.all = append(p.d.all, l)
	l.kind = k
	p.attach(l)
	if k == nil {
		return
	}

	l.at, b.data = len(b.data), append(b.data, l)
	p.hasOpenEnd = p.hasOpenEnd || !l.isOneLine && l.count.uses&p.unstated != 0
	k.promise(p)
}

func (b *block) writes() bool {
	return slices.ContainsFunc(b.lines, func(l *line) bool { return !l.isUnstated })
}

func (p *parser) failf(format string, args ...any) {
	if p.err == nil {
		p.err = fmt.Errorf(format, args...)
	}
}

func (p *parser) block() *block { return p.open[len(p.open)-1].block }

func (p *parser) next() (word string) {
	if len(p.words) == 0 {
		p.failf("the line ends too soon; write it as in %s", p.form)
		return "0"
	}
	word, p.words = p.words[0], p.words[1:]
	return word
}

func (p *parser) expect(word string) {
	if got := p.next(); got != word {
		p.failf("want %q, not %s; write it as in %s", word, text.Quote(got), p.form)
	}
}

func (p *parser) compile(source string, isTest bool) expr {
	e, err := compile(source, p.names)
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

func (p *parser) number() expr {
	word := p.next()
	if word == "of" || word == "on" {
		p.failf("a count is missing before %q; write it as in %s", word, p.form)
	}

	count := p.compile(word, false)
	if count.decimals > 0 || count.isHuge || count.members != nil {
		p.failf("%s is not a whole number within 64 bits", text.Quote(word))
	}
	return count
}

func (p *parser) newSlot() int {
	if p.taken == mostNames {
		p.failf("a description may have %d names", mostNames)
		return 0
	}
	p.taken++
	return p.taken - 1
}

// options reads the rest of a piece, each word by its own function.
func (p *parser) options(known map[string]func()) {
	for len(p.words) > 0 && p.err == nil && (known[p.words[0]] != nil || !p.beginsPiece(p.words[0])) {
		switch word := p.next(); {
		case known[word] != nil:
			known[word]()
		case known == nil:
			p.failf("%s does not belong here; write it as in %s", text.Quote(word), p.form)
		default:
			p.err = text.UnknownName("word", word, slices.Sorted(maps.Keys(known)))
		}
	}
}

// joined is the option of another separator.
func (p *parser) joined(l *line) func() {
	return func() {
		p.form = `joined ","`
		l.separator = p.quoted()
		if l.separator == "" {
			p.failf("numbers need text between them; for digits with none, use word")
		}
	}
}

func sets(flag *bool) func() { return func() { *flag = true } }

func (p *parser) characters(word string) string {
	set, err := characters(word)
	if err != nil {
		p.failf("%w", err)
	}
	return set
}
