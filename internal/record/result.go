package record

import (
	"errors"

	"github.com/solvebench/solvebench/solvers"
)

// The commands that write no record.
const (
	ListKind     = "list"
	GenKind      = "gen"
	SolveKind    = "solve"
	SlowestKind  = "slowest"
	SelftestKind = "selftest"
)

// ErrFinding ends a command that has shown a failure or a regression.
var ErrFinding = errors.New("a finding")

// A Result is what a command found. Its kind says which fields are set.
type Result struct {
	Kind      string
	Record    *Record
	Checks    []Check
	Slowest   []Slowest
	Selftests []Selftest
	Problems  []Listing
	Example   Example
	Diff      Diff

	// IsPartial is set while more is to come.
	IsPartial, Interrupted bool
	// ShowsAll is set if no row is to be folded into a count.
	ShowsAll bool
	Sources  Sources
}

// Add takes in the next part of a result.
func (r *Result) Add(next Result) {
	next.Checks = append(r.Checks, next.Checks...)
	next.Slowest = append(r.Slowest, next.Slowest...)

	if rec := r.Record; rec != nil {
		next.Record.Rows = append(rec.Rows, next.Record.Rows...)
		next.Record.Inputs = append(rec.Inputs, next.Record.Inputs...)
		next.Record.Failures = append(rec.Failures, next.Record.Failures...)
	}
	*r = next
}

// Sources says where a record and its page are, and what to beware of in them.
type Sources struct {
	Record, Page string
	Warnings     []string
}

// An Example is an input that was generated, or an answer to one.
type Example struct {
	Problem, Shape, Solver string
	Size                   int
	Seed                   uint64
	Input, Answer          string
	Picture                *solvers.Picture
}

// A Listing tells what a problem has.
type Listing struct {
	Name    string         `json:"name"`
	About   string         `json:"about"`
	PartOf  string         `json:"part_of,omitempty"`
	Solvers []ListedSolver `json:"solvers"`
	Shapes  []ListedShape  `json:"shapes"`
	Laws    []string       `json:"-"`
	// IsNamed is set if the user asked for this problem.
	IsNamed bool `json:"-"`
	// Tiny is an input on which a solver does little but start. Only the gate is told it.
	Tiny []byte `json:"-"`
}

// A ListedSolver is one of a [Listing].
type ListedSolver struct {
	Name      string `json:"name"`
	About     string `json:"about"`
	Reference bool   `json:"reference"`
}

// A ListedShape is one of a [Listing].
type ListedShape struct {
	Name  string `json:"name"`
	About string `json:"about"`
	Min   int    `json:"min"`
	Full  int    `json:"full"`
	Max   int    `json:"max"`
}
