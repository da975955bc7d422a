package describe

import (
	"bytes"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/grid"
)

// An Input is one that meets a description. It never changes, so inputs may share their parts.
type Input struct {
	d   *Description
	top scope
	// exact is the text that was read, if its huge numbers may have lost digits.
	exact []byte
}

// A scope is one pass over a block: the values of its names, and of its other lines.
type scope struct {
	names []int64
	data  []value
}

// A value is what one line stands for.
type value struct {
	// ints holds items, cells or edges, one after another. A matrix has its sides in the grid.
	ints   []int64
	grid   grid.Grid
	rounds []scope
	tree   *node
	// labels holds the names of vertices.
	labels map[int64]string
}

func (b *block) load(e *env, s scope) {
	for i, v := range b.vars {
		e[v.slot] = s.names[i]
	}
}

func (b *block) namesIn(e *env) []int64 {
	return xslices.Map(b.vars, func(v *variable) int64 { return e[v.slot] })
}

// scopeOf returns a scope with the block's names as they stand, and room for its data.
func (b *block) scopeOf(e *env) scope { return scope{b.namesIn(e), make([]value, len(b.data))} }

// Text returns the input as a judge would write it.
func (in *Input) Text() []byte {
	if in.exact != nil {
		return in.exact
	}

	// A blank line that parts the rounds does not follow the last.
	out := in.d.top.write(nil, in.top)
	last := in.d.all[len(in.d.all)-1]
	if last.isBlank() && !slices.Contains(in.d.top.lines, last) && bytes.HasSuffix(out, []byte("\n\n")) {
		return out[:len(out)-1]
	}
	return out
}

func (b *block) write(out []byte, s scope) []byte {
	names := s.names
	for _, l := range b.lines {
		from := len(out)
		switch {
		case l.kind != nil:
			out = l.kind.write(out, s.data[l.at])
		case l.quoted != nil:
			out = append(append(out, *l.quoted...), '\n')
		case !l.isUnstated:
			out = l.appendRows(out, names[:len(l.vars)], len(l.vars))
		}
		out = l.joint.join(out, from)
		names = names[len(l.vars):]
	}
	return out
}

func (l *line) appendRows(out []byte, ints []int64, width int) []byte {
	for row := range slices.Chunk(ints, width) {
		for i, x := range row {
			out = append(l.columns[i%len(l.columns)].spell(out, x), l.separator...)
		}
		out = append(out[:len(out)-len(l.separator)], '\n')
	}
	return out
}

// Draw returns a picture of the first grid or graph, or nil.
func (in *Input) Draw() *solvers.Picture { return in.d.top.draw(&env{}, in.top) }

func (b *block) draw(e *env, s scope) *solvers.Picture {
	b.load(e, s)
	for _, l := range b.data {
		if p := l.kind.draw(e, b, s.data[l.at]); p != nil {
			return p
		}
	}
	return nil
}
