package record

import (
	"cmp"
	"slices"

	"github.com/solvebench/solvebench/internal/status"
	"github.com/solvebench/solvebench/solvers"
)

// Slow is the ratio to typical inputs that an input must be seen to pass.
const Slow = 2

// A Slowest is what the search of one solver found.
type Slowest struct {
	Problem string        `json:"problem"`
	Status  status.Status `json:"status"`
	// Detail gives the cause of a status but OK. Unlimited is set for a cap that the problem itself does not set.
	Detail    string `json:"detail,omitempty"`
	Unlimited bool   `json:"-"`
	Timing    `json:"-"`
	// Peers holds the other solvers that were timed on the input, and PeerCrashes tells of those that crashed instead.
	Peers       []Timing `json:"-"`
	PeerCrashes []string `json:"peer_crashes,omitempty"`
	// Interrupted is set if the input is only the best so far.
	Interrupted bool `json:"-"`

	// Origin names the shape and size that the input comes from.
	Origin              string `json:"origin,omitempty"`
	IsSteered, IsEdited bool   `json:"-"`
	Input               []byte `json:"-"`
	TypicalBytes        int    `json:"-"`
	File                string `json:"file"`
	Replay              string `json:"replay,omitempty"`
	// Miniature shows the input's family at a small size.
	Picture, Miniature *solvers.Picture `json:"-"`

	// Tries counts the inputs, of which Compared had an answer to be held to.
	Tries    int `json:"tries"`
	Compared int `json:"compared"`
	// Untried names the shapes that there was no time for at their full size, and Untimed those
	// whose inputs there were all declined or out of range.
	Untried []string `json:"untried,omitempty"`
	Untimed []string `json:"untimed,omitempty"`
	// Lapse tells of a cap that was reached on an input once, and not again.
	Lapse   string   `json:"lapse,omitempty"`
	Failure *Failure `json:"-"`
}

// ReachedCap reports whether the solver ran out of time or memory, or out of stack where that is no failure.
func (r Slowest) ReachedCap() bool {
	return r.Status.IsCap() || r.Status == status.Crash && r.Failure == nil
}

// IsFinding reports whether the solver would fail a judge.
func (r Slowest) IsFinding() bool { return r.Status != status.OK && !r.Unlimited }

// IsSlow reports whether the input was seen to be slow.
func (r Slowest) IsSlow() bool { return r.ReachedCap() || r.Ratio.Above(Slow) }

// IsNothingSlow reports whether every shape was timed at full size, and the worst input was seen not to be slow.
func (r Slowest) IsNothingSlow() bool {
	isWhole := len(r.Untried)+len(r.Untimed) == 0 && r.Lapse == "" && !r.Interrupted
	return r.Status == status.OK && isWhole && r.Ns > 0 && r.Ratio.High <= Slow
}

// Length is that of the input over that of a typical one.
func (r Slowest) Length() float64 { return float64(len(r.Input)) / float64(max(1, r.TypicalBytes)) }

// IsOnlyLarge reports whether a byte of a slow input costs about what one of a typical input does.
func (r Slowest) IsOnlyLarge() bool {
	return r.Ratio.Above(Slow) && r.Length() > 1.5 && r.Ratio.Ratio < Slow*r.Length()
}

// IsSlowForAll reports whether each other solver loses at least half as much on a slow input.
func (r Slowest) IsSlowForAll() bool {
	return r.Ratio.Above(Slow) && len(r.Peers) > 0 &&
		!slices.ContainsFunc(r.Peers, func(peer Timing) bool { return peer.Ratio.Ratio*Slow < r.Ratio.Ratio })
}

// Quickest returns the peer that takes the least time on the input.
func (r Slowest) Quickest() (Timing, bool) {
	if len(r.Peers) == 0 {
		return Timing{}, false
	}
	return slices.MinFunc(r.Peers, func(a, b Timing) int { return cmp.Compare(a.Ns, b.Ns) }), true
}

// A Timing sets a solver's time on the found input beside its time on typical ones.
// A figure that was not measured is 0.
type Timing struct {
	Solver        string
	Ns, TypicalNs float64
	Ratio         Interval
}
