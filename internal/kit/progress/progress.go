// Package progress lets code that has no argument to report to say how it is getting on: a
// built-in solver how far a long call has got, and anything what it is waiting for.
package progress

import "sync/atomic"

var listener atomic.Pointer[func(done float64)]

// Listen sends the reports to hear until the returned function is called.
func Listen(hear func(done float64)) (stop func()) {
	listener.Store(&hear)
	return func() { listener.Store(nil) }
}

// Report gives the share of the call that is done. Call it from the solver's own goroutine.
func Report(done float64) {
	if hear := listener.Load(); hear != nil {
		(*hear)(done)
	}
}
