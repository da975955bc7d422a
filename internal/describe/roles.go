package describe

import "slices"

// A role says what an integer is for, and so how it is drawn and shrunk.
type role int

const (
	plain role = iota
	// A position lies within some size, as a vertex does.
	position
	// A choice says which form a line has.
	choice
	edgeCount
	caseCount
	size
)

func (d *Description) assignRoles() {
	// named holds the names that anything uses but as the count of a repeat.
	var named, sizes nameSet
	for _, l := range d.all {
		named |= l.cols.uses | l.values.names() | l.vertices.names() | l.sizes
		if l.body == nil {
			named |= l.count.uses
		}
	}
	for _, v := range d.vars {
		named |= v.names()
	}

	counts := func(names nameSet, as role) {
		for _, v := range d.vars {
			if names.has(v.slot) && v.role != choice {
				v.role, v.counts = max(v.role, as), true
			}
		}
	}

	for _, l := range d.all {
		counts(l.cols.uses|l.vertices.names()|l.sizes, size)
		if l.countRole == edgeCount || l.countRole == caseCount && l.count.uses&named == 0 {
			counts(l.count.uses, l.countRole)
		} else {
			counts(l.count.uses, size)
		}
	}

	// What bounds a size must grow with it.
	var bounding nameSet
	for _, v := range slices.Backward(d.vars) {
		if v.role == plain && bounding.has(v.slot) {
			v.role = size
		}
		if v.role == size || v.role == edgeCount {
			sizes |= 1 << v.slot
		}
		if v.role == size {
			bounding |= v.hi.uses
		}
	}

	for _, v := range d.vars {
		if v.role == plain && v.hi.uses&sizes != 0 && v.isWhole() {
			v.role = position
		}
	}
}
