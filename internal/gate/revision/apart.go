package revision

import (
	"os"
	"path/filepath"
)

// apart readies the checkout for a build of its own, with a loan of links.
func (c *checkout) apart(present []Package) (view, error) {
	for path := range c.committed {
		if target, err := os.Readlink(c.mirrored(path)); err == nil {
			if err := os.Remove(c.mirrored(path)); err != nil {
				return view{}, err
			}
			if err := c.link(path, target); err != nil {
				return view{}, err
			}
		}
	}

	embedded := map[string]bool{}
	l := c.newLoan(func(path string) bool { return embedded[path] }) // go embeds no link
	for _, p := range present {
		for _, name := range p.EmbedFiles {
			if path := filepath.Join(p.Dir, name); p.Editable() {
				embedded[path] = true
				l.enter(filepath.Dir(path))
			}
		}
	}

	v := view{dir: c.mirrored(c.here), overlay: map[string]string{}}
	if workspace := os.Getenv("GOWORK"); filepath.IsAbs(workspace) {
		v.env = []string{"GOWORK=" + c.mirrored(workspace)}
	}
	return v, l.lendAll()
}
