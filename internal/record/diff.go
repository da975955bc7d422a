package record

// DiffKind is the command that compares the answers of two versions. It writes no record.
const DiffKind = "diff"

// The verdicts on a function.
const (
	Same        = "same"
	Differs     = "differs"
	NotCompared = "not compared"
)

// A Compared is a function that a change reaches.
type Compared struct {
	Function
	Verdict string `json:"verdict"`
	Reason  string `json:"reason"`
	// IsOnlyListed is set if it is new, is gone or has another signature, which fails nothing.
	IsOnlyListed bool `json:"only_listed,omitempty"`
	// Calls counts the different ones that were compared, and Unrun names the changed lines that none of them ran.
	Calls int     `json:"calls"`
	Unrun []Place `json:"unrun"`

	// Call is the Go source on which it differs, and FileSaved holds that as a test.
	Call      string `json:"call,omitempty"`
	Base      string `json:"base,omitempty"`
	New       string `json:"new,omitempty"`
	FileSaved string `json:"file_saved,omitempty"`
}

// A Place is a line of source.
type Place struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

// A Diff is what two versions' functions were found to do.
type Diff struct {
	Base      string
	Functions []Compared
	// IsStrict is set if one that was not compared fails, and EndedEarly if a difference cut the budget.
	IsStrict, EndedEarly bool
}
