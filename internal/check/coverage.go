package check

import (
	"fmt"
	"slices"

	"github.com/solvebench/solvebench/internal/judge"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/results"
)

// A Report is the check of one problem.
type Report struct {
	Problem string `json:"problem"`
	Wide    bool   `json:"wide"`
	Seed    uint64 `json:"seed"`
	// Bounded is set if the problem has no inputs past its limits.
	Bounded bool `json:"-"`
	// Given is set if the cases were the user's files.
	Given   bool       `json:"given"`
	Shard   string     `json:"shard,omitempty"`
	Solvers []Coverage `json:"solvers"`
	// Inputs is how many the problem has, if they can all be tried, and Exhaustive says that they were meant to be.
	Inputs       int           `json:"inputs,omitempty"`
	Exhaustive   bool          `json:"exhaustive,omitempty"`
	Interrupted  bool          `json:"interrupted,omitempty"`
	WrongAnswers []WrongAnswer `json:"wrong_answers,omitempty"`
}

// Cases returns the number of cases; each solver takes a prefix of the same sequence.
func (r Report) Cases() (most int) {
	for _, c := range r.Solvers {
		most = max(most, c.Cases)
	}
	return most
}

// Failures returns the failure of each solver that has one.
func (r Report) Failures() (failures []results.Failure) {
	for _, c := range r.Solvers {
		if c.Failure != nil {
			failures = append(failures, *c.Failure)
		}
	}
	return failures
}

// Doubts returns the doubt of each solver that has one.
func (r Report) Doubts() (doubts []*run.Doubt) {
	for _, c := range r.Solvers {
		if c.Doubt != nil {
			doubts = append(doubts, c.Doubt)
		}
	}
	return doubts
}

// Rows returns the report as the rows of a record.
func (r Report) Rows() (rows []results.Row) {
	for _, c := range r.Solvers {
		if c.Cases > 0 {
			rows = append(rows, results.Row{
				Problem: r.Problem, Input: r.Subject(), Solver: c.Solver, Status: c.Result(), Cases: c.Cases, Passed: c.Passed,
			})
		}
	}
	return rows
}

// Subject says which cases these were.
func (r Report) Subject() string {
	switch {
	case r.Given:
		return "your inputs"
	case r.Exhaustive:
		return "every input"
	case r.Wide:
		return fmt.Sprintf("wide range, seed %d", r.Seed)
	}
	return fmt.Sprintf("judge range, seed %d", r.Seed)
}

// Coverage says what one solver met.
type Coverage struct {
	Solver string `json:"solver"`
	// Cases counts all that were run. Passed ones matched a truth; unverified ones
	// had none and met the other rules alone.
	Cases      int `json:"cases"`
	Passed     int `json:"passed"`
	Unverified int `json:"unverified"`
	Declined   int `json:"declined"`
	Exhausted  int `json:"out_of_reach"`
	// TooHeavy counts the cases that broke a cap where the problem has none.
	TooHeavy int `json:"not_checked"`
	// Trivial and Smallest count among the passed; Trivial among the generated ones.
	Trivial   int `json:"trivial"`
	Generated int `json:"generated"`
	Smallest  int `json:"smallest"`
	// LargestInput is the size in bytes of the largest input passed.
	LargestInput int             `json:"largest_input"`
	Shapes       []ShapeCoverage `json:"shapes"`
	// LargestUnverified is that of the inputs with no truth, and NoTruth says how their reference gave out.
	LargestUnverified int    `json:"largest_unverified,omitempty"`
	NoTruth           string `json:"no_truth,omitempty"`
	// NoTruthOn is the shortest input on which it did.
	NoTruthOn string `json:"no_truth_on,omitempty"`
	// Reason is the last that the solver gave for declining or running out.
	Reason string `json:"reason,omitempty"`
	// Learnt says where its answers were found to stand.
	Learnt  string           `json:"learnt,omitempty"`
	Failure *results.Failure `json:"-"`
	Doubt   *run.Doubt       `json:"-"`
}

// Result is the verdict in a word.
func (c Coverage) Result() string {
	switch {
	case c.Failure != nil:
		return c.Failure.Verdict
	case c.Doubt != nil, c.TooHeavy > 0 && c.Passed == 0:
		return "not checked"
	case c.Passed > 0:
		return "ok"
	case c.Unverified > 0:
		return "unverified"
	case c.Declined > 0:
		return "declined"
	case c.Cases == 0:
		return "no case"
	}
	return "out of reach"
}

// ShapeCoverage says how far a solver got on a shape.
type ShapeCoverage struct {
	Name string `json:"name"`
	Full int    `json:"full"`
	// Largest is the largest size passed, and Reach the least at which the solver ran out.
	Largest    int    `json:"largest"`
	Reach      int    `json:"reach,omitempty"`
	ReachCause string `json:"reach_cause,omitempty"`
	// Ran is the largest size that was answered with no truth to compare.
	Ran int `json:"-"`
	// stopAt is the least size that broke a cap. A crash is cheap, so it stops nothing.
	stopAt int
}

func newCoverage(p *problem.Problem, solver string) Coverage {
	c := Coverage{Solver: solver}
	for _, shape := range p.Shapes {
		c.Shapes = append(c.Shapes, ShapeCoverage{Name: shape.Name, Full: shape.Full})
	}
	return c
}

// shape returns the entry of a shape; for a case of none, one that is kept nowhere.
func (c *Coverage) shape(name string) *ShapeCoverage {
	if at := slices.IndexFunc(c.Shapes, func(s ShapeCoverage) bool { return s.Name == name }); at >= 0 {
		return &c.Shapes[at]
	}
	return &ShapeCoverage{}
}

func (c *Coverage) beyondReach(s step) bool {
	shape := c.shape(s.shape)
	return shape.stopAt > 0 && s.size >= shape.stopAt && s.size > shape.Full
}

func (c *Coverage) add(p *problem.Problem, s step, v judge.Verdict) {
	if v.Skipped {
		return
	}
	c.Cases++
	shape := c.shape(s.shape)
	switch {
	case v.Failed():
	case v.Status == run.Declined:
		c.Declined++
		c.Reason = v.Detail
	case v.TooHeavy:
		c.TooHeavy++
		c.Reason = v.Detail
	case v.Reach:
		c.Exhausted++
		c.Reason = v.Detail
		if shape.Reach == 0 || s.size < shape.Reach {
			shape.Reach, shape.ReachCause = s.size, v.Detail
		}
		if v.BrokeCap() && (shape.stopAt == 0 || s.size < shape.stopAt) {
			shape.stopAt = s.size
		}
	case !v.Want.Known:
		c.Unverified++
		c.LargestUnverified, shape.Ran = max(c.LargestUnverified, len(v.Text)), max(shape.Ran, s.size)
	default:
		c.Passed++
		c.LargestInput, shape.Largest = max(c.LargestInput, len(v.Text)), max(shape.Largest, s.size)
		if s.smallest {
			c.Smallest++
		}
		if s.shape != "" || s.listed {
			c.Generated++
			if p.Trivial != nil && p.Trivial(v.Want.Text) {
				c.Trivial++
			}
		}
	}
}
