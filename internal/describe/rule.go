package describe

import (
	"math"
	"regexp"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/text"
)

// A rule is a named form of text, which may hold itself. A line that uses one is in nested.go.
type rule struct {
	origin
	name  string
	forms [][]part
	// least is the lowest depth at which it can end, and leastOf that of each form.
	least   int64
	leastOf []int64
	// isRecursive is set if it can hold itself, and growsLeft if a form begins with it.
	isRecursive, growsLeft bool
	// canGrow and mayGrowLeft say the same of it or any rule inside it.
	canGrow, mayGrowLeft bool
}

// A part is text, a number or a rule.
type part struct {
	text  string
	field *variable
	rule  *rule
}

// A node is a number, or the form that a rule took with a node for each of its parts.
type node struct {
	x     int64
	parts []*node
}

var ruleHead = regexp.MustCompile(`^rule\s+(\pL\w*)`)

// declareRules lets a rule use those that follow it.
func (p *parser) declareRules(lines []text.Line) {
	for _, next := range lines {
		if head := ruleHead.FindStringSubmatch(next.Text); head != nil && p.ruleNamed(head[1]) == nil {
			p.rules = append(p.rules, &rule{origin: origin{next.Number, next.Text}, name: head[1], least: math.MaxInt64})
		}
	}
}

func (p *parser) ruleNamed(name string) *rule {
	at := slices.IndexFunc(p.rules, func(r *rule) bool { return r.name == name })
	if at < 0 {
		return nil
	}
	return p.rules[at]
}

func parseRule(p *parser, _ *line) {
	name := p.next()
	r := p.ruleNamed(name)
	if r == nil || r.origin != p.origin || isKeyword(name) || name == "depth" {
		p.failf("a rule has a line and a name of its own; write it as in %s", p.form)
		return
	}
	p.expect("=")

	// Its numbers are drawn wherever it is used, so they cannot rest on other lines.
	outer := p.names
	for _, words := range splitAt(p.words, "|") {
		p.words, p.names = words, scopeNames{}
		r.forms = append(r.forms, p.parts())
	}
	p.names = outer
}

func (p *parser) parts() (parts []part) {
	for isBare := false; (parts == nil || len(p.words) > 0) && p.err == nil; {
		next := part{}
		switch {
		case len(p.words) > 0 && isField(p.words[0]):
			next.field = p.field()
		case len(p.words) > 0 && isQuoted(p.words[0]):
			next.text = p.quoted()
		default:
			word := p.next()
			next.rule = p.ruleNamed(word)
			if next.rule == nil {
				p.failf("%s is no rule; a form of a rule has quoted text, numbers such as d:0..9, sets and rules", text.Quote(word))
			}
		}

		if next.field != nil && (next.field.names() != 0 || next.field.lo.eval(nil) > next.field.hi.eval(nil)) {
			p.failf("a range in a rule has constant bounds, the lower first")
		}
		if isBare && !next.isText() {
			parts = append(parts, part{text: " "})
		}
		parts = append(parts, next)
		isBare = !next.isText()
	}
	return parts
}

func (p part) isText() bool { return p.field == nil && p.rule == nil }

// deepens is what a part adds to the depth.
func (p part) deepens() int64 {
	if p.rule != nil && p.rule.isRecursive {
		return 1
	}
	return 0
}

func (r *rule) reaches(target *rule, seen map[*rule]bool) bool {
	if seen[r] {
		return false
	}

	seen[r] = true
	return slices.ContainsFunc(slices.Concat(r.forms...), func(p part) bool {
		return p.rule == target || p.rule != nil && p.rule.reaches(target, seen)
	})
}

// checkRules finds the depth at which each can end.
func (p *parser) checkRules() error {
	for _, r := range p.rules {
		r.isRecursive = r.reaches(r, map[*rule]bool{})
		r.growsLeft = slices.ContainsFunc(r.forms, func(form []part) bool { return form[0].rule == r })
		r.canGrow, r.mayGrowLeft = r.isRecursive, r.growsLeft
	}

	for range len(p.rules) + 1 {
		for _, r := range p.rules {
			r.leastOf = make([]int64, len(r.forms))
			for i, form := range r.forms {
				for _, next := range form {
					if next.rule != nil {
						r.canGrow = r.canGrow || next.rule.canGrow
						r.mayGrowLeft = r.mayGrowLeft || next.rule.mayGrowLeft
						r.leastOf[i] = max(r.leastOf[i], add(next.rule.least, next.deepens()))
					}
				}
				r.least = min(r.least, r.leastOf[i])
			}
		}
	}

	if at := slices.IndexFunc(p.rules, func(r *rule) bool { return r.least == math.MaxInt64 }); at >= 0 {
		return p.rules[at].errorf("this rule cannot end; give it a form that does not hold it, as in %s", keywords()["rule"].form)
	}
	for _, l := range p.d.all {
		if use, ok := l.kind.(*nested); ok && use.depth.eval(nil) < use.rule.least {
			return l.errorf("%s needs a depth of %d at least", use.rule.name, use.rule.least)
		}
	}
	return nil
}

func (r *rule) write(out []byte, n *node) []byte {
	for i, next := range r.forms[n.x] {
		switch {
		case next.rule != nil:
			out = next.rule.write(out, n.parts[i])
		case next.field != nil:
			out = next.field.spell(out, n.parts[i].x)
		default:
			out = append(out, next.text...)
		}
	}
	return out
}

// measure returns the depth of a tree, and the number of its rules.
func (r *rule) measure(n *node) (depth, size int64) {
	for i, next := range r.forms[n.x] {
		if next.rule != nil {
			below, more := next.rule.measure(n.parts[i])
			depth = max(depth, below+next.deepens())
			size += more
		}
	}
	return depth, size + 1
}
