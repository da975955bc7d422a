package run

import (
	"fmt"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/safe"
)

// remedy words a change that holds only what is new. A folder's command is not given as a flag,
// which would run from another place and without its build.
func (p *program) remedy(c change) string {
	flags := c.flags()
	if c.form != "" {
		flags = append(flags, "--form", c.form)
	}

	switch {
	case p.Dir == "" && c.command != "":
		return "Use " + safe.Command(append([]string{"--exec", p.Name + "=" + c.command}, flags...)...)
	case p.Dir == "":
		return "Add " + safe.Command(flags...)
	}

	var keys []string
	if c.command != "" {
		keys = append(keys, fmt.Sprintf("run = %q", c.command))
	}
	for pair := range slices.Chunk(c.flags(), 2) {
		keys = append(keys, fmt.Sprintf("%s = %q", strings.TrimPrefix(pair[0], "--"), pair[1]))
	}

	inSettings := fmt.Sprintf("%s under [programs.%s] in solvebench.toml", strings.Join(keys, " and "), p.Name)
	asFlags := safe.Command(append([]string{"--solver", p.Name}, flags...)...)
	switch {
	case c.command != "":
		return "Set " + inSettings
	case c.form != "":
		return "Add " + asFlags
	}
	return "Set " + inSettings + ", or add " + asFlags
}

// splittable returns the command in a form to which words can be added.
func (p *program) splittable() string {
	if words, _ := p.words(); len(words) == 1 && words[0] == p.Command && strings.Contains(p.Command, " ") {
		return safe.Command(p.Command)
	}
	return p.Command
}
