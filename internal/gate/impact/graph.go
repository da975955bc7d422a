package impact

import (
	"crypto/sha256"
	"fmt"
	"go/types"
	"hash"
	"slices"
)

// A node is a declaration, or a slot that was cut out of one.
type node struct {
	// key names the node in both builds, and text takes in all that it says.
	key      string
	text     hash.Hash
	mentions []*node
}

func newNode(key string) *node { return &node{key: key, text: sha256.New()} }

// list mentions another node, in a way that makes the order of such mentions count.
func (n *node) list(other *node) {
	fmt.Fprintln(n.text, other.key)
	n.mentions = append(n.mentions, other)
}

// A label is the name and the instance type that the source gives a problem or a slot.
// Either is zero if the source does not tell, and then fits any.
type label struct {
	name     string
	instance types.Type
}

func (l label) mayBeNamed(name string) bool { return l.name == "" || l.name == name }

func (l label) mayShareInstance(other label) bool {
	return l.instance == nil || other.instance == nil || types.Identical(l.instance, other.instance)
}

// A graph is what a build can run.
type graph struct {
	// start mentions main and the initializers.
	start *node
	// timed holds the slots that a worker calls when it times.
	timed    []timedSlot
	problems []label
	// inTests holds the declarations of test files.
	inTests []testNode
}

type testNode struct {
	*node
	name string
}

type timedSlot struct {
	*node
	label
}

// reach returns the hash, by key, of all that can run in the worker that times a solver.
func (g *graph) reach(problem, solver string) map[string]string {
	candidates := slices.DeleteFunc(slices.Clone(g.problems), func(l label) bool { return !l.mayBeNamed(problem) })
	pending := []*node{g.start}
	for _, slot := range g.timed {
		if slot.mayBeNamed(solver) && (len(candidates) == 0 || slices.ContainsFunc(candidates, slot.mayShareInstance)) {
			pending = append(pending, slot.node)
		}
	}

	return reachFrom(pending)
}

func reachFrom(pending []*node) map[string]string {
	reached := map[string]string{}
	for i := 0; i < len(pending); i++ {
		if n := pending[i]; reached[n.key] == "" {
			reached[n.key], pending = string(n.text.Sum(nil)), append(pending, n.mentions...)
		}
	}
	return reached
}
