package impact

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"path/filepath"
	"strings"

	"github.com/solvebench/solvebench/internal/gate/revision"
)

// A builder makes the graph of a program.
type builder struct {
	*program
	graph
	fields   map[*types.Var]string
	declared map[types.Object]*node
	wrappers map[*types.Func]bool
	// everySlot has a node for each role, which mentions all its slots.
	everySlot map[role]*node
	keys      map[string]int
}

// A declaration is one at the top level of a file. Its span starts where the one
// before it ends, to take in its directives.
type declaration struct {
	ast.Decl
	span
	file *file
	node *node
}

func graphOf(source revision.Source) (*graph, error) {
	p, err := load(source)
	if err != nil {
		return nil, err
	}

	b := &builder{
		program:   p,
		graph:     graph{start: newNode("start"), programs: newNode("programs"), benchmarks: map[string][]*node{}},
		fields:    p.harnessFields(),
		declared:  map[types.Object]*node{},
		wrappers:  map[*types.Func]bool{},
		everySlot: map[role]*node{},
		keys:      map[string]int{},
	}

	for _, r := range allRoles {
		b.everySlot[r] = newNode(string(r))
	}

	for _, d := range b.declare() {
		if err := b.describe(d); err != nil {
			return nil, err
		}
	}
	b.attachMethods()
	return &b.graph, b.addUnparsed()
}

// unique numbers the nodes that would share a key, as init functions do.
func (b *builder) unique(key string) *node {
	b.keys[key]++
	return newNode(fmt.Sprint(key, " ", b.keys[key]))
}

func (b *builder) declare() (all []declaration) {
	for _, f := range b.files {
		from := f.Name.End()
		for _, decl := range f.Decls {
			if names := namesOf(decl); len(names) > 0 {
				key := f.pkg.ImportPath + "." + names[0].Name
				if function, ok := b.info.Defs[names[0]].(*types.Func); ok {
					key = function.FullName()
					b.wrappers[function] = isWrapper(decl.(*ast.FuncDecl))
				}
				d := declaration{decl, span{from, decl.End()}, f, b.unique(key)}
				d.node.place = Place{filepath.Join(f.pkg.Dir, f.name), b.positions.Position(decl.Pos()).Line}
				for _, name := range names {
					b.declared[b.info.Defs[name]] = d.node
				}
				all = append(all, d)
			}
			from = decl.End()
		}
	}
	return all
}

func namesOf(decl ast.Decl) (names []*ast.Ident) {
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		names = append(names, decl.Name)
	case *ast.GenDecl:
		for _, spec := range decl.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				names = append(names, spec.Name)
			case *ast.ValueSpec:
				names = append(names, spec.Names...)
			}
		}
	}
	return names
}

// describe fills in the node of a declaration, and makes those of its slots.
func (b *builder) describe(d declaration) error {
	// Assembly may call any function of its package.
	if b.runsAtStart(d) || len(d.file.pkg.SFiles) > 0 && !strings.HasSuffix(d.file.name, "_test.go") {
		b.start.list(d.node)
	}
	if strings.HasSuffix(d.file.name, "_test.go") {
		name := namesOf(d.Decl)[0].Name
		b.benchmarks[name] = append(b.benchmarks[name], d.node)
	}

	var cuts []span
	if cut, ok := b.pastServing(d.Decl); ok {
		cuts = append(cuts, cut)
	} else if !d.file.isHarness() {
		for _, s := range b.slotsOf(d) {
			b.addSlot(d, s, len(within(d.file.words, span{d.from, s.Pos()}, cuts...)))
			cuts = append(cuts, span{s.Pos(), s.End()})
		}
	}

	words := within(d.file.words, d.span, cuts...)
	b.fill(d.node, d.file, words, d.Decl, cuts)
	if hasDirective(words, "//go:embed") {
		return copyFiles(d.node.text, b.Source, d.file.pkg, d.file.pkg.EmbedFiles)
	}
	return nil
}

func (b *builder) runsAtStart(d declaration) bool {
	if function, ok := d.Decl.(*ast.FuncDecl); ok {
		isMain := function.Name.Name == "main" && d.file.pkg.Name == "main"
		if b.IsTest {
			isMain = function.Name.Name == "TestMain"
		}
		return function.Recv == nil && (isMain || function.Name.Name == "init")
	}
	return d.Decl.(*ast.GenDecl).Tok == token.VAR && !b.isInert(d.Decl)
}

// addSlot takes the slot's place among the words that remain, since that decides which
// list it is in and which variables it sees.
func (b *builder) addSlot(d declaration, s slot, place int) {
	n := b.unique(fmt.Sprintf("%s %s %q", d.node.key, s.role, s.name))
	fmt.Fprintln(n.text, place)
	b.fill(n, d.file, within(d.file.words, span{s.Pos(), s.End()}), s.Expr, nil)
	b.everySlot[s.role].list(n)
	if s.role == solving || s.role == reading {
		b.timed = append(b.timed, timedSlot{n, s.label})
	}
}

// addUnparsed makes the other packages common to all solvers. A version does not vouch
// for its files, which may be vendored; the toolchain's does.
func (b *builder) addUnparsed() error {
	for _, pkg := range b.Packages {
		if b.checked[pkg.ImportPath] != nil {
			if err := copyFiles(b.start.text, b.Source, pkg, pkg.ForeignFiles()); err != nil {
				return err
			}
			continue
		}
		fmt.Fprintln(b.start.text, pkg.ImportPath)
		if pkg.Module != nil {
			fmt.Fprintln(b.start.text, pkg.Module.GoVersion)
			if err := copyFiles(b.start.text, b.Source, pkg, pkg.Files()); err != nil {
				return err
			}
		}
	}
	return nil
}
