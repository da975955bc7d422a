package explore

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/testenv"
	"github.com/solvebench/solvebench/props/spec"
	"github.com/solvebench/solvebench/solvers"
)

// A history is operations on a cache of some capacity.
type history struct {
	Capacity int
	Ops      []operation
}

type operation struct {
	IsPut      bool
	Key, Value int
}

// gets returns what the gets find in a cache that evicts the least recently used. The bug is that
// a put to a key that is there does not count as a use.
func (h history) gets(hasBug bool) (found []int) {
	var order []int
	values := map[int]int{}
	for _, op := range h.Ops {
		at := slices.Index(order, op.Key)
		switch {
		case at >= 0 && !(op.IsPut && hasBug):
			order = append(slices.Delete(order, at, at+1), op.Key)
		case at < 0 && op.IsPut:
			order = append(order, op.Key)
		}

		if len(order) > h.Capacity {
			delete(values, order[0])
			order = order[1:]
		}
		if op.IsPut {
			values[op.Key] = 1 + op.Value
		} else {
			found = append(found, values[op.Key])
		}
	}
	return found
}

func anyOperation(src shape.Source, keys int) (op operation) {
	op.IsPut, op.Key = random.Chance(src, 60), src.IntN(keys)
	if op.IsPut {
		op.Value = src.IntN(1000)
	}
	return op
}

// histories holds the ways in which people write such a shape.
var histories = map[string]func(src shape.Source, size int) history{
	"as many as the size": func(src shape.Source, size int) history {
		h := history{Capacity: 2 + src.IntN(15)}
		for range size {
			h.Ops = append(h.Ops, anyOperation(src, 64))
		}
		return h
	},
	"a drawn length, and keys that grow with the size": func(src shape.Source, size int) history {
		h := history{Ops: make([]operation, size/2+src.IntN(size/2+1)), Capacity: 2 + src.IntN(7)}
		for i := range h.Ops {
			h.Ops[i] = anyOperation(src, 4+size/20)
		}
		return h
	},
	"a loop for each field": func(src shape.Source, size int) history {
		h := history{Capacity: 2 + src.IntN(7), Ops: make([]operation, size)}
		for i := range h.Ops {
			h.Ops[i].IsPut = src.IntN(3) > 0
		}
		for i := range h.Ops {
			h.Ops[i].Key = src.IntN(40)
		}
		return h
	},
	"until it stops": func(src shape.Source, size int) history {
		h := history{Capacity: 2 + src.IntN(7)}
		for len(h.Ops) < size && src.IntN(20*size) > 0 {
			h.Ops = append(h.Ops, anyOperation(src, 40))
		}
		return h
	},
}

func TestAShapeWithNoSmallerIsShrunkByItsTape(t *testing.T) {
	// Two puts, the first again, a third, and a get.
	const least, seeds = 5, 10
	read := func(text []byte) (h history, err error) {
		err = json.Unmarshal(text, &h)
		return h, err
	}
	write := func(h history) []byte {
		text, _ := json.Marshal(h)
		return text
	}

	for name, draw := range histories {
		if name != "as many as the size" && !testenv.Deep() {
			continue
		}

		s := shape.Shape[history]{Name: "any", Min: 1, Full: 2000, Make: func(src shape.Source, size int) (history, string) { return draw(src, size), "" }}
		p := erased(t, spec.Spec[history]{Problem: solvers.Problem[history]{Name: "cache", Read: read, Write: write}, Inputs: shape.Inputs[history]{Shapes: []shape.Shape[history]{s}}})

		var lengths []int
		for seed := uint64(0); len(lengths) < seeds; seed++ {
			var best history
			fails := func(c problem.Case) (bool, error) {
				h, err := read(c.Text)
				isWrong := !slices.Equal(h.gets(false), h.gets(true))
				if isWrong {
					best = h
				}
				return isWrong, err
			}

			start := problem.Generate(p.Shapes[0], 2000, seed)
			if isWrong, _ := fails(start); !isWrong {
				continue
			}

			// With no time for fresh draws, the tape does the work.
			shrinker := Shrinker{Problem: p, Fails: fails, Stops: func() bool { return false }, BriefDeadline: func() func() bool { return func() bool { return true } }}
			if hadAWay, err := shrinker.Shrink(start); !hadAWay || err != nil {
				t.Fatalf("%s: no way to shrink (%v)", name, err)
			}
			lengths = append(lengths, len(best.Ops))
		}

		t.Log(name, lengths)
		if slices.Sort(lengths); lengths[seeds-2] > least+2 {
			t.Errorf("%s: shrunk to %v operations, where %d are enough", name, lengths, least)
		}
	}
}
