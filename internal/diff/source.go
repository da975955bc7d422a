package diff

import (
	"fmt"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// A listing is a program as Go. The observation that differs is made after its last step.
type listing struct {
	*writer
	program program
	// seen is the observation's expression, with names for its placeholders once the lines are written.
	seen  string
	names []string
	taken []string
	lines []string
}

var placeholder = text.Regexp(`\$([ra])(\d+)`)

func (w *writer) listingOf(p program, seen string) *listing {
	l := &listing{writer: w, program: p, seen: seen, names: make([]string, len(p))}
	l.taken = []string{w.tester(), "got", "want", w.pkg.Name()}

	for at, s := range p[:len(p)-1] {
		switch expr := l.call(s); {
		case p.users(at) == 0 && s.expr == nil:
			l.lines = append(l.lines, expr)
		case p.users(at) == 0:
		case s.expr != nil && p.users(at) == 1 && l.mayBeInline(at):
			l.names[at] = expr
		default:
			l.names[at] = l.declare(s.results, 0, expr, s.expr != nil)
		}
	}

	l.writeLast(p[len(p)-1])
	return l
}

// mayBeInline reports whether a helper's result is only passed on as it is.
func (l *listing) mayBeInline(at int) bool {
	last := len(l.program) - 1
	for i, user := range l.program {
		for nth, arg := range user.args {
			isSeen := i == last && strings.Contains(l.seen+" ", fmt.Sprint("$a", nth))
			isOnce := len(xslices.Filter(user.args, func(other node) bool { return uses([]node{other}, at) })) == 1
			if uses([]node{arg}, at) && (isSeen || !isOnce || arg.Kind == variableNode && isPointer(user.params[nth]) != isPointer(l.program[at].results[0])) {
				return false
			}
		}
	}
	return true
}

// declare binds one of some results to a new name. An interface or a function may need its type written.
func (l *listing) declare(results []types.Type, nth int, expr string, mayNeedType bool) string {
	name := l.newName(results[nth])
	if mayNeedType && (isFunction(results[0]) || types.IsInterface(results[0])) {
		l.lines = append(l.lines, fmt.Sprintf("var %s %s = %s", name, l.typeName(results[0]), expr))
		return name
	}

	names := slices.Repeat([]string{"_"}, len(results))
	names[nth] = name
	l.lines = append(l.lines, strings.Join(names, ", ")+" := "+expr)
	return name
}

func (l *listing) newName(t types.Type) string {
	stem := "x"
	if t == errorType {
		stem = "err"
	} else if named := namedOf(t); named != nil {
		stem = strings.ToLower(string([]rune(named.Obj().Name())[:1]))
	}

	name := stem
	for n := 2; slices.Contains(l.taken, name) || l.pkg.Scope().Lookup(name) != nil; n++ {
		name = fmt.Sprint(stem, n)
	}
	l.taken = append(l.taken, name)
	return name
}

func (l *listing) variable(at int, as types.Type) string {
	switch has := l.program[at].results[0]; {
	case types.AssignableTo(has, as):
		return l.names[at]
	case isPointer(as):
		return "&" + l.names[at]
	}
	return "*" + l.names[at]
}

// call takes the arguments as given, where those are set.
func (l *listing) call(s step, given ...string) string {
	args := make([]string, len(s.args))
	for i, arg := range s.args {
		switch last := i == len(args)-1 && s.isVariadic; {
		case i < len(given) && given[i] != "":
			args[i] = given[i]
		case i == 0 && s.isMethod():
			args[i] = l.names[arg.Bits]
		case last && arg.Kind == zeroNode:
			args = args[:i]
			continue
		case last && arg.Kind == itemsNode:
			item := s.params[i].(*types.Slice).Elem()
			args[i] = strings.Join(xslices.Map(arg.Items, func(n node) string { return l.literal(item, n, false, l.variable) }), ", ")
			continue
		default:
			args[i] = l.literal(s.typeOfArg(i), arg, s.wantsTypes || s.isLiteral, l.variable)
		}

		if i == len(s.args)-1 && s.isVariadic {
			args[i] += "..."
		}
	}

	switch {
	case s.isLiteral:
		return args[0]
	case s.expr != nil:
		return s.expr(l.writer, args)
	case s.isMethod():
		return fmt.Sprintf("%s.%s(%s)", args[0], s.object.Name(), strings.Join(args[1:], ", "))
	}
	return l.callee(s.function) + "(" + strings.Join(args, ", ") + ")"
}

// writeLast gives a name to the result or the argument that is seen.
func (l *listing) writeLast(s step) {
	match := placeholder().FindStringSubmatch(l.seen)
	if match == nil {
		l.lines = append(l.lines, l.call(s))
		return
	}

	var name string
	nth, _ := strconv.Atoi(match[2])
	switch {
	case match[1] == "r":
		name = l.declare(s.results, nth, l.call(s), s.expr != nil)
	case s.args[nth].Kind == variableNode:
		name = l.names[s.args[nth].Bits]
		l.lines = append(l.lines, l.call(s))

		// The observer was given the parameter, which may be a pointer to it.
		if as := l.variable(int(s.args[nth].Bits), s.params[nth]); as != name && !strings.HasPrefix(l.seen, match[0]+".") {
			name = "(" + as + ")"
		}
	default:
		given := make([]string, nth+1)
		given[nth] = l.declare(s.params[nth:nth+1], 0, l.literal(s.params[nth], s.args[nth], true, l.variable), false)
		name = given[nth]
		l.lines = append(l.lines, l.call(s, given...))
	}

	l.seen = strings.ReplaceAll(l.requalified(l.seen), match[0], name)
	l.seen = strings.ReplaceAll(l.seen, "(*(&"+strings.Trim(name, "(&)")+"))", strings.Trim(name, "(&)"))
}

var qualifiedName = text.Regexp(`"(?:\\.|[^"\\])*"|[$.@]?\b\w+\.\pL`)

// requalified writes the names of types, which the driver has from reflect, as this file needs them.
func (l *listing) requalified(expr string) string {
	packages := slices.Concat([]*types.Package{l.pkg}, l.pkg.Imports(), []*types.Package{types.NewPackage("bytes", "bytes"), types.NewPackage("io", "io")})

	return qualifiedName().ReplaceAllStringFunc(expr, func(match string) string {
		name, rest, _ := strings.Cut(match, ".")
		if path, isStandard := strings.CutPrefix(name, "@"); isStandard {
			return l.standard(path) + "." + rest
		}
		if at := slices.IndexFunc(packages, func(p *types.Package) bool { return p.Name() == name }); at >= 0 {
			return strings.TrimPrefix(l.qualify(packages[at])+"."+rest, ".")
		}
		return match
	})
}
