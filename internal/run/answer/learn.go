package answer

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// An Example is an output whose answer is known.
type Example struct{ Output, Want string }

// OnePart is the error for outputs that hold only the token with this index.
type OnePart int

func (p OnePart) Error() string { return fmt.Sprintf("only token %d has a place", int(p)+1) }

var errNoPlace = errors.New("the answers have no fixed place")

// Learnt is a [Picker] that goes by the output alone.
type Learnt struct {
	notation notation
	// forms has the places of each length of answer, the longest first.
	forms [][]*place
	// whole drops the zeros of 36.0, where no answer has decimals.
	whole bool
	// An answer that is not made of numbers is the output less so many lines at each end.
	head, tail int
}

// Learn finds where the answers stand. It goes by most of the examples, as the program may be
// wrong on some. If they are of one part of a puzzle, part is its index, and otherwise negative.
func Learn(examples []Example, part int) (best *Learnt, err error) {
	if len(examples) == 0 {
		return nil, errNoPlace
	}
	if slices.ContainsFunc(examples, func(e Example) bool { return !allNumbers(strings.Fields(e.Want)) }) {
		return learnFrame(examples)
	}

	byLength := map[int][]Example{}
	for _, e := range examples {
		length := len(strings.Fields(e.Want))
		byLength[length] = append(byLength[length], e)
	}

	whole := !slices.ContainsFunc(examples, func(e Example) bool { return strings.Contains(e.Want, ".") })
	err = errNoPlace
	for _, n := range notations {
		l := &Learnt{notation: n, whole: whole}
		for _, length := range slices.Backward(slices.Sorted(maps.Keys(byLength))) {
			form, formErr := l.learnForm(byLength[length], part)
			if formErr == nil {
				l.forms = append(l.forms, form)
			} else if err == errNoPlace && len(byLength) == 1 {
				err = formErr
			}
		}

		if l.forms != nil && (best == nil || l.explained(examples) > best.explained(examples)) {
			best = l
		}
	}

	if best == nil {
		return nil, err
	}
	return best, nil
}

func learnFrame(examples []Example) (*Learnt, error) {
	const mostLines = 12
	best := &Learnt{}
	for head := range mostLines {
		for tail := range mostLines {
			if l := (&Learnt{head: head, tail: tail}); l.explained(examples) > best.explained(examples) {
				best = l
			}
		}
	}

	if best.explained(examples) == 0 {
		return nil, errNoPlace
	}
	return best, nil
}

// learnForm places the tokens from the last to the first. They keep their order, unless a line
// says which part it is.
func (l *Learnt) learnForm(examples []Example, part int) ([]*place, error) {
	outputs := make([]*output, len(examples))
	wants := make([][]string, len(examples))
	for i, e := range examples {
		outputs[i] = l.read(e.Output)
		wants[i] = strings.Fields(e.Want)
	}

	free := placesIn(outputs)
	form := make([]*place, len(wants[0]))
	varying := xslices.Filter(free, func(p *place) bool { return p.varies })
	var later *place
	for token := range slices.Backward(form) {
		ofPart := max(part, token)
		if part < 0 && len(form) == 1 {
			ofPart = -1
		}

		var best []int
		for _, p := range free {
			rank := p.rank(wants, token, ofPart, len(varying) <= len(form))
			inOrder := later == nil || p.precedes(later) || p.first.namesPart(ofPart) && !later.first.namesPart(ofPart)
			if inOrder && rank != nil && slices.Compare(rank, best) >= 0 {
				form[token], best = p, rank
			}
		}
		later = cmp.Or(form[token], later)
		free = slices.DeleteFunc(free, func(p *place) bool { return p == form[token] })
	}

	if !slices.Contains(form, nil) {
		return form, nil
	}

	for token := range form {
		if len(varying) == 1 && varying[0].hits(wants, token) >= min(2, len(wants)) {
			return nil, OnePart(token)
		}
	}
	return nil, errNoPlace
}

// rank says how well a place suits a token, and is nil if it does not. A label outweighs the
// right value elsewhere, or a debug line could stand in for a wrong answer.
func (p *place) rank(wants [][]string, token, part int, hasNoRival bool) []int {
	hits := p.hits(wants, token)
	labelled := p.isAlwaysLabelled(part)
	bare := p.everywhere && !word().MatchString(p.first.before+p.first.after)
	if hits < min(2, len(wants)) && !labelled && !(hasNoRival && (bare || p.varies && p.everywhere)) {
		return nil
	}
	count := map[bool]int{true: 1}
	return []int{count[labelled && p.varies], count[p.varies], hits, count[labelled], count[p.first.namesPart(part)]}
}

// Pick returns the tokens of the longest form that the output has.
func (l *Learnt) Pick(text, _ string) string {
	if l.forms == nil {
		lines := strings.Split(strings.TrimSpace(plain(text)), "\n")
		return strings.Join(lines[min(l.head, len(lines)):max(len(lines)-l.tail, min(l.head, len(lines)))], "\n")
	}

	out := l.read(text)
	for _, form := range l.forms {
		var tokens []string
		for _, p := range form {
			if at := p.find(out); at >= 0 {
				tokens = append(tokens, out.numbers[at].value)
			}
		}
		if len(tokens) == len(form) {
			return strings.Join(tokens, "\n")
		}
	}
	return text
}

func (l *Learnt) explained(examples []Example) (count int) {
	for _, e := range examples {
		if slices.Equal(strings.Fields(l.Pick(e.Output, "")), strings.Fields(e.Want)) {
			count++
		}
	}
	return count
}

// Explains reports whether it picks the right answer from every example.
func (l *Learnt) Explains(examples []Example) bool { return l.explained(examples) == len(examples) }

// String shows the places as they stood in the first example.
func (l *Learnt) String() string {
	if l.forms == nil {
		return fmt.Sprintf("the output less its first %d and last %d lines", l.head, l.tail)
	}
	var shown []string
	for _, p := range l.forms[0] {
		shown = append(shown, `"`+p.first.before+"<"+p.first.value+">"+p.first.after+`"`)
	}
	return strings.Join(shown, " and ")
}
