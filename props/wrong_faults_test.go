package props_test

import (
	"bytes"
	"time"

	"github.com/solvebench/solvebench/internal/limit"
)

// faultIf commits the fault that b names, if any, when the input provokes it. These
// faults are the same in every problem; only what provokes them differs.
func faultIf(provoked bool, b bug) {
	if !provoked {
		return
	}
	switch b {
	case "endless-loop":
		for {
			time.Sleep(time.Millisecond)
		}
	case "runaway-recursion":
		recurse([64]int{})
	case "memory-hog":
		hogMemory()
	case "panic":
		panic("this cannot happen")
	}
}

// recurse has a large frame, to fill the stack quickly.
func recurse(frame [64]int) {
	if frame[0]++; frame[0] > 0 {
		recurse(frame)
	}
}

// hogMemory stops a little past the default cap, so that a broken cap fails a test
// and spares the machine.
func hogMemory() {
	const block = 1 << 20
	var held [][]byte
	for len(held) < limit.DefaultMemory/block*3/2 {
		held = append(held, bytes.Repeat([]byte{1}, block))
	}
}
