package revision

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// readFromDisk names the files that go reads past an overlay: to choose a toolchain, to
// find vendored packages, and to optimize.
var readFromDisk = []string{"go.mod", "go.work", "modules.txt", "default.pgo"}

// overlaid returns the working tree with the commit laid over it, or false if go could see
// through that. An overlay knows nothing of links.
func (c *checkout) overlaid() (view, bool) {
	overlay := map[string]string{}
	for path := range c.present {
		overlay[path] = ""
	}

	for path := range c.committed {
		overlay[path] = c.mirrored(path)
	}

	for path, committed := range overlay {
		if isLink(path) || isLink(committed) || slices.Contains(readFromDisk, filepath.Base(path)) && !sameContent(path, committed) {
			return view{}, false
		}
	}
	return view{dir: c.here, overlay: overlay}, true
}

// mayInclude reports whether a C compiler or the assembler, which know nothing of an
// overlay, may read the working tree for this package.
func (c *checkout) mayInclude(p Package) bool {
	return slices.ContainsFunc(p.ForeignFiles(), func(name string) bool { return p.Editable() || c.committed[filepath.Join(p.Dir, name)] })
}

func isLink(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}

func sameContent(a, b string) bool {
	first, errFirst := os.ReadFile(a)
	second, errSecond := os.ReadFile(b)
	return errFirst == nil && errSecond == nil && bytes.Equal(first, second)
}
