package tally

import (
	"fmt"
	"math"
	"runtime"
	"runtime/debug"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/progress"
	"github.com/solvebench/solvebench/solvers"
	"github.com/solvebench/solvebench/solvers/caves/internal/network"
)

// A Budget hands out the memory and the cores of one call, and keeps its progress.
type Budget struct {
	cores int
	// Memory and held are in bytes; held includes the spare slices.
	Memory, held float64
	spare        [][]uint64
	// Work is the estimate for the whole call, of which done is behind it.
	Work, done float64
}

// NewBudget returns a budget with the runtime's memory limit, or 2 GiB if it has none.
func NewBudget(allCores bool) *Budget {
	s := &Budget{cores: 1, Memory: 2 << 30}
	if allCores {
		s.cores = runtime.GOMAXPROCS(0)
	}
	if limit := debug.SetMemoryLimit(-1); limit < math.MaxInt64 {
		s.Memory = float64(limit)
	}
	return s
}

// Take returns n words that may hold anything, or declines if they would pass the limit.
func (s *Budget) Take(n int) ([]uint64, error) {
	// A table in far too large a slice would keep it from one that needs it.
	most := n + max(n/2, int(s.Memory)/8/256)
	best := -1
	for i, words := range s.spare {
		if cap(words) >= n && cap(words) <= most {
			best, most = i, cap(words)
		}
	}
	if best >= 0 {
		words := s.spare[best][:n]
		s.spare = slices.Delete(s.spare, best, best+1)
		return words, nil
	}
	if 2*s.idle() > s.held || s.held+16*float64(n) > s.Memory/4 {
		s.dropSpare()
	}
	free := s.Memory - s.held
	if 8*float64(n) > free {
		return nil, s.TooLarge(s.held + 8*float64(n))
	}
	// Tables tend to grow, and pages that are never touched cost nothing.
	room := n
	if 8*6*float64(n) < free {
		room += n / 2
	}
	s.held += 8 * float64(room)
	return make([]uint64, n, room), nil
}

func (s *Budget) dropSpare() {
	freed := s.idle()
	s.held, s.spare = s.held-freed, nil
	// The collector would come too late for a table that is a large part of the limit.
	if freed > min(s.Memory/16, 32<<20) {
		debug.FreeOSMemory()
	}
}

// Return takes back words for a later Take.
func (s *Budget) Return(words []uint64) { s.spare = append(s.spare, words) }

func (s *Budget) idle() (bytes float64) {
	for _, words := range s.spare {
		bytes += 8 * float64(cap(words))
	}
	return bytes
}

// Crowded reports whether more than an eighth of the memory is in use.
func (s *Budget) Crowded() bool { return s.held-s.idle() > s.Memory/8 }

// TooLarge declines a count that needs these bytes.
func (s *Budget) TooLarge(bytes float64) error {
	return solvers.Decline("it needs about %s of memory, and may use %s", inBytes(bytes), inBytes(s.Memory))
}

func inBytes(n float64) string {
	if n < 1<<30 {
		return fmt.Sprintf("%.0f MiB", n/(1<<20))
	}
	return fmt.Sprintf("%.3g GiB", n/(1<<30))
}

// Did reports that some of the estimated work is done.
func (s *Budget) Did(work float64) {
	s.done += work
	progress.Report(s.done / s.Work)
}

// A Plan is a way to count the routes of a piece, with what it is expected to cost.
type Plan struct {
	// Work is in rough nanoseconds, and Bytes is the most memory at once.
	Work, Bytes float64
	// Uncertainty is how many times too high Bytes may be, if that is over two.
	Uncertainty float64
	// Why says what makes it that expensive.
	Why   func() string
	Count func(*Budget) (network.Routes, error)
}
