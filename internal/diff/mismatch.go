package diff

import (
	"time"

	"github.com/solvebench/solvebench/internal/diff/driver"
)

// A rank says how much a difference matters. The least matters most.
type rank int

const (
	noMismatch rank = iota
	// otherResult is where the base succeeded.
	otherResult
	// newFault is a panic, a crash or a hang, and slower a call that is ten times so.
	newFault
	slower
	// faultGone is where the base failed, and it now ends in another way.
	faultGone
	// otherRemains is what comes along with an error.
	otherRemains
	otherWording
)

// A mismatch is the difference between two runs of a program that matters most.
type mismatch struct {
	rank rank
	// at is its step, and agreed the number of steps before any that differs or could not be compared.
	at, agreed int
	level      driver.Level
	// ranChanged is the last step up to there whose call ran a changed line, or -1.
	ranChanged int
	// took is the time of its step now.
	took time.Duration
}

// A call is slower if it takes so many times as long, and so long.
const slowerBy, noticeable = 10, time.Millisecond

func isSlower(base, now driver.Step) bool {
	return now.Took > noticeable && now.Took > slowerBy*base.Took
}

func mismatchOf(results [2]driver.Result) (m mismatch) {
	base, now := results[0].Steps, results[1].Steps
	ranChanged := -1

	for at := range min(len(base), len(now)) {
		// A test cannot hold the base to a crash, and its hang may be only slowness that is now gone.
		// To run out now says nothing if the base took nearly as long.
		if base[at].Ending >= driver.Exited || now[at].Ending == driver.RanOut && now[at].Took < slowerBy*base[at].Took {
			break
		}
		if now[at].RanChanged {
			ranChanged = at
		}

		rank, level := rankOf(base[at], now[at])
		if rank == noMismatch && m.rank == noMismatch {
			m.agreed++
		}
		if rank != noMismatch && (m.rank == noMismatch || rank < m.rank) {
			m = mismatch{rank: rank, at: at, agreed: m.agreed, level: level, ranChanged: ranChanged, took: now[at].Took}
		}

		// After any but these, the states may differ for that reason alone.
		if rank != noMismatch && rank != otherWording && rank != slower {
			break
		}
	}
	return m
}

func rankOf(base, now driver.Step) (rank, driver.Level) {
	level := driver.Contents
	for level < driver.Levels && base.Sums[level] == now.Sums[level] {
		level++
	}

	switch {
	case now.Ending >= driver.Panicked && base.Ending < driver.Panicked:
		return newFault, driver.Contents
	case base.Ending == driver.Returned && (now.Ending == driver.Failed || level < driver.Wording):
		return otherResult, level
	case base.Ending != now.Ending && now.Ending <= driver.Panicked:
		return faultGone, driver.Contents
	case base.Ending != now.Ending:
		return noMismatch, 0 // it has gone from one fault to another
	case base.Ending == driver.Panicked && (base.Sums[driver.Wording] == 0 || now.Sums[driver.Wording] == 0):
		return noMismatch, 0 // one is the runtime's, whose words are no promise
	case level < driver.Wording:
		return otherRemains, level
	case level == driver.Wording:
		return otherWording, level
	case base.Ending == driver.Returned && isSlower(base, now):
		return slower, 0
	}
	return noMismatch, 0
}
