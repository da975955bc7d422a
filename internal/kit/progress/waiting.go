package progress

import (
	"sync/atomic"
	"time"
)

var onWait atomic.Pointer[func(what string, waited time.Duration)]

// OnWait has tell called, from any goroutine, about each wait that grows long.
func OnWait(tell func(what string, waited time.Duration)) { onWait.Store(&tell) }

// Waiting names what this process waits for, until the returned function is called.
func Waiting(what string) (done func()) {
	const first, later = 2 * time.Second, 15 * time.Second
	tell := onWait.Load()
	if tell == nil {
		return func() {}
	}

	began := time.Now()
	ended := make(chan struct{})
	timer := time.AfterFunc(first, func() {
		for {
			(*tell)(what, time.Since(began))
			select {
			case <-ended:
				return
			case <-time.After(later):
			}
		}
	})

	return func() {
		timer.Stop()
		close(ended)
	}
}
