package record

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/solvebench/solvebench/internal/kit/text"
)

// A Check is the check of one problem.
type Check struct {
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
func (r Check) Cases() (most int) {
	for _, c := range r.Solvers {
		most = max(most, c.Cases)
	}
	return most
}

// Failures returns the failure of each solver that has one.
func (r Check) Failures() (failures []Failure) {
	for _, c := range r.Solvers {
		if c.Failure != nil {
			failures = append(failures, *c.Failure)
		}
	}
	return failures
}

// SetUpErrors returns the set-up error of each solver that has one.
func (r Check) SetUpErrors() (troubles []*SetUpError) {
	for _, c := range r.Solvers {
		if c.SetUpError != nil {
			troubles = append(troubles, c.SetUpError)
		}
	}
	return troubles
}

// Rows returns the report as the rows of a record.
func (r Check) Rows() (rows []Row) {
	for _, c := range r.Solvers {
		if c.Cases > 0 {
			rows = append(rows, Row{
				Problem: r.Problem, Input: r.Subject(), Solver: c.Solver, Status: c.Result(), Cases: c.Cases, Passed: c.Passed,
			})
		}
	}
	return rows
}

// Subject says which cases these were.
func (r Check) Subject() string {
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
	// Different counts the passed ones that were not the same, and Whole is set if there are no others.
	Different int  `json:"different"`
	Whole     bool `json:"whole,omitempty"`
	// IsTruth is set for a reference that no other could bear out.
	IsTruth bool `json:"-"`
	// TooHeavy counts the cases that broke a cap where the problem has none.
	TooHeavy int `json:"not_checked"`
	// Trivial and Smallest count among the passed; Trivial among the generated ones.
	Trivial   int `json:"trivial"`
	Generated int `json:"generated"`
	Smallest  int `json:"smallest"`
	// Errors counts the passed ones whose answer was an error, and CutIterators those with an iterator that was not followed to its end.
	Errors       int `json:"errors,omitempty"`
	CutIterators int `json:"cut_iterators,omitempty"`
	// LargestInput is the size in bytes of the largest input passed.
	LargestInput int             `json:"largest_input"`
	Shapes       []ShapeCoverage `json:"shapes"`
	// LargestUnverified is that of the inputs with no truth, and NoTruth says how their reference gave no answer.
	LargestUnverified int    `json:"largest_unverified,omitempty"`
	NoTruth           string `json:"no_truth,omitempty"`
	// NoTruthOn is the shortest input on which it did.
	NoTruthOn string `json:"no_truth_on,omitempty"`
	// ReferenceCrash is an input on which it crashed, which its own check should try.
	ReferenceCrash []byte `json:"-"`
	// Reason is the last that the solver gave for declining or running out.
	Reason string `json:"reason,omitempty"`
	// Unreached holds the bounds at which no answer was compared, and Unrun the lines that never ran.
	Unreached []Unreached `json:"unreached,omitempty"`
	Unrun     []string    `json:"unrun,omitempty"`
	// Counters is the folder of the counts that Unrun is made from, for the solver in the file Source.
	Counters, Source string `json:"-"`
	// Slowest is the longest run, if that took over half its cap.
	Slowest   time.Duration `json:"slowest_ns,omitempty"`
	SlowestOn string        `json:"slowest_on,omitempty"`
	// Sanitized counts the runs of that build, or Unsanitized says why there is none.
	Sanitized   int    `json:"sanitized,omitempty"`
	Unsanitized string `json:"unsanitized,omitempty"`
	// Undefined is behaviour that a sanitizer warns of, with the shortest input that showed it.
	Undefined   string `json:"undefined,omitempty"`
	UndefinedOn string `json:"undefined_on,omitempty"`
	// Learnt says where its answers were found to stand.
	Learnt     string      `json:"learnt,omitempty"`
	Failure    *Failure    `json:"-"`
	SetUpError *SetUpError `json:"-"`
}

// MostDifferent is the count past which inputs are not told apart, so that memory stays flat.
const MostDifferent = 1 << 20

// Result is the verdict in a word.
func (c Coverage) Result() string {
	switch {
	case c.Failure != nil:
		return c.Failure.Verdict
	case c.SetUpError != nil, c.TooHeavy > 0 && c.Passed == 0:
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

// Unreached is a bound of the input, and the nearest that a compared input came to it.
type Unreached struct {
	Name    string `json:"name"`
	Bound   int64  `json:"bound"`
	Nearest int64  `json:"nearest"`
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
}

// A WrongAnswer is an answer file that the references overrule.
type WrongAnswer struct {
	File string `json:"file"`
	Has  string `json:"has"`
	Want string `json:"want"`
	From string `json:"want_from"`
}

func (w WrongAnswer) String() string {
	tokens := func(answer string) string { return fmt.Sprintf("%.60s", strings.Join(strings.Fields(answer), " ")) }
	return fmt.Sprintf("%s is wrong: it has %s, where %s give %s.", w.File, tokens(w.Has), w.From, tokens(w.Want))
}

// Overruled returns the error for answer files that have been named, or nil if there are none.
func Overruled(wrong []WrongAnswer) error {
	if len(wrong) == 0 {
		return nil
	}
	return errors.New("the references overrule " + text.Plural(len(wrong), "answer file") + "; correct or delete what is named above")
}

// A SetUpError is trouble that looks like the set-up's fault, and so is no verdict on the solver.
type SetUpError struct {
	Problem string `json:"problem"`
	Solver  string `json:"solver"`
	Cause   string `json:"cause"`
	Remedy  string `json:"remedy"`
	Input   string `json:"input"`
	Want    string `json:"want"`
	Got     string `json:"got"`
	Output  string `json:"output"`
	Stderr  string `json:"stderr,omitempty"`
}

func (d *SetUpError) Error() string { return d.Solver + ": " + d.Cause + ". " + d.Remedy }
