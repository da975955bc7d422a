package impact

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"sort"
	"strings"

	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// A Decl is a function or a variable at the top level of a file.
type Decl struct {
	// Key names it in both builds.
	Key     string
	Package revision.Package
	File    string
	Line    int
	// Lines holds the words of each of its lines, from the first. They include the values of constants and
	// what named types stand for, since those change what the same words do.
	Lines []string

	object types.Object
	span
	// uses holds the variables that it mentions; and for a variable, all that may give it its value.
	uses []*Decl
	// sources holds all that a function reaches, once it is known to give a variable its value.
	sources map[*Decl]bool
	// returnsCapacity is set if it hands on the result of cap.
	returnsCapacity bool
}

// Function returns nil for a variable.
func (d *Decl) Function() *types.Func {
	function, _ := d.object.(*types.Func)
	return function
}

// Decls returns all that were read.
func (c *Calls) Decls() []*Decl { return c.decls }

// Decl returns the one that has a key, or nil.
func (c *Calls) Decl(key string) *Decl { return c.byKey[key] }

// KeyOf returns that of a function's declaration.
func KeyOf(function *types.Func) string { return nameOf(function) }

// Uses returns the variables that a function mentions.
func (d *Decl) Uses() []*Decl { return d.uses }

// Name is the one that it is declared with.
func (d *Decl) Name() string { return d.object.Name() }

// Behind returns a variable and all that gives it its value.
func (c *Calls) Behind(variable *Decl) map[*Decl]bool {
	set := map[*Decl]bool{}
	c.include(set, variable)
	return set
}

// TellsCapacity reports whether a function's result is that of a slice, which a faster version is free to change.
func (d *Decl) TellsCapacity() bool { return d.returnsCapacity }

// Differs reports whether the declaration is new, or says other things than the old one.
func (d *Decl) Differs(old *Decl) bool {
	words := func(d *Decl) []string { return strings.Fields(strings.Join(d.Lines, " ")) }
	return old == nil || !slices.Equal(words(d), words(old))
}

func (c *Calls) declAt(at token.Pos) *Decl {
	i := sort.Search(len(c.decls), func(i int) bool { return at < c.decls[i].to })
	if i == len(c.decls) || at < c.decls[i].from {
		return nil
	}
	return c.decls[i]
}

func (c *Calls) declare() error {
	syntax := map[*Decl]ast.Node{}
	inits := map[string]int{}

	add := func(f *file, node ast.Node, name *ast.Ident, from token.Pos) error {
		d := &Decl{
			Key: nameOf(c.info.Defs[name]), Package: f.pkg, File: filepath.Join(f.pkg.Dir, f.name), Line: c.lineOf(node.Pos()),
			object: c.info.Defs[name], span: span{node.Pos(), node.End()},
		}
		if name.Name == "init" || name.Name == "_" {
			inits[d.Key]++
			d.Key += fmt.Sprint("#", inits[d.Key])
		}

		c.decls = append(c.decls, d)
		c.byKey[d.Key], syntax[d] = d, node
		return c.spell(d, f, node, from)
	}

	for _, f := range c.files {
		from := f.Name.End()
		for _, decl := range f.Decls {
			var err error
			if function, ok := decl.(*ast.FuncDecl); ok {
				err = add(f, function, function.Name, from)
			} else if group := decl.(*ast.GenDecl); group.Tok == token.VAR {
				for _, spec := range group.Specs {
					err = cmp.Or(err, add(f, spec, spec.(*ast.ValueSpec).Names[0], from))
					from = spec.End()
				}
			}
			if err != nil {
				return err
			}
			from = decl.End()
		}
	}

	for d, node := range syntax {
		c.noteUses(d, node)
	}
	return nil
}

// lineOf ignores line directives, which lead to files that are not built.
func (c *Calls) lineOf(at token.Pos) int { return c.positions.PositionFor(at, false).Line }

func (c *Calls) noteUses(d *Decl, node ast.Node) {
	isInit := d.Function() != nil && d.object.Name() == "init"

	for syntax := range ast.Preorder(node) {
		name, _ := syntax.(*ast.Ident)
		object := c.info.Uses[name]
		if object == nil || object.Pkg() == nil || c.checked[object.Pkg().Path()] == nil {
			continue
		}

		used := c.declAt(object.Pos())
		switch {
		case used == nil || used == d:
		case used.Function() == nil && isInit:
			used.uses = append(used.uses, d)
		case used.Function() == nil, d.Function() == nil, isInit:
			d.uses = append(d.uses, used)
		}
	}
}

// Source returns its lines as they are written.
func (d *Decl) Source() string {
	code, _ := os.ReadFile(d.File)
	lines := strings.SplitAfter(string(code), "\n")
	return strings.Join(xslices.Head(lines[min(d.Line-1, len(lines)):], len(d.Lines)), "")
}
