package describe

import (
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/text"
)

func parseGrid(p *parser, common *line) {
	l := &board{line: common}
	l.count, l.cols = p.number(), p.number()
	p.expect("of")

	l.parseCells(p)
	isMatrix := l.format.Terrain == ""

	options := map[string]func(){
		"spaced": sets(&l.format.Spaced),
		"border": func() { p.form = `border "#"`; l.border = p.character() },
		"at":     func() { p.form = `at 1 1 "."`; l.pins = append(l.pins, pin{p.number(), p.number(), p.character()}) },
		"atmost": func() { p.form = `atmost 18 "o"`; l.quotas = append(l.quotas, quota{p.number(), p.character()}) },
	}
	options["with"] = func() { l.parseMarks(p, options) }
	p.options(options)

	switch {
	case !isMatrix:
		p.add(common, l)
	case l.hasRules():
		p.failf("border, at and atmost are for a grid of characters or digits")
	case !l.format.Spaced:
		p.failf("cells that may be other than single digits need spaces between them; add spaced")
	default:
		l.numbers = "the cells"
		p.add(common, matrix{common})
	}
}

// parseCells leaves a grid of longer numbers with no characters.
func (l *board) parseCells(p *parser) {
	switch cells := p.next(); {
	case isQuoted(cells):
		l.format.Terrain = p.characters(cells)
		if strings.Contains(strings.ReplaceAll(cells, " -~", ""), " ") {
			p.failf(`%s has a space; list the characters alone, as in ".#", and add spaced for spaces between cells`, text.Quote(cells))
		}
	case !strings.Contains(cells, "..") && !strings.HasPrefix(cells, "{"):
		p.failf("put the characters in quotes, as in %s, or give a range such as 0..9", p.form)
	default:
		l.values = p.span(cells)
		l.columns = []span{l.values}
		if lo, hi := l.values.bounds(&env{}); l.values.isWhole() && l.values.names() == 0 && 0 <= lo && lo <= hi && hi <= 9 {
			l.format.Terrain, l.digits = "0123456789"[lo:hi+1], true
		}
	}

	if strings.HasSuffix(l.format.Terrain, " ") {
		p.failf(`a grid holds no spaces; leave the space out, as in "!-~"`)
	}
}

func (l *board) parseMarks(p *parser, options map[string]func()) {
	if len(p.words) == 0 {
		p.failf(`with needs its marks, as in with A B; write a # as "#"`)
	}

	for len(p.words) > 0 && options[p.words[0]] == nil {
		word := p.next()
		if len(word) > 2 && !isQuoted(word) {
			p.failf(`%s is not a mark; write single characters, as in with A B, and then perhaps spaced`, text.Quote(word))
		}
		l.format.Markers = p.characters(l.format.Markers + p.characters(word))
	}

	l.format.Terrain = strings.Map(func(char rune) rune {
		if strings.ContainsRune(l.format.Markers, char) {
			return -1
		}
		return char
	}, l.format.Terrain)

	if l.format.Terrain == "" {
		p.failf(`marks need a grid of other characters or digits, as in of ".#" with A B`)
	}
}

func (p *parser) character() byte {
	word := p.next()
	if chars := p.characters(word); len(chars) == 1 {
		return chars[0]
	}
	p.failf("%s is not one character; write it as in %s", text.Quote(word), p.form)
	return 0
}

func (l *board) promise(p *parser) {
	p.promiseSides(l.line)
	isFree := func(char byte) bool { return strings.IndexByte(l.format.Terrain, char) >= 0 && !l.isCapped(char) }

	rim := 0
	if l.border != 0 {
		rim = 1
	}
	if l.border != 0 && !isFree(l.border) {
		p.failf("the border must be one of the characters after of, with no atmost")
	}

	for _, q := range l.quotas {
		p.promise("a count is not negative", "(%s) >= 0", q.most.text)
		if strings.IndexByte(l.format.Terrain, q.char) < 0 || l.filler() == 0 {
			p.failf("atmost is for one of the characters after of, and one must have none")
		}
	}

	rows := l.count.text
	cols := l.cols.text
	loose := len(l.format.Markers)
	for i, at := range l.pins {
		switch isMark := strings.IndexByte(l.format.Markers, at.char) >= 0; {
		case !isFree(at.char) && !isMark:
			p.failf("at takes one of the grid's characters, with no atmost")
		case isMark && slices.ContainsFunc(l.pins[:i], func(other pin) bool { return other.char == at.char }):
			p.failf("the mark %c stands only once", at.char)
		case isMark:
			loose--
		}

		p.promise("the cell after at is inside the grid",
			"%d < (%s) <= (%s) - %[1]d && %[1]d < (%[4]s) <= (%s) - %[1]d", rim, at.row.text, rows, at.col.text, cols)
		for _, other := range l.pins[:i] {
			if other.char != at.char {
				p.promise("a cell has one character", "(%s) != (%s) || (%s) != (%s)", at.row.text, other.row.text, at.col.text, other.col.text)
			}
		}
	}

	if loose > 0 {
		p.promise("the grid has room for its marks", "max(0, (%s) - %d) * max(0, (%s) - %[2]d) >= %[4]d", rows, 2*rim, cols, loose+len(l.pins))
	}
}
