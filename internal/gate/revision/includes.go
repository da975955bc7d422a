package revision

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// directive matches a line by which C or assembly may reach another file.
var directive = regexp.MustCompile(`(?m)^[\s/*]*#\s*(include|import|cgo)\b.*`)

// absoluteInclude returns a file of the base that leads a C compiler or the assembler into
// the working tree, or "". Go does not list what those read.
func (c *checkout) absoluteInclude(v view) string {
	var files []string
	for _, p := range v.packages {
		for _, name := range p.ForeignFiles() {
			if p.Editable() {
				files = append(files, filepath.Join(p.Dir, name))
			}
		}
	}

	if len(files) == 0 {
		return ""
	}

	for path := range c.committed {
		if isHeader(path) {
			files = append(files, c.mirrored(path))
		}
	}

	inTree := c.pathInTree()
	for _, file := range files {
		source, _ := os.ReadFile(file) // the build will complain of it
		if slices.ContainsFunc(directive.FindAll(source, -1), inTree.Match) {
			return strings.TrimPrefix(file, c.root)
		}
	}
	return ""
}

// pathInTree matches the top of the working tree in a directive or among flags. Its groups are what stands before and after.
func (c *checkout) pathInTree() *regexp.Regexp {
	tops := regexp.QuoteMeta(filepath.ToSlash(c.top)) + "|" + regexp.QuoteMeta(filepath.ToSlash(c.realTop))
	return regexp.MustCompile(`(^|["'<\s=,]|-[A-Za-z]+)(?:` + tops + `)([/"'\s]|$)`)
}

var cgoFlags = []string{"CGO_CFLAGS", "CGO_CPPFLAGS", "CGO_CXXFLAGS", "CGO_FFLAGS", "CGO_LDFLAGS"}

// mirroredCgoFlags returns those of cgo's variables that lead into the working tree, made to lead into the checkout.
func (c *checkout) mirroredCgoFlags(ctx context.Context, settings Settings) (env []string, _ error) {
	values, err := command(ctx, "", settings.Env, "go", append([]string{"env"}, cgoFlags...)...)
	if err != nil {
		return nil, err
	}

	inTree, mirror := c.pathInTree(), strings.ReplaceAll(filepath.ToSlash(c.mirrored(c.top)), "$", "$$")
	for i, value := range strings.SplitN(values, "\n", len(cgoFlags)) {
		if inTree.MatchString(value) {
			env = append(env, cgoFlags[i]+"="+inTree.ReplaceAllString(value, "${1}"+mirror+"${2}"))
		}
	}
	return env, nil
}
