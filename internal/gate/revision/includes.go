package revision

import (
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

	tops := regexp.QuoteMeta(filepath.ToSlash(c.top)) + "|" + regexp.QuoteMeta(filepath.ToSlash(c.realTop))
	inTree := regexp.MustCompile(`(?:["<\s=]|-[A-Za-z]+)(?:` + tops + `)(?:[/\s]|$)`)
	for _, file := range files {
		source, _ := os.ReadFile(file) // the build will complain of it
		if slices.ContainsFunc(directive.FindAll(source, -1), inTree.Match) {
			return strings.TrimPrefix(file, c.root)
		}
	}
	return ""
}
