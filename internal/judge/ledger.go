package judge

import (
	"cmp"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/status"
)

// A ledger remembers where a reference gave out. A brute force does so on every long input,
// where waiting is in vain; a reference with a bug does so on a few, and the rest still count.
// So a give-out makes the inputs that are as long suspect, until one of them is answered.
type ledger struct {
	mu sync.Mutex
	// failed holds the hashes of the inputs that it gave out on, and strikes the lengths of
	// those since it last answered one as long.
	failed  map[string]bool
	strikes []int
	// spared counts the suspect inputs since one was tried.
	spared int

	answers, longest int
	answering        time.Duration
	shortest         *GiveOut
	reach            map[string]int
}

func newLedger() *ledger { return &ledger{failed: map[string]bool{}, reach: map[string]int{}} }

// A GiveOut is an input that a reference did not answer.
type GiveOut struct {
	Cause string
	Input []byte
}

func (l *ledger) strikesOn(c problem.Case) (strikes int) {
	for _, length := range l.strikes {
		if length <= len(c.Text) {
			strikes++
		}
	}
	return strikes
}

// admits reports whether a case is worth a try. The more strikes stand against it, the fewer such are.
func (l *ledger) admits(c problem.Case) bool {
	const mostDoublings = 3
	l.mu.Lock()
	defer l.mu.Unlock()

	strikes := l.strikesOn(c)
	switch {
	case len(l.failed) > 0 && l.failed[c.Hash()]:
		return false
	case strikes < 2 || c.Path != "":
		return true
	}

	l.spared++
	if l.spared < 1<<(2*min(strikes-1, mostDoublings)) {
		return false
	}
	l.spared = 0
	return true
}

// outlook returns what the reference has managed, and whether it may well give out on a case.
func (l *ledger) outlook(c problem.Case) (meanAnswer time.Duration, longest int, isSuspect bool) {
	const often = 3
	l.mu.Lock()
	defer l.mu.Unlock()

	isSuspect = l.answers > 0 && (l.strikesOn(c) > 0 || len(l.failed) >= often)
	return l.answering / time.Duration(max(1, l.answers)), l.longest, isSuspect
}

// Past the judge's limits, a reference that runs out on a shape is spared its larger sizes for good.
func (l *ledger) isPastReach(c problem.Case) bool {
	l.mu.Lock()
	defer l.mu.Unlock()

	size, isKnown := l.reach[cmp.Or(c.Shape, string(c.Text))]
	return isKnown && c.Size >= size
}

func (l *ledger) noteReach(c problem.Case) {
	if l.isPastReach(c) {
		return
	}

	l.mu.Lock()
	defer l.mu.Unlock()
	l.reach[cmp.Or(c.Shape, string(c.Text))] = c.Size
}

func (l *ledger) note(reference run.Solver, c problem.Case, outcome run.Outcome) {
	l.mu.Lock()
	defer l.mu.Unlock()

	if outcome.Status == status.OK {
		l.answers, l.answering, l.longest = l.answers+1, l.answering+outcome.Wall, max(l.longest, len(c.Text))
		l.strikes = slices.DeleteFunc(l.strikes, func(length int) bool { return length <= len(c.Text) })
		return
	}

	l.failed[c.Hash()], l.strikes = true, append(l.strikes, len(c.Text))
	if l.shortest == nil || len(c.Text) < len(l.shortest.Input) {
		l.shortest = &GiveOut{fmt.Sprintf("%s gave out (%s)", titleOf(reference), outcome.Detail), c.Text}
	}
}

// GaveOut returns the shortest input inside the limits that a reference did not answer, or nil.
func (j *Judge) GaveOut() (shortest *GiveOut) {
	for _, reference := range j.references {
		l := j.ledgers[reference]
		l.mu.Lock()
		shortest = cmp.Or(shortest, l.shortest)
		l.mu.Unlock()
	}
	return shortest
}
