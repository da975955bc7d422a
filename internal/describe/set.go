package describe

import (
	"fmt"
	"go/ast"
	"regexp"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// A set is a notation in which a value is the place of a member. Numbers stand in rising order.
type set []string

func (p *parser) set(word string) span {
	inner, isClosed := strings.CutSuffix(word[1:], "}")
	if !isClosed {
		p.failf("%s is not a set; write one as in {L,R}", text.Quote(word))
	}

	var members set
	for _, member := range setMember.FindAllString(inner, -1) {
		if isQuoted(member) {
			member = member[1 : len(member)-1]
		} else if strings.Contains(member, "..") {
			p.failf("a set lists each member; for ranges write forms, as in x:1..3 | x:7..9")
		}

		if member == "" || member != strings.TrimSpace(member) || slices.Contains(members, member) {
			p.failf("each member of %s must be text of its own, with no space at its ends", word)
		}
		members = append(members, member)
	}
	if len(members) == 0 {
		p.failf("the set is empty; write one as in {L,R}")
		members = set{"0"}
	}

	if numbers, ok := members.numbers(); ok {
		members = nil
		for _, x := range xslices.Set(numbers) {
			members = append(members, fmt.Sprint(x))
		}
	}
	return span{constantExpr(0), constantExpr(int64(len(members) - 1)), members, word}
}

var (
	setMember    = regexp.MustCompile(`"[^"]*"|'[^']*'|[^,\s]+`)
	wholeLiteral = regexp.MustCompile(`^-?(0|[1-9]\d*(e\d\d?)?)$`)
)

func (s set) numbers() (numbers []int64, ok bool) {
	for _, member := range s {
		if !wholeLiteral.MatchString(member) {
			return nil, false
		}

		x, err := compile(member, nil)
		if err != nil || x.isHuge {
			return nil, false
		}
		numbers = append(numbers, x.eval(nil))
	}
	return numbers, true
}

// meaning turns a place into its number, or marks it as that of a word.
func (s set) meaning(place expr) expr {
	numbers, ok := s.numbers()
	if !ok {
		place.members = s
		return place
	}
	return expr{uses: place.uses, curved: place.uses, eval: func(e *env) int64 { return numbers[clamp(place.eval(e), 0, int64(len(s)-1))] }}
}

// named returns the member that a part of a condition names.
func (s set) named(tree ast.Expr) (place expr, ok bool) {
	if s == nil {
		return expr{}, false
	}

	at := slices.Index(s, strings.Trim(spelling(tree), `"'`))
	place = constantExpr(int64(at))
	place.members = s
	return place, at >= 0
}

// spelling returns an expression that may be one word. go/types would do it, and add a megabyte to each test binary.
func spelling(tree ast.Expr) string {
	switch tree := tree.(type) {
	case *ast.Ident:
		return tree.Name
	case *ast.BasicLit:
		return tree.Value
	case *ast.UnaryExpr:
		return tree.Op.String() + spelling(tree.X)
	case *ast.SelectorExpr:
		return spelling(tree.X) + "." + tree.Sel.Name
	}
	return " "
}

func (s set) noun() string { return "one of " + strings.Join(s, ", ") }

func (s set) spell(out []byte, x int64) []byte {
	return append(out, s[clamp(x, 0, int64(len(s)-1))]...)
}

func (s set) scan(text string) (x int64, length int) {
	for at, member := range s {
		if len(member) > length && strings.HasPrefix(text, member) {
			x, length = int64(at), len(member)
		}
	}
	return x, length
}
