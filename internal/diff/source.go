package diff

import (
	"fmt"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/solvebench/solvebench/internal/diff/driver"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// A listing is a program as Go. The observation that differs is made after its last step.
type listing struct {
	*writer
	program program
	// seen is the observation's expression, with names for its placeholders once the lines are written.
	seen   string
	names  []string
	taken  []string
	isLast bool
	lines  []string
}

var placeholder = text.Regexp(`\$([ra])(\d+)`)

func (w *writer) listingOf(p program, seen string) *listing {
	l := &listing{writer: w, program: p, seen: seen, names: make([]string, len(p))}
	l.taken = []string{w.tester(), "got", "want", w.pkg.Name()}

	for at, s := range p[:len(p)-1] {
		switch expr := l.call(s); {
		case p.users(at) == 0 && s.expr == nil:
			l.write(s, expr, -1)
		case p.users(at) == 0:
		case s.expr != nil && p.users(at) == 1 && l.mayBeInline(at):
			l.names[at] = expr
		default:
			l.names[at] = l.write(s, expr, 0)
		}
	}

	l.isLast = true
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

// write adds a step's call, and returns a new name for one of its results unless that is -1. An iterator is then run,
// as the driver does, since that may change a state.
func (l *listing) write(s step, call string, nth int) (name string) {
	names := slices.Repeat([]string{"_"}, len(s.results))
	if nth >= 0 {
		name = l.newName(s.results[nth])
		names[nth] = name
	}

	var runs []string
	for i, result := range s.results {
		isSeen := l.isLast && i == nth
		if halves := halvesOf(result); halves > 0 && s.expr == nil && !isSeen {
			if i != nth {
				names[i] = l.newName(result)
			}
			runs = append(runs, fmt.Sprintf("%s%d(%s)", driver.IgnoresStop, halves, names[i]))
		}
	}

	switch {
	case nth < 0 && runs == nil:
	case s.expr != nil && (isFunction(s.results[0]) || types.IsInterface(s.results[0])):
		call = fmt.Sprintf("var %s %s = %s", name, l.typeName(s.results[0]), call)
	default:
		call = strings.Join(names, ", ") + " := " + call
	}

	l.lines = slices.Concat(l.lines, []string{call}, runs)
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
		l.write(s, l.call(s), -1)
		return
	}

	var name string
	nth, _ := strconv.Atoi(match[2])
	switch {
	case match[1] == "r":
		name = l.write(s, l.call(s), nth)
	case s.args[nth].Kind == variableNode:
		name = l.names[s.args[nth].Bits]
		l.write(s, l.call(s), -1)

		// The observer was given the parameter, which may be a pointer to it.
		if as := l.variable(int(s.args[nth].Bits), s.params[nth]); as != name && !strings.HasPrefix(l.seen, match[0]+".") {
			name = "(" + as + ")"
		}
	default:
		name = l.newName(s.params[nth])
		l.lines = append(l.lines, name+" := "+l.literal(s.params[nth], s.args[nth], true, l.variable))
		l.write(s, l.call(s, append(make([]string, nth), name)...), -1)
	}

	l.seen = strings.ReplaceAll(l.requalified(l.seen), match[0], name)
	l.seen = strings.ReplaceAll(l.seen, "(*(&"+strings.Trim(name, "(&)")+"))", strings.Trim(name, "(&)"))
}

var qualifiedName = text.Regexp(`"(?:\\.|[^"\\])*"|[$.@]?\b\w+\.\pL`)

// requalified writes the names of types, which the driver has from reflect, as this file needs them.
func (l *listing) requalified(expr string) string {
	packages := slices.Concat([]*types.Package{l.pkg}, l.pkg.Imports(),
		[]*types.Package{types.NewPackage("bytes", "bytes"), types.NewPackage("io", "io")})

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
