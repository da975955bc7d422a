package proc

import (
	"cmp"
	"context"
	"sync"
	"time"
)

// Caps limit one call of a solver. Zero means no limit.
type Caps struct {
	// Time caps CPU time, so that a busy machine is not held against the solver.
	Time time.Duration
	// Memory caps resident bytes, not address space: Go and Java cannot start under that.
	Memory uint64
	// Idle caps a stretch in which it uses no CPU at all.
	Idle time.Duration
}

// With returns the caps with the time and the memory of others in their place, where those are set.
func (c Caps) With(others Caps) Caps {
	return Caps{Time: cmp.Or(others.Time, c.Time), Memory: cmp.Or(others.Memory, c.Memory)}
}

// A Breach is the reason why a watched process was killed.
type Breach int

// The reasons.
const (
	None Breach = iota
	OutOfTime
	OutOfMemory
	Asleep
	Canceled
)

// Watch kills the process if it passes its caps or ctx ends before stop is called.
// Time in which this process did not run does not count towards the cap.
func (p *Process) Watch(ctx context.Context, caps Caps) (stop func() Breach) {
	var (
		mu      sync.Mutex
		breach  Breach
		stopped bool
		timer   *time.Timer
		began   = time.Now()
		looked  = began
		clock   = allowance{limit: caps.Time, cpu: p.group.cpu}
		sleep   = stillness{limit: caps.Idle, cpu: p.group.cpu}
	)

	mu.Lock()
	defer mu.Unlock()
	timer = time.AfterFunc(watchInterval, func() {
		mu.Lock()
		defer mu.Unlock()

		// A look that comes far too late was held up by a pause.
		passed := min(time.Since(looked), 5*watchInterval)
		looked = time.Now()
		switch {
		case stopped:
			return
		case ctx.Err() != nil:
			breach = Canceled
		case p.roseAbove(caps.Memory):
			breach = OutOfMemory
		case clock.spend(passed):
			breach = OutOfTime
		case sleep.spend(passed):
			breach = Asleep
		default:
			timer.Reset(watchInterval)
			return
		}
		p.Kill()
	})

	return func() Breach {
		mu.Lock()
		defer mu.Unlock()
		stopped = true
		timer.Stop()
		// A worker lives on, and may have had its peak since the last look.
		if breach == None && p.cmd != nil && p.cmd.ProcessState == nil && time.Since(began) > watchInterval/2 && p.roseAbove(caps.Memory) {
			breach = OutOfMemory
		}
		return breach
	}
}

// roseAbove leaves out a peak that was seen before, since it is an earlier call's.
func (p *Process) roseAbove(limit uint64) bool {
	if limit == 0 {
		return false
	}
	limit = max(limit, p.peak)
	p.peak = max(p.peak, p.group.memory(limit))
	return p.peak > limit
}

// An allowance is a cap on time. It ends once both the wall clock and the CPU have passed the
// limit, so neither a wait for a core nor the use of several counts against a solver. One that
// sleeps or blocks gets as long again, and must then have used a twentieth of a core.
type allowance struct {
	limit, wall time.Duration
	cpu         func() time.Duration
	// before is what the process had used at the first look, as a worker's count goes on.
	before time.Duration
	// The overtime in progress ends at until, and began with so much used.
	until, used time.Duration
}

// spend adds wall time, and reports whether the allowance has ended.
func (a *allowance) spend(wall time.Duration) bool {
	const leastOvertime, leastShare = 200 * time.Millisecond, 20
	if a.limit == 0 {
		return false
	}
	if a.wall == 0 {
		a.before = a.cpu()
	}

	a.wall += wall
	if a.wall <= a.limit {
		return false
	}

	used := a.cpu() - a.before
	overtime := max(a.limit, leastOvertime)
	if a.wall >= a.until {
		if a.until > 0 && used-a.used <= overtime/leastShare {
			return true
		}
		a.until, a.used = a.wall+overtime, used
	}
	return used > a.limit
}

// A stillness is a cap on the time in which a process does nothing.
type stillness struct {
	limit, still time.Duration
	cpu          func() time.Duration
	used         time.Duration
}

// spend adds wall time, and reports whether the process has been still for too long.
func (s *stillness) spend(wall time.Duration) bool {
	if s.limit == 0 {
		return false
	}

	s.still += wall
	if used := s.cpu(); used != s.used {
		s.used, s.still = used, 0
	}
	return s.still > s.limit
}
