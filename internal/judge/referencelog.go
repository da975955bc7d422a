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

// A referenceLog remembers where a reference gave no answer. A brute force does so on every long input,
// where waiting is in vain; a reference with a bug does so on a few, and the rest still count.
// So a failure makes the inputs that are as long suspect, until one of them is answered.
type referenceLog struct {
	mu sync.Mutex
	// failed holds the hashes of the inputs that it gave no answer on, and failures the lengths of
	// those since it last answered one as long.
	failed        map[string]bool
	failedLengths []int
	// skipped counts the suspect inputs since one was tried.
	skipped int

	answers, longest int
	answering        time.Duration
	shortest         *Unanswered
	reach            map[string]int
}

func newReferenceLog() *referenceLog {
	return &referenceLog{failed: map[string]bool{}, reach: map[string]int{}}
}

// An Unanswered is an input that a reference did not answer.
type Unanswered struct {
	Cause string
	Input []byte
}

func (l *referenceLog) failuresUpTo(c problem.Case) (failures int) {
	for _, length := range l.failedLengths {
		if length <= len(c.Text) {
			failures++
		}
	}
	return failures
}

// isWorthTrying reports whether a case is worth a try. The more failures stand against it, the fewer such are.
func (l *referenceLog) isWorthTrying(c problem.Case) bool {
	const mostDoublings = 3
	l.mu.Lock()
	defer l.mu.Unlock()

	failures := l.failuresUpTo(c)
	switch {
	case len(l.failed) > 0 && l.failed[c.Hash()]:
		return false
	case failures < 2 || c.Path != "":
		return true
	}

	l.skipped++
	if l.skipped < 1<<(2*min(failures-1, mostDoublings)) {
		return false
	}
	l.skipped = 0
	return true
}

// forecast returns what the reference has managed, and whether it may well give no answer on a case.
func (l *referenceLog) forecast(c problem.Case) (meanAnswer time.Duration, longest int, isSuspect bool) {
	const often = 3
	l.mu.Lock()
	defer l.mu.Unlock()

	isSuspect = l.answers > 0 && (l.failuresUpTo(c) > 0 || len(l.failed) >= often)
	return l.answering / time.Duration(max(1, l.answers)), l.longest, isSuspect
}

// Past the judge's limits, a reference that runs out on a shape is spared its larger sizes for good.
func (l *referenceLog) isPastReach(c problem.Case) bool {
	l.mu.Lock()
	defer l.mu.Unlock()

	size, isKnown := l.reach[cmp.Or(c.Shape, string(c.Text))]
	return isKnown && c.Size >= size
}

func (l *referenceLog) noteReach(c problem.Case) {
	if l.isPastReach(c) {
		return
	}

	l.mu.Lock()
	defer l.mu.Unlock()
	l.reach[cmp.Or(c.Shape, string(c.Text))] = c.Size
}

func (l *referenceLog) note(reference run.Solver, c problem.Case, outcome run.Outcome) {
	l.mu.Lock()
	defer l.mu.Unlock()

	if outcome.Status == status.OK {
		l.answers++
		l.answering += outcome.Wall
		l.longest = max(l.longest, len(c.Text))
		l.failedLengths = slices.DeleteFunc(l.failedLengths, func(length int) bool { return length <= len(c.Text) })
		return
	}

	l.failed[c.Hash()] = true
	l.failedLengths = append(l.failedLengths, len(c.Text))
	if l.shortest == nil || len(c.Text) < len(l.shortest.Input) {
		l.shortest = &Unanswered{fmt.Sprintf("%s gave no answer (%s)", titleOf(reference), outcome.Detail), c.Text}
	}
}

// ShortestUnanswered returns the shortest input inside the limits that a reference did not answer, or nil.
func (j *Judge) ShortestUnanswered() (shortest *Unanswered) {
	for _, reference := range j.references {
		l := j.logs[reference]
		l.mu.Lock()
		shortest = cmp.Or(shortest, l.shortest)
		l.mu.Unlock()
	}
	return shortest
}
