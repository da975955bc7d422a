package record

import "github.com/solvebench/solvebench/solvers"

// A Record is one run; see results.Record, which reads and writes it. The two are apart so that
// the library, which makes records, does not link their parser.
type Record struct {
	Config     map[string]string
	Rows       []Row
	Inputs     []Input
	Failures   []Failure
	Unmeasured []Function
}

// A Function is one of the user's.
type Function struct {
	Function string `json:"function"`
	File     string `json:"file"`
	Line     int    `json:"line"`
}

// A Row is one solver on one input.
type Row struct {
	Problem string `json:"problem"`
	Input   string `json:"input"`
	Solver  string `json:"solver"`
	// Shape and Size are set for a generated input.
	Shape string `json:"shape,omitempty"`
	Size  int    `json:"size,omitempty"`
	// Build is "base" or "new" in a regression.
	Build string `json:"build,omitempty"`
	// Hash is the start of the SHA-256 of the input.
	Hash string `json:"hash"`
	// Status is ok, declined, or the verdict of a failure.
	Status string `json:"status"`
	Detail string `json:"detail,omitempty"`
	// Reach is set if the solver ran out past the judge's limits, which is no fault.
	Reach bool `json:"reach,omitempty"`
	// Unverified is set if there was no truth to hold its answer to.
	Unverified bool `json:"unverified,omitempty"`
	// Own is set for the user's solver: a program, or a Go solver with no About beside
	// a reference that has one.
	Own bool `json:"own,omitempty"`
	// Stalled is set if the input is a random case of the opening check, on which the
	// solver broke a cap. Such an input is never timed.
	Stalled bool `json:"stalled,omitempty"`
	// Pool is the number of different inputs that were timed in turn, of which Hash names
	// the first. With 1, or in a record that has none, one input was repeated.
	Pool int `json:"pool,omitempty"`
	// Repeats is set if each input of the pool was repeated before the next was taken.
	Repeats bool `json:"repeats,omitempty"`
	// Unchanged says why a regression did not time the solver: no change can reach it.
	Unchanged string `json:"unchanged,omitempty"`
	// Clock is cpu or wall.
	Clock string `json:"clock,omitempty"`
	// Includes says what was timed: solve, read+solve, process, repeat or benchmark.
	Includes string `json:"includes,omitempty"`
	// Bytes and Allocs are what a Go solver allocates in a call.
	Bytes  float64 `json:"bytes_per_op,omitempty"`
	Allocs float64 `json:"allocs_per_op,omitempty"`
	// SetUpNs is the least time that a process took to build the solver's tables.
	SetUpNs float64 `json:"setup_ns,omitempty"`
	// Peak is the most resident bytes of the solver's process, and StartupNs an outside
	// program's time on a tiny input.
	Peak      uint64  `json:"peak_bytes,omitempty"`
	StartupNs float64 `json:"startup_ns,omitempty"`
	// Cases and Passed count the inputs of a check.
	Cases  int `json:"cases,omitempty"`
	Passed int `json:"passed,omitempty"`
	// Edited is set for a benchmark whose own code differs between the builds.
	Edited bool `json:"edited,omitempty"`
	// Profiled explains a slower row.
	Profiled *Profiled `json:"profiled,omitempty"`
	// Allocators holds the lines that make the allocations which the base did not.
	Allocators []Function `json:"new_allocations,omitempty"`
	// Span is set in a history, for the two commits that were the builds.
	Span *Span `json:"span,omitempty"`
	// Samples has one entry a round. The rows of an input were measured side by
	// side, so samples with the same index form a pair.
	Samples []Sample `json:"-"`
}

// Profiled is what the CPU profiles of two builds showed.
type Profiled struct {
	// Why holds the functions that clearly gained time, the most first.
	Why []Gain `json:"why"`
	// Command opens the two profiles; if there are none, Trouble says why.
	Command string `json:"command,omitempty"`
	Trouble string `json:"trouble,omitempty"`
}

// A Gain is the time that a function takes more than it did.
type Gain struct {
	Function string  `json:"function"`
	File     string  `json:"file"`
	Line     int     `json:"line"`
	NsPerOp  float64 `json:"ns_per_op"`
	Changed  bool    `json:"changed"`
}

// A Span is two commits of a history. From and To count from its base.
type Span struct {
	From    int    `json:"from"`
	To      int    `json:"to"`
	Base    string `json:"base"`
	Commit  string `json:"commit"`
	Subject string `json:"subject"`
	// Rows is the number of comparisons that were made along with this one.
	Rows int `json:"rows"`
}

// An Input is the picture of the input that rows with this problem and hash are about.
type Input struct {
	Problem string          `json:"problem"`
	Hash    string          `json:"hash"`
	Picture solvers.Picture `json:"picture"`
}

// A Sample is the mean time of the calls that one process made.
type Sample struct {
	Calls   int
	NsPerOp float64
}

// A Failure is a solver's fault, with the small input that shows it.
type Failure struct {
	Problem string `json:"problem"`
	Solver  string `json:"solver"`
	// Verdict is a word of package status.
	Verdict string `json:"verdict"`
	Detail  string `json:"detail"`
	Input   string `json:"input"`
	Want    string `json:"want"`
	Got     string `json:"got"`
	// File is where the input was saved, if it was.
	File string `json:"file"`
	// WantFrom says where Want comes from, and FoundOn names the case before shrinking.
	WantFrom string `json:"want_from,omitempty"`
	FoundOn  string `json:"found_on"`
	// Output is all that a program printed, if Got was picked from it.
	Output string `json:"output,omitempty"`
	Stderr string `json:"stderr,omitempty"`
	// Picture shows Input with its solution, if the problem draws and the input is small.
	Picture *solvers.Picture `json:"picture,omitempty"`
	// Earlier holds the inputs of the calls that an unstable solver needs to fail.
	Earlier []string `json:"earlier,omitempty"`
	Replay  string   `json:"replay,omitempty"`
	Notes   []string `json:"notes,omitempty"`
}
