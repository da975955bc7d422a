package describe

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A condition is on the integers: one that is required, or that another line needs of them.
type condition struct {
	origin
	expr
	// promise words the condition for people.
	promise string
}

func (c *condition) isRequired() bool { return strings.HasPrefix(c.promise, "require ") }

// A sum caps the total of a term over the rounds of a repeat. Its slot holds what the other rounds take.
type sum struct {
	slot      int
	term, cap expr
}

func (b *block) clearSums(e *env) {
	for _, total := range b.sums {
		e[total.slot] = 0
	}
}

var (
	sumForm      = regexp.MustCompile(`^sum ?\((.+)\) ?<= ?(.+)$`)
	spelledLogic = strings.NewReplacer(" and ", " && ", " or ", " || ")
)

func parseRequire(p *parser, _ *line) {
	source := spelledLogic.Replace(strings.Join(append([]string{p.next()}, p.words...), " "))
	p.words = nil

	parts := sumForm.FindStringSubmatch(source)
	if parts == nil || len(p.open) == 1 {
		if !p.requireOfForms(source) {
			p.addCondition(p.compile(source, true), "require "+source)
		}
		return
	}

	s := sum{p.newSlot(), p.compile(parts[1], false), p.compile(parts[2], false)}
	if s.cap.uses&p.block().names() != 0 {
		p.failf("the cap on a sum may use only names from before the repeat")
	}
	if s.term.decimals+s.cap.decimals > 0 || p.open[len(p.open)-1].repeat.isOneLine {
		p.failf("a sum is of whole numbers that every round has")
	}

	const others = "_others"
	p.names[others], p.block().sums = slotExpr(s.slot), append(p.block().sums, s)
	p.promise("require "+source, "%s + (%s) <= (%s)", others, s.term.text, s.cap.text)
	delete(p.names, others)
}

// addCondition hangs a condition on the last of the block's names in it.
func (p *parser) addCondition(test expr, promise string) {
	// Each term stands alone, so that a search goes back only to the names that matter.
	for _, term := range test.terms {
		p.addCondition(term, promise)
	}
	if test.terms != nil {
		return
	}

	c := &condition{p.origin, test, promise}
	b := p.block()
	for _, v := range slices.Backward(b.vars) {
		if test.uses.has(v.slot) {
			v.conditions = append(v.conditions, c)
			return
		}
	}
	b.entry = append(b.entry, c)
}

// promise adds a condition that is written as a format.
func (p *parser) promise(words, format string, args ...any) {
	p.addCondition(p.compile(fmt.Sprintf(format, args...), true), words)
}

// promiseCount is for a line that may have nothing, and promiseSides for a grid.
func (p *parser) promiseCount(l *line) {
	if l.isOneLine && l.joint == lineBreak && (l.count.uses&p.unstated != 0 || p.hasOpenEnd) {
		p.promise("beside an unstated count no line is blank", "(%s) >= 1", l.count.text)
	} else if !l.isOneLine && l.count.uses&p.unstated != 0 && p.hasBlank {
		p.promise("rows between blank lines are not none", "(%s) >= 1", l.count.text)
	} else {
		p.promise("a count is not negative", "(%s) >= 0", l.count.text)
	}
	p.promiseValues(l)
}

func (p *parser) promiseSides(l *line) {
	p.promise("a grid has a row and a column", "(%s) >= 1 && (%s) >= 1", l.count.text, l.cols.text)
	p.promiseValues(l)
}

func (p *parser) promiseValues(l *line) {
	if l.values.isSet() {
		p.promise("the range "+l.values.String()+" is not empty", "(%s) == 0 || (%s) <= (%s)", l.count.text, l.values.lo.text, l.values.hi.text)
	}
}

func (c *validator) conditions(conditions []*condition) *breach {
	for _, condition := range conditions {
		if condition.eval(&c.env) != 0 {
			continue
		}

		c.origin = condition.origin
		if condition.isRequired() {
			return c.breach(0, "it breaks `%s`", condition.promise)
		}
		return c.breach(0, "it breaks the promise that %s", condition.promise)
	}
	return nil
}
