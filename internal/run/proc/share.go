package proc

import (
	"sync/atomic"
	"time"
)

// Halves lets two processes run at once, on half of the cores each. They swap halves often,
// since a core of a shared machine can be a third slower than its neighbour for many seconds.
type Halves struct {
	seats [2]atomic.Pointer[Process]
	done  chan struct{}
}

// NewHalves starts the swapping, until Close.
func NewHalves() *Halves {
	h := &Halves{done: make(chan struct{})}
	go h.swap()
	return h
}

// Seat puts a process in the first or the second place.
func (h *Halves) Seat(place int, p *Process) { h.seats[place].Store(p) }

// Close ends the swapping.
func (h *Halves) Close() { close(h.done) }

func (h *Halves) swap() {
	ticks := time.NewTicker(25 * time.Millisecond)
	defer ticks.Stop()

	for turn := 0; ; turn++ {
		select {
		case <-h.done:
			return
		case <-ticks.C:
		}

		for place := range h.seats {
			if p := h.seats[place].Load(); p != nil && !p.hasEnded() {
				p.moveToHalf((turn + place) % 2)
			}
		}
	}
}

func (p *Process) hasEnded() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}
