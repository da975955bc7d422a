package gopkg

import (
	"context"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/cover"

	"github.com/solvebench/solvebench/internal/kit/files"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// Unrun returns the lines that a solver never ran, by the counts in a folder. It looks at its file, or for one in a
// test file at its package. A function that was
// never entered is left out: it is another solver's, or the line that calls it is named.
func Unrun(ctx context.Context, source, counters string) (places []string, _ error) {
	counted, _ := filepath.Glob(filepath.Join(counters, "covcounters.*"))
	if _, err := os.Stat(source); err != nil || len(counted) == 0 {
		return nil, nil
	}

	dir := filepath.Dir(source)
	profile := filepath.Join(counters, "profile")
	importPath, err := Go(ctx, dir, nil, "list", "-find", ".")
	if err == nil {
		_, err = Go(ctx, dir, nil, "tool", "covdata", "textfmt", "-i", counters, "-o", profile)
	}
	if err != nil {
		return nil, err
	}

	profiles, err := cover.ParseProfiles(profile)
	for _, file := range profiles {
		local := filepath.Join(dir, path.Base(file.FileName))
		isOwn := local == filepath.Clean(source) || strings.HasSuffix(source, "_test.go")
		if !isOwn || path.Dir(file.FileName) != importPath {
			continue
		}

		if lines := unrunIn(local, file.Blocks); lines != nil {
			places = append(places, files.Nearby(local)+":"+strings.Join(lines, ", "))
		}
	}
	return places, err
}

func unrunIn(path string, blocks []cover.ProfileBlock) (lines []string) {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
	if err != nil {
		return nil
	}
	lineOf := func(at token.Pos) int { return positions.Position(at).Line }

	for _, declared := range file.Decls {
		inside := xslices.Without(blocks, func(b cover.ProfileBlock) bool {
			return b.StartLine < lineOf(declared.Pos()) || b.EndLine > lineOf(declared.End())
		})
		if !slices.ContainsFunc(inside, func(b cover.ProfileBlock) bool { return b.Count > 0 }) {
			continue
		}

		// A block begins at its brace, on a line that did run, so statements say where it is.
		var unrun []int
		ast.Inspect(declared, func(node ast.Node) bool {
			_, isStatement := node.(ast.Stmt)
			_, isBlock := node.(*ast.BlockStmt)
			if isStatement && !isBlock && isUnrun(inside, positions.Position(node.Pos())) {
				unrun = append(unrun, lineOf(node.Pos()))
			}
			return true
		})
		lines = append(lines, text.Ranges(slices.Compact(unrun))...)
	}
	return lines
}

func isUnrun(blocks []cover.ProfileBlock, at token.Position) bool {
	place := []int{at.Line, at.Column}
	return slices.ContainsFunc(blocks, func(b cover.ProfileBlock) bool {
		return b.Count == 0 && slices.Compare([]int{b.StartLine, b.StartCol}, place) <= 0 && slices.Compare(place, []int{b.EndLine, b.EndCol}) < 0
	})
}
