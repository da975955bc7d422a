package describe

import (
	"go/token"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/kit/text"
)

// A variable is an integer with a name.
type variable struct {
	origin
	span
	name string
	slot int
	role role
	// counts is set if some line has as many items, or vertices, as the variable says.
	counts bool
	// conditions holds those in which this is the last name to be set.
	conditions []*condition
	// most is the largest value that it can take, and share the largest that a count can while
	// the others have theirs.
	most, share int64
}

func (d *Description) variable(is func(*variable) bool) *variable {
	at := slices.IndexFunc(d.vars, is)
	if at < 0 {
		return nil
	}
	return d.vars[at]
}

func parseIntegers(p *parser, l *line) {
	// After a name, only another piece is no slip.
	for more := true; more && p.err == nil; more = len(p.words) > 0 && (isField(p.words[0]) || !p.beginsPiece(p.words[0])) {
		v := p.field()
		l.vars = append(l.vars, v)
		l.columns = append(l.columns, v.span)
		p.block().vars, p.d.vars = append(p.block().vars, v), append(p.d.vars, v)
		if l.isUnstated {
			p.unstated |= 1 << v.slot
		}
	}

	l.perLine = constantExpr(int64(len(l.vars)))
	p.add(l, nil)
	p.resolveEnds()
}

func isField(word string) bool { return strings.Contains(word, ":") && !isQuoted(word) }

// field reads a name with its range, and sets it.
func (p *parser) field() *variable {
	word := p.next()
	name, bounds, hasRange := strings.Cut(word, ":")
	name = strings.TrimSpace(name)

	switch _, isSet := p.names[name]; {
	case !hasRange:
		p.failf("%s has no range; write one as in n:1..100, with no commas in a number, and put text in quotes", text.Quote(word))
	case !token.IsIdentifier(name) || slices.Contains([]string{"of", "on", "min", "max", "sum"}, name):
		p.failf("%s cannot be a name; choose another, of letters and digits", text.Quote(name))
	case isSet:
		p.failf("%s is set twice; give this one another name", name)
	}

	v := &variable{origin: p.origin, name: name, span: p.span(strings.TrimSpace(bounds)), slot: p.newSlot()}
	p.names[name] = v.meaning(v.slot)
	return v
}

func (r *reader) integers(l *line) error {
	if l.isUnstated {
		for _, v := range l.vars {
			r.hidden |= 1 << v.slot
		}
		return nil
	}

	ints, err := r.numbers(l, nil, l.perLine)
	if err != nil {
		return err
	}

	// A count that is out of range explains more than the text that then seems missing.
	for i, v := range l.vars {
		r.env[v.slot] = ints[i]
		if promise := v.outside(&r.env, v.name, ints[i]); promise != "" && v.names()&r.hidden == 0 {
			return r.misfit(l, widen, "%s", promise)
		}
	}
	return nil
}

func (c *validator) integers(l *line) *breach {
	for _, v := range l.vars {
		if promise := v.outside(&c.env, v.name, c.env[v.slot]); promise != "" {
			return c.outside(0, promise)
		}
		if broken := c.conditions(v.conditions); broken != nil {
			return broken
		}
	}

	if !l.isUnstated && (l.quoted == nil || strings.TrimSpace(*l.quoted) != "") {
		c.at++
	}
	return nil
}

// aim says what each integer should be in a generator's style.
func (g *generator) aim(v *variable, lo, hi int64) int64 {
	switch {
	case g.retries > patience:
		return g.anyOther(v, lo, hi)
	case g.atExtreme.has(v.slot):
		return g.extreme.values[v.slot]
	case v.role == choice:
		return g.formFor(v, hi)
	case g.planned[v] != nil && g.retries == 0:
		return g.planned[v][g.round]
	case v.role == plain && v.isWhole() && g.numbers != nil:
		return g.patterned(g.numbers, 1, lo, hi)[0]
	case g.isVaried && v.role <= position:
		return g.variedNumber(v, lo, hi)
	case v.role == plain && !g.d.top.holdsData() && g.spread == nil && g.isSmall():
		return around(g.size)(g.src, lo, hi)()
	case v.role == plain:
		return g.numbersIn(lo, hi)()
	case v.role == position && !g.family.isAimed && random.Chance(g.src, 20):
		return random.Pick(g.src, []int64{lo, hi})
	case v.role == position:
		return random.Between64(g.src, lo, hi)
	case v.role == edgeCount:
		return min(g.edgesFor(v), v.share)
	case v.role == caseCount:
		return g.casesFor()
	case g.narrow.has(v.slot):
		return lo
	}
	return g.sizeFor(v, lo)
}

func (g *generator) sizeFor(v *variable, lo int64) int64 {
	aimed := g.size
	if aimed >= g.d.full {
		aimed = v.most // which may be past any size
	}
	if g.narrow == 0 {
		aimed = min(aimed, v.share)
	}
	if g.family.isDense {
		aimed = min(aimed, g.d.denseVertices(v))
	}

	if g.isSmall() && g.isVaried {
		return g.variedCount(lo, aimed)
	}
	if g.isSmall() && random.Chance(g.src, 50) {
		return random.Between64(g.src, (aimed+2)/3, aimed)
	}
	return aimed
}

// integer gives a variable the value that a counter stands at, and reports whether that is valid so far.
func (c *counter) integer(v *variable) bool {
	const mostPositions = 8
	switch lo, hi := v.bounds(&c.env); {
	case lo > hi:
		return false
	case v.role == plain || c.isWhole:
		c.env[v.slot] = c.simple(lo, hi, 2)
	case v.role == position || v.role == choice:
		c.env[v.slot] = c.simple(lo, hi, mostPositions)
	default:
		more := c.Choose(min(c.spare, add(hi, -lo)) + 1)
		c.env[v.slot], c.spare = lo+more, c.spare-more
	}
	return c.holds(v.conditions)
}

// lowerIntegers proposes a simpler value for each name that counts nothing.
func (s shrinking) lowerIntegers() bool {
	for i, v := range s.vars {
		for x := range outright(simplest(v.bounds(&s.env)), s.scope.names[i]) {
			changed := scope{slices.Clone(s.scope.names), s.scope.data}
			changed.names[i] = x
			if !v.counts && !s.yield(changed) {
				return false
			}
		}
	}
	return true
}
