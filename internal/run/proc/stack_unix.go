//go:build unix

package proc

import (
	"sync"
	"syscall"
)

// DeepenStacks gives the processes that start from now on as much stack as judges do, where the
// system allows. With the usual 8 MiB, a correct depth-first search of a long path would crash.
// It returns the bytes that they get, or 0 if that is not known.
var DeepenStacks = sync.OnceValue(func() uint64 {
	const judges = 512 << 20
	// A child takes the limit from its parent, and lays out its memory by it before it runs.
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_STACK, &limit) == nil && limit.Cur < judges {
		limit.Cur = min(judges, limit.Max)
		_ = syscall.Setrlimit(syscall.RLIMIT_STACK, &limit)
	}
	return min(limit.Cur, judges)
})
