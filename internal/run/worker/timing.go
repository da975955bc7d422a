package worker

import (
	"bytes"
	"cmp"
	"runtime"
	"runtime/pprof"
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

// timeBatch readies the calls of a batch before the clock starts. If fresh inputs are too slow
// for so many, it times as many as it can afford and scales the figures.
func timeBatch(bindings []problem.Binding, from, calls int, countAllocations bool) Reply {
	const patience = 100 * time.Millisecond
	at := func(nth int) problem.Binding { return bindings[(from+nth)%len(bindings)] }

	// Where inputs come round again, a call on each shows first whether it changes them.
	var ready []problem.Call
	needsFresh := false
	for nth := range min(calls, len(bindings)) {
		solve, isFresh := at(nth)()
		if isFresh && calls > len(bindings) {
			if reply := call(solve); reply.Failed != "" {
				return reply
			}
			solve, isFresh = at(nth)()
		}
		ready = append(ready, solve)
		needsFresh = needsFresh || isFresh
	}
	if !needsFresh {
		return timeCalls(ready, calls, countAllocations)
	}

	for began := time.Now(); len(ready) < calls && (len(ready)%len(bindings) > 0 || time.Since(began) < patience); {
		solve, _ := at(len(ready))()
		ready = append(ready, solve)
	}
	runtime.GC() // or the calls would pay for collecting what the drawing left

	reply := timeCalls(ready, len(ready), countAllocations)
	scale := float64(calls) / float64(len(ready))
	for _, spent := range []*time.Duration{&reply.Wall, &reply.CPU, &reply.Stalled, &reply.Slept} {
		*spent = time.Duration(scale * float64(*spent))
	}
	reply.Bytes = uint64(scale * float64(reply.Bytes))
	reply.Allocs = uint64(scale * float64(reply.Allocs))
	return reply
}

// timeCalls makes so many calls in turn, and gives the answer of the last.
func timeCalls(pool []problem.Call, calls int, countAllocations bool) Reply {
	var before, after runtime.MemStats
	var wall, cpu time.Duration
	var off proc.OffCore
	reply := call(func() (answer solvers.Answer, err error) {
		stalls := proc.WatchStalls()
		defer func() { off = stalls.Stop(wall, cpu) }()
		if countAllocations {
			runtime.ReadMemStats(&before)
			defer runtime.ReadMemStats(&after)
		}

		cpuBefore := proc.CPUTime()
		began := proc.Now()
		for i, at := 0, 0; i < calls && err == nil; i++ {
			answer, err = pool[at]()
			at++
			if at == len(pool) {
				at = 0
			}
		}
		wall = proc.Now() - began
		cpu = proc.CPUTime() - cpuBefore
		return answer, err
	})

	if runtime.GOMAXPROCS(0) > 1 {
		off.Slept = 0 // it may have waited for another of its threads, and that for a core
	}
	reply.Wall = wall
	reply.CPU = cpu
	reply.Stalled = off.Stalled
	reply.Slept = off.Slept
	reply.Bytes = after.TotalAlloc - before.TotalAlloc
	reply.Allocs = after.Mallocs - before.Mallocs
	return reply
}

// setUp times the building of a solver's tables, if it has any.
func setUp(build func()) Reply {
	if build == nil {
		return Reply{}
	}
	reply := timeCalls([]problem.Call{func() (solvers.Answer, error) { build(); return solvers.Int(0), nil }}, 1, false)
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

func profileBatch(bindings []problem.Binding, calls int) Reply {
	var profile bytes.Buffer
	if err := pprof.StartCPUProfile(&profile); err != nil {
		return Reply{Refused: "no profiler: " + err.Error()}
	}

	reply := timeBatch(bindings, 0, calls, false)
	pprof.StopCPUProfile()
	reply.Answer = profile.String()
	return reply
}

func profileHeap(bindings []problem.Binding, calls int) Reply {
	runtime.MemProfileRate = 1
	reply := timeBatch(bindings, 0, calls, false)
	runtime.GC() // the profile is as of the last collection

	var profile bytes.Buffer
	if err := pprof.Lookup("allocs").WriteTo(&profile, 0); err != nil {
		return Reply{Refused: "no profiler: " + err.Error()}
	}
	reply.Answer = profile.String()
	return reply
}
