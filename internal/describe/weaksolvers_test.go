package describe

import (
	"container/heap"
	"math"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/grids"
)

// A weakSolver returns the steps that it takes on an input. It may give up once they reach most.
type weakSolver func(in *Input, most int) (steps int)

type road struct {
	to     int
	length int64
}

// A trip is a search from one vertex of a graph on 1..n. It ends at vertex t, if the input names one.
type trip struct {
	out         [][]road
	from, to    int
	distance    []int64
	steps, most int
}

// named returns one of the input's integers, or a default if it has none of that name.
func named(in *Input, name string, otherwise int) int {
	at := slices.IndexFunc(in.d.top.vars, func(v *variable) bool { return v.name == name })
	if at < 0 {
		return otherwise
	}
	return int(in.top.names[at])
}

func onRoads(search func(*trip)) weakSolver {
	return func(in *Input, most int) int {
		n, l := named(in, "n", 0), in.d.top.data[0].kind.(*edges)
		t := &trip{out: make([][]road, n+1), from: named(in, "s", 1), to: named(in, "t", 0), most: most}
		for edge := range slices.Chunk(in.top.data[0].ints, l.width()) {
			u, v, length := int(edge[0]), int(edge[1]), int64(1)
			if l.weighted {
				length = edge[2]
			}
			t.out[u] = append(t.out[u], road{v, length})
			if !l.directed {
				t.out[v] = append(t.out[v], road{u, length})
			}
		}

		t.distance = slices.Repeat([]int64{math.MaxInt64}, n+1)
		t.distance[t.from] = 0
		search(t)
		return t.steps
	}
}

// relax reports whether a road from u shortens the route to its end.
func (t *trip) relax(u int, r road) bool {
	t.steps++
	before := t.distance[r.to]
	t.distance[r.to] = min(before, t.distance[u]+r.length)
	return t.distance[r.to] < before
}

// staleDijkstra goes on from every entry of its heap, even one that a better has overtaken.
func staleDijkstra(t *trip) {
	open := &roadHeap{{t.from, 0}}
	for open.Len() > 0 && t.steps < t.most {
		u := heap.Pop(open).(road).to
		if u == t.to {
			return
		}
		for _, r := range t.out[u] {
			if t.relax(u, r) {
				heap.Push(open, road{r.to, t.distance[r.to]})
			}
		}
	}
}

type roadHeap []road

func (h roadHeap) Len() int           { return len(h) }
func (h roadHeap) Less(i, j int) bool { return h[i].length < h[j].length }
func (h roadHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *roadHeap) Push(r any)        { *h = append(*h, r.(road)) }
func (h *roadHeap) Pop() (last any) {
	last, *h = (*h)[len(*h)-1], (*h)[:len(*h)-1]
	return last
}

// correctingQueue is Bellman-Ford on a queue.
func correctingQueue(t *trip) {
	waits := make([]bool, len(t.out))
	for queue, next := []int{t.from}, []int(nil); len(queue) > 0 && t.steps < t.most; queue, next = next, queue[:0] {
		for _, u := range queue {
			waits[u] = false
			for _, r := range t.out[u] {
				if t.relax(u, r) && !waits[r.to] {
					next, waits[r.to] = append(next, r.to), true
				}
			}
		}
	}
}

// lateMarks is a breadth-first search that marks a vertex only as it leaves the queue.
func lateMarks(t *trip) {
	marked := make([]bool, len(t.out))
	for queue := []int{t.from}; len(queue) > 0 && t.steps < t.most; queue = queue[1:] {
		marked[queue[0]] = true
		for _, r := range t.out[queue[0]] {
			t.steps++
			if !marked[r.to] {
				queue = append(queue, r.to)
			}
		}
	}
}

// unbalancedUnions hangs the root of one end of each edge under that of the other. If it
// compresses paths, its steps are the depth of its deepest find, which is what fills a stack.
func unbalancedUnions(lower int, compresses bool) weakSolver {
	return func(in *Input, most int) int {
		parent := counting(named(in, "n", 0) + 1)
		steps, deepest := 0, 0
		find := func(v int32) int32 {
			root, depth := v, 0
			for ; parent[root] != root; depth++ {
				root = parent[root]
			}
			for compresses && v != root {
				v, parent[v] = parent[v], root
			}
			steps, deepest = steps+depth, max(deepest, depth)
			return root
		}

		for edge := range slices.Chunk(in.top.data[0].ints, 2) {
			if steps < most || compresses {
				parent[find(int32(edge[lower]))] = find(int32(edge[1-lower]))
			}
		}
		if !compresses {
			return steps
		}
		for v := range parent {
			find(int32(v))
		}
		return deepest
	}
}

// chainedTable puts a list in a hash set whose hash is the number itself, and which takes the
// next of its sizes when it is full.
func chainedTable(sizes []int64) weakSolver {
	return func(in *Input, most int) (steps int) {
		var members []int64
		var buckets [][]int64
		bucket := func(x int64) *[]int64 { return &buckets[uint64(x)%uint64(len(buckets))] }
		next := 0
		for _, x := range in.top.data[0].ints {
			if steps >= most {
				break
			}
			if len(buckets) > 0 {
				at := slices.Index(*bucket(x), x)
				if at >= 0 {
					steps += at + 1
					continue
				}
				steps += len(*bucket(x)) + 1
			}

			if len(members) == len(buckets) {
				buckets, next = make([][]int64, sizes[next]), next+1
				for _, member := range members {
					*bucket(member) = append(*bucket(member), member)
				}
			}
			members, *bucket(x) = append(members, x), append(*bucket(x), x)
		}
		return steps
	}
}

// A flood is what a breadth-first search of a grid meets. It goes from A to B, or else from
// the first corner to the last.
type flood struct{ route, widest, regions int }

func onGrid(measure func(flood) int) weakSolver {
	return func(in *Input, _ int) int {
		g := in.top.data[0].grid
		from, to := max(0, slices.Index(g.Cells, 'A')), slices.Index(g.Cells, 'B')
		if to < 0 {
			to = len(g.Cells) - 1
		}

		distance := make([]int, len(g.Cells))
		fill := func(start int) (widest int) {
			distance[start] = 1
			for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
				widest = max(widest, len(queue))
				for _, step := range grids.Steps {
					next := grids.PointOf(g, queue[0]).Add(step)
					if next.In(g) && isFloor(g.Cells[next.Index(g)]) && distance[next.Index(g)] == 0 {
						distance[next.Index(g)] = distance[queue[0]] + 1
						queue = append(queue, next.Index(g))
					}
				}
			}
			return widest
		}

		f := flood{widest: fill(from), regions: 1}
		f.route = distance[to]
		for cell, char := range g.Cells {
			if isFloor(char) && distance[cell] == 0 {
				fill(cell)
				f.regions++
			}
		}
		return measure(f)
	}
}

// isFloor takes the greatest digit for a wall too.
func isFloor(char byte) bool { return char != '#' && char != '9' }
