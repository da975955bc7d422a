package describe

import (
	"maps"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/suggest"
	"github.com/solvebench/solvebench/internal/kit/text"
)

// options reads the rest of a line, each word by its own function.
func (p *lineParser) options(known map[string]func()) {
	for len(p.words) > 0 && p.err == nil {
		switch word := p.next(); {
		case known[word] != nil:
			known[word]()
		case known == nil:
			p.failf("%s does not belong here; write it as in %s", text.Quote(word), p.form)
		default:
			p.err = suggest.Unknown("word", word, slices.Sorted(maps.Keys(known)))
		}
	}
}

func sets(flag *bool) func() { return func() { *flag = true } }

func (p *lineParser) characters(word string) string {
	set, err := characters(word)
	if err != nil {
		p.failf("%w", err)
	}
	return set
}

func (p *lineParser) parseList(l *line, isWord bool) {
	l.kind, l.count = list, p.number()
	p.expect("of")
	if items := p.next(); !isWord {
		l.values = p.span(items)
	} else if l.alphabet = p.characters(items); !isQuoted(items) {
		p.failf("put the characters in quotes, as in %s", p.form)
	} else {
		l.values = span{constantExpr(0), constantExpr(int64(len(l.alphabet) - 1))}
	}
	p.options(map[string]func(){"distinct": sets(&l.distinct), "sorted": sets(&l.sorted), "parents": sets(&l.parents)})
	if l.hasSpace() && (l.distinct || l.sorted || l.parents) {
		p.failf(`a word with spaces takes no promise; leave the space out, as in "!-~"`)
	}
	if l.parents && (l.distinct || l.sorted) {
		p.failf("a list of parents cannot also be distinct or sorted")
	}
}

func (p *lineParser) parseGrid(l *line) {
	l.kind, l.count, l.cols = board, p.number(), p.number()
	p.expect("of")
	if cells := p.next(); isQuoted(cells) {
		l.format.Terrain = p.characters(cells)
		if strings.HasSuffix(l.format.Terrain, " ") {
			p.failf(`a grid holds no spaces; leave the space out, as in "!-~"`)
		}
	} else if !strings.Contains(cells, "..") {
		p.failf("put the characters in quotes, as in %s, or give a range such as 0..9", p.form)
	} else {
		l.values = p.span(cells)
		if lo, hi := l.values.bounds(&env{}); l.values.names() == 0 && 0 <= lo && lo <= hi && hi <= 9 {
			l.format.Terrain, l.digits = "0123456789"[lo:hi+1], true
		} else {
			l.kind = matrix
		}
	}
	options := p.ruleOptions(l)
	options["spaced"], options["with"] = sets(&l.format.Spaced), func() { p.parseMarks(l, options) }
	if p.options(options); l.kind == matrix && l.hasRules() {
		p.failf("border, at and atmost are for a grid of characters or digits")
	} else if l.kind == matrix && !l.format.Spaced {
		p.failf("cells that may be other than single digits need spaces between them; add spaced")
	}
}

func (p *lineParser) parseMarks(l *line, options map[string]func()) {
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

func (p *lineParser) parseEdges(l *line) {
	l.kind, l.count = edges, p.number()
	p.expect("on")
	l.vertices = p.span(p.next())
	p.options(map[string]func(){
		"directed": sets(&l.directed), "loopless": sets(&l.loopless), "simple": sets(&l.simple),
		"connected": sets(&l.connected), "acyclic": sets(&l.acyclic),
		"weight": func() { p.form += " weight 1..100"; l.weighted, l.values = true, p.span(p.next()) },
		"path":   func() { p.form += " path s t"; l.route = []expr{p.number(), p.number()} },
		"rooted": func() { p.form += " rooted s"; l.route, l.connected = []expr{p.number()}, true },
	})
	l.loopless = l.loopless || l.simple || l.acyclic
}
