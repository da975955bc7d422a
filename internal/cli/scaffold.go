package cli

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/solvebench/solvebench/internal/kit/files"
)

const stub = `package %[1]s

import "github.com/solvebench/solvebench/solvers"

// %[2]s is not written yet; say here what its idea, its state and its cost are.
//
// The comment on [%[4]s] describes the input and the answer. Leave the input
// unchanged, and decline whatever cannot be answered exactly.
func %[2]s(%[5]s %[3]s) (solvers.Answer, error) {
	return nil, solvers.Decline("not written yet")
}
`

var validName = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9]*([-_][A-Za-z0-9]+)*$`)

// addSolver writes a solver that declines into the package in dir, registers it in the
// problem.go there, and returns the paths of both files.
func addSolver(dir, name string) (created, changed string, err error) {
	if !validName.MatchString(name) {
		return "", "", fmt.Errorf("solver name %q must start with a letter and hold only letters, digits, - and _", name)
	}

	changed = filepath.Join(dir, "problem.go")
	source, err := os.ReadFile(changed)
	if err != nil {
		return "", "", err
	}

	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, changed, source, 0)
	if err != nil {
		return "", "", err
	}

	list, instance := solverList(file)
	if list == nil {
		return "", "", fmt.Errorf("%s has no literal list of solvers", changed)
	}

	function, err := freeIdentifier(dir, name)
	if err != nil {
		return "", "", err
	}

	// Go reads meaning into a file name that ends in _test, _linux and the like.
	created = filepath.Join(dir, strings.ToLower(strings.NewReplacer("-", "", "_", "").Replace(name))+".go")
	if _, err := os.Lstat(created); !errors.Is(err, os.ErrNotExist) {
		return "", "", fmt.Errorf("%s already exists; choose another name", created)
	}

	end := positions.Position(list.Rbrace).Offset
	indent := source[bytes.LastIndexByte(source[:end], '\n')+1 : end]
	if len(bytes.TrimSpace(indent)) > 0 {
		return "", "", fmt.Errorf("%s: cannot add a line to the list of solvers, since its closing brace has no line of its own", changed)
	}

	registered := slices.Concat(source[:end], fmt.Appendf(nil, "\t{Name: %q, Solve: %s},\n%s", name, function, indent), source[end:])
	typeName := strings.TrimPrefix(instance, "*")
	if err := files.Write(created, fmt.Appendf(nil, stub, file.Name.Name, function, instance, typeName, strings.ToLower(typeName[:1]))); err != nil {
		return "", "", err
	}
	return created, changed, files.Write(changed, registered)
}

// solverList finds the literal of type []solvers.Solver[I], and the text of I.
func solverList(file *ast.File) (*ast.CompositeLit, string) {
	for node := range ast.Preorder(file) {
		if list, ok := node.(*ast.CompositeLit); ok && list.Type != nil {
			if instance, ok := strings.CutPrefix(types.ExprString(list.Type), "[]solvers.Solver["); ok {
				return list, strings.TrimSuffix(instance, "]")
			}
		}
	}
	return nil, ""
}

// freeIdentifier turns a solver's name into a function's that nothing in the package uses.
func freeIdentifier(dir, name string) (string, error) {
	pkg, err := build.ImportDir(dir, 0)
	if err != nil {
		return "", err
	}

	used := map[string]bool{"init": true, "main": true}
	for _, base := range slices.Concat(pkg.GoFiles, pkg.TestGoFiles) {
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(dir, base), nil, 0)
		if err != nil {
			return "", err
		}
		for node := range ast.Preorder(file) {
			if identifier, ok := node.(*ast.Ident); ok {
				used[identifier.Name] = true
			}
		}
	}

	var camel string
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		camel += strings.ToUpper(word[:1]) + word[1:]
	}

	function := strings.ToLower(camel[:1]) + camel[1:]
	for used[function] || token.IsKeyword(function) || types.Universe.Lookup(function) != nil {
		function += "Solver"
	}
	return function, nil
}
