package worker

import (
	"cmp"
	"runtime"
	"time"

	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/solvers"
)

// load parses each input anew, so a solver has seen none of the instances.
func (s *server) load(p *problem.Problem, solver int, request Request) Reply {
	isFirst := s.loaded == nil
	s.loaded = nil
	for _, input := range append([][]byte{request.Input}, request.Pool...) {
		solve, err := p.Bind(solver, input, request.Parse)
		if err != nil {
			return rejected(err)
		}
		s.loaded = append(s.loaded, solve)
	}

	reply := setUp(p.Solvers[solver].SetUp)
	if isFirst {
		touchHeap()
	}
	runtime.GC()
	return reply
}

// timeCalls times a batch and gives the answer of its last call.
func timeCalls(pool []solution, from, calls int, countAllocations bool) Reply {
	var before, after runtime.MemStats
	var wall, cpu time.Duration
	var off proc.OffCore
	reply := call(func() (answer solvers.Answer, err error) {
		if countAllocations {
			runtime.ReadMemStats(&before)
			defer runtime.ReadMemStats(&after)
		} else {
			stalls := proc.WatchStalls()
			defer func() { off = stalls.Stop(wall, cpu) }()
		}

		cpuBefore, began := proc.CPUTime(), proc.Now()
		for i, at := 0, from%len(pool); i < calls && err == nil; i++ {
			answer, err = pool[at]()
			at++
			if at == len(pool) {
				at = 0
			}
		}
		wall, cpu = proc.Now()-began, proc.CPUTime()-cpuBefore
		return answer, err
	})

	if runtime.GOMAXPROCS(0) > 1 {
		off.Slept = 0 // it may have waited for another of its threads, and that for a core
	}
	reply.Wall, reply.CPU, reply.Stalled, reply.Slept = wall, cpu, off.Stalled, off.Slept
	reply.Bytes, reply.Allocs = after.TotalAlloc-before.TotalAlloc, after.Mallocs-before.Mallocs
	return reply
}

// setUp times the building of a solver's tables, if it has any.
func setUp(build func()) Reply {
	if build == nil {
		return Reply{}
	}
	reply := timeCalls([]solution{func() (solvers.Answer, error) { build(); return solvers.Int(0), nil }}, 0, 1, false)
	return Reply{Failed: reply.Failed, Trace: reply.Trace, SetUp: cmp.Or(reply.CPU, reply.Wall)}
}

var ballast []byte

// touchHeap touches the heap that Go fills before its first collection. Otherwise
// a short-lived worker would bill those page faults to any solver that allocates.
func touchHeap() {
	const firstCollection, page = 4 << 20, 4 << 10
	ballast = make([]byte, firstCollection)
	for i := 0; i < len(ballast); i += page {
		ballast[i] = 1
	}
	ballast = nil
}
