// This is the worker's side of protocol 3 as the release has it, cut down to one solver.
// It stands for binaries that exist, so it is never brought up to date.
package main

import (
	"encoding/gob"
	"fmt"
	"os"
	"runtime"
	"strconv"
	"strings"
	"time"
)

func main() {
	fields := strings.SplitN(os.Getenv(Marker), ",", 3)
	if len(fields) != 3 || fields[2] != "" {
		fmt.Fprintln(os.Stderr, "not started as a worker")
		os.Exit(2)
	}
	var pipes [2]*os.File
	for i := range pipes {
		number, _ := strconv.ParseUint(fields[i], 10, 64)
		pipes[i] = os.NewFile(uintptr(number), "inherited")
	}
	// gob drops the fields that Request lacks, and rejects one whose type has changed.
	requests, replies := gob.NewDecoder(pipes[0]), gob.NewEncoder(pipes[1])
	err := replies.Encode(Hello{Version, []Solver{{Problem: "double", Name: "plain"}}})
	for err == nil {
		var request Request
		if err = requests.Decode(&request); err == nil {
			err = replies.Encode(handle(request))
		}
	}
	fmt.Fprintln(os.Stderr, "worker:", err)
	os.Exit(2)
}

var loaded []func() int

func handle(request Request) Reply {
	if request.Op == Batch || request.Op == Count {
		return timeCalls(loaded, request.From, request.Calls, request.Op == Count)
	}
	if request.Problem != "double" || request.Solver != "plain" {
		return Reply{Refused: fmt.Sprintf("no solver %q of %q", request.Solver, request.Problem)}
	}

	var pool []func() int
	for _, input := range append([][]byte{request.Input}, request.Pool...) {
		read := func() (int, error) { return strconv.Atoi(strings.TrimSpace(string(input))) }
		n, err := read()
		if err != nil {
			return Reply{Failed: "the reader rejects the input: " + err.Error()}
		}

		solve := func() int { return 2 * n }
		if request.Parse {
			solve = func() int { n, _ := read(); return 2 * n }
		}
		pool = append(pool, solve)
	}

	if request.Op == Load {
		loaded = pool
		return Reply{}
	}
	// An unknown op is taken for Solve. Check adds nothing for a solver that keeps the rules.
	return call(pool[0])
}

func call(solve func() int) (reply Reply) {
	defer func() {
		if cause := recover(); cause != nil {
			reply = Reply{Failed: fmt.Sprint("panic: ", cause)}
		}
	}()
	began := time.Now()
	answer := solve()
	return Reply{Wall: time.Since(began), Answer: strconv.Itoa(answer)}
}

func timeCalls(pool []func() int, from, calls int, countAllocations bool) Reply {
	var before, after runtime.MemStats
	var wall time.Duration
	reply := call(func() (answer int) {
		if countAllocations {
			runtime.ReadMemStats(&before)
			defer runtime.ReadMemStats(&after)
		}
		began := time.Now()
		for i := range calls {
			answer = pool[(from+i)%len(pool)]()
		}
		wall = time.Since(began)
		return answer
	})
	// The wall clock stands in for the CPU clock, which the release lacks on Windows.
	if reply.Wall = wall; runtime.GOOS != "windows" {
		reply.CPU = wall
	}
	reply.Bytes, reply.Allocs = after.TotalAlloc-before.TotalAlloc, after.Mallocs-before.Mallocs
	return reply
}
