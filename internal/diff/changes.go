package diff

import (
	"cmp"
	"go/types"
	"iter"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/gate/impact"
	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/kit/files"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
)

// changes holds what differs, by the declarations of the new version.
type changes struct {
	base, now *impact.Calls
	// lines holds the changed lines of each that has any. A line that uses a changed variable is one.
	lines map[*impact.Decl][]int
	// reached holds those that some function with a verdict can reach.
	reached map[*impact.Decl]bool
}

func changesBetween(base, now *impact.Calls) *changes {
	c := &changes{base, now, map[*impact.Decl][]int{}, map[*impact.Decl]bool{}}
	for _, d := range now.Decls() {
		if old := base.Decl(d.Key); d.Differs(old) {
			c.lines[d] = changedLines(d, old)
		}
	}

	isAffected := map[*impact.Decl]bool{}
	for _, d := range now.Decls() {
		if d.Function() == nil {
			isAffected[d] = len(c.among(now.Behind(d))) > 0
		}
	}

	for _, d := range now.Decls() {
		for _, variable := range xslices.Filter(d.Uses(), func(used *impact.Decl) bool { return isAffected[used] }) {
			for i, line := range d.Lines {
				if slices.Contains(strings.Fields(line), variable.Name()) {
					c.lines[d] = xslices.AppendNew(c.lines[d], d.Line+i)
				}
			}
		}
	}
	return c
}

// changedLines returns those whose words are new. If lines have only gone or moved, it returns those that have a new neighbour.
func changedLines(d, old *impact.Decl) (lines []int) {
	for _, length := range []int{1, 2} {
		had := map[string]int{}
		if old != nil {
			for _, text := range stretchesOf(old.Lines, length) {
				had[text]++
			}
		}

		for i, text := range stretchesOf(d.Lines, length) {
			had[text]--
			if had[text] < 0 && (length > 1 || strings.Trim(text, "{}();, ") != "") {
				lines = append(lines, d.Line+i)
			}
		}
		if lines != nil {
			return lines
		}
	}
	return []int{d.Line}
}

// stretchesOf yields each line that has words, joined to so many before it.
func stretchesOf(lines []string, length int) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		var last []string
		for i, line := range lines {
			if line = strings.Join(strings.Fields(line), " "); line == "" {
				continue
			}

			last = append(last, line)
			if !yield(i, strings.Join(last[max(0, len(last)-length):], " ")) {
				return
			}
		}
	}
}

// among returns the changed ones of some declarations, in the order of the source.
func (c *changes) among(decls map[*impact.Decl]bool) (changed []*impact.Decl) {
	for d := range c.lines {
		if decls[d] {
			changed = append(changed, d)
		}
	}

	slices.SortFunc(changed, func(a, b *impact.Decl) int { return cmp.Or(strings.Compare(a.File, b.File), a.Line-b.Line) })
	return changed
}

// unreached returns the changed functions that no verdict covers.
func (c *changes) unreached(targets []revision.Package, only *regexp.Regexp) (rows []record.Compared) {
	for _, d := range c.now.Decls() {
		isTarget := slices.ContainsFunc(targets, func(t revision.Package) bool { return t.ImportPath == d.Package.ImportPath })
		if old := c.base.Decl(d.Key); !isTarget || d.Function() == nil || old == nil || !d.Differs(old) || c.reached[d] {
			continue
		}

		reason := "no function that is compared reaches it; --func calls it by itself"
		if name := d.Name(); name == "main" || name == "init" {
			reason = "it runs when the program starts"
		}
		if row := notCompared(d, reason); matches(only, row.Function.Function) {
			rows = append(rows, row)
		}
	}
	return rows
}

// removed returns the functions that a caller can no longer call.
func removed(base, now *version, only *regexp.Regexp) (rows []record.Compared) {
	for _, d := range base.calls.Decls() {
		isKnown := now.calls.Package(d.Package.ImportPath) != nil || isGone(base.tree.Original(d.Package.Dir))
		if d.Function() == nil || now.calls.Decl(d.Key) != nil || d.Package.DepOnly || !isKnown {
			continue
		}

		row := onlyListed(d, "it was removed")
		row.File = files.Nearby(base.tree.Original(d.File))
		if (d.Function().Exported() || d.Package.Name == "main") && matches(only, row.Function.Function) {
			rows = append(rows, row)
		}
	}
	return rows
}

// unread returns a row for each changed file of code that is not plain Go of this build.
func unread(changed []string, now *version, only *regexp.Regexp) (rows []record.Compared) {
	for _, pkg := range now.build.Named() {
		for _, name := range slices.Concat(pkg.GoFiles, pkg.IgnoredGoFiles, pkg.ForeignFiles()) {
			path := filepath.Join(pkg.Dir, name)
			isRead := slices.Contains(pkg.GoFiles, name) && len(pkg.CgoFiles) == 0
			if isRead || only != nil || !slices.Contains(changed, path) || strings.HasSuffix(name, "_test.go") {
				continue
			}

			reason := "it is C or assembly, or of a package that uses C"
			if slices.Contains(pkg.IgnoredGoFiles, name) {
				reason = "a build constraint leaves it out; tags go in GOFLAGS"
			}

			file := record.Function{Function: files.Nearby(path), File: files.Nearby(path), Line: 1}
			rows = append(rows, record.Compared{Function: file, Verdict: record.NotCompared, Reason: reason, Unrun: []record.Place{}})
		}
	}
	return rows
}

// matches also takes a method written as Type.Method.
func matches(only *regexp.Regexp, name string) bool {
	plain := plainName(name)
	_, inPackage, _ := strings.Cut(plain, ".")
	return only == nil || slices.ContainsFunc([]string{name, plain, inPackage, plain[strings.LastIndex(plain, ".")+1:]}, only.MatchString)
}

func notCompared(d *impact.Decl, reason string) record.Compared {
	return record.Compared{
		Function: record.Function{Function: nameOf(d.Function()), File: files.Nearby(d.File), Line: d.Line},
		Verdict:  record.NotCompared, Reason: reason, Unrun: []record.Place{},
	}
}

func onlyListed(d *impact.Decl, reason string) record.Compared {
	row := notCompared(d, reason)
	row.IsOnlyListed = true
	return row
}

// nameOf writes a function as a stack trace does, with its package's name for the path.
func nameOf(function *types.Func) string {
	name := function.Name()
	if receiver := function.Signature().Recv(); receiver != nil {
		of := namedOf(receiver.Type()).Obj().Name()
		if isPointer(receiver.Type()) {
			of = "(*" + of + ")"
		}
		name = of + "." + name
	}
	return function.Pkg().Name() + "." + name
}
