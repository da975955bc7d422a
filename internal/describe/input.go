package describe

import (
	"slices"
	"strconv"

	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/grid"
)

// An Input is one that meets a description. It never changes, so inputs may share their parts.
type Input struct {
	d   *Description
	top scope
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
}

func (b *block) load(e *env, s scope) {
	for i, v := range b.vars {
		e[v.slot] = s.names[i]
	}
}

func (b *block) namesIn(e *env) []int64 {
	names := make([]int64, len(b.vars))
	for i, v := range b.vars {
		names[i] = e[v.slot]
	}
	return names
}

// scopeOf returns a scope with the block's names as they stand, and room for its data.
func (b *block) scopeOf(e *env) scope { return scope{b.namesIn(e), make([]value, len(b.data))} }

// Text returns the input as a judge would write it.
func (in *Input) Text() []byte { return in.d.top.write(nil, in.top) }

func (b *block) write(out []byte, s scope) []byte {
	names := s.names
	for _, l := range b.lines {
		if l.kind != nil {
			out = l.kind.write(out, s.data[l.at])
		} else if !l.isUnstated {
			out = appendRows(out, names[:len(l.vars)], len(l.vars))
		}
		names = names[len(l.vars):]
	}
	return out
}

func appendRows(out []byte, ints []int64, width int) []byte {
	for row := range slices.Chunk(ints, width) {
		for _, x := range row {
			out = append(strconv.AppendInt(out, x, 10), ' ')
		}
		out[len(out)-1] = '\n'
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
