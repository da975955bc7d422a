package impact

import (
	"crypto/sha256"
	"fmt"
	"go/types"
	"hash"
	"maps"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// A node is a declaration, or a slot that was cut out of one.
type node struct {
	// key names the node in both builds, and text takes in all that it says.
	key      string
	text     hash.Hash
	mentions []*node
	// place is zero unless it is a declaration.
	place Place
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
	// programs stands for all those that the build can start.
	programs *node
	// timed holds the slots that a worker calls when it times.
	timed    []timedSlot
	problems []label
	// benchmarks holds the functions of test files, by name.
	benchmarks map[string][]*node
}

type timedSlot struct {
	*node
	label
}

// reach returns all that can run in the worker that times a solver.
func (g *graph) reach(problem, solver string) map[*node]bool {
	candidates := xslices.Filter(g.problems, func(l label) bool { return l.mayBeNamed(problem) })
	pending := []*node{g.start}
	for _, slot := range g.timed {
		if slot.mayBeNamed(solver) && (len(candidates) == 0 || slices.ContainsFunc(candidates, slot.mayShareInstance)) {
			pending = append(pending, slot.node)
		}
	}

	return reachFrom(pending)
}

// reachOfBenchmark returns all that can run in a process for one benchmark function.
func (g *graph) reachOfBenchmark(name string) map[*node]bool {
	return reachFrom(append([]*node{g.start}, g.benchmarks[name]...))
}

func (g *graph) ownCode(benchmark string) map[*node]bool {
	own := reachFrom(slices.Clone(g.benchmarks[benchmark]))
	maps.DeleteFunc(own, func(n *node, _ bool) bool { return !strings.HasSuffix(n.place.File, "_test.go") })
	return own
}

func reachFrom(pending []*node) map[*node]bool {
	reached := map[*node]bool{}
	for i := 0; i < len(pending); i++ {
		if n := pending[i]; !reached[n] {
			reached[n] = true
			pending = append(pending, n.mentions...)
		}
	}
	return reached
}

// sums returns the hashes of some nodes, by key.
func sums(nodes map[*node]bool) map[string]string {
	byKey := map[string]string{}
	for n := range nodes {
		byKey[n.key] = string(n.text.Sum(nil))
	}
	return byKey
}

func places(nodes map[*node]bool) map[Place]bool {
	all := map[Place]bool{}
	for n := range nodes {
		all[n.place] = true
	}
	return all
}
