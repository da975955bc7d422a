package record

import (
	"cmp"
	"runtime"
	"strconv"
	"time"

	"github.com/solvebench/solvebench/internal/run/proc"
)

// Unknown is the value of a key that is not known.
const Unknown = "unknown"

// New returns an empty record of this machine.
func New(kind, commit string) *Record {
	return &Record{Config: map[string]string{
		"kind": kind, "date": time.Now().UTC().Format(time.RFC3339), "commit": cmp.Or(commit, Unknown),
		"version": BuildVersion(), "goos": runtime.GOOS, "goarch": runtime.GOARCH, "go": runtime.Version(),
		"cpu": cmp.Or(proc.CPUModel(), Unknown), "cores": strconv.Itoa(runtime.NumCPU()),
	}}
}

// OfChecks returns the record of a shard's checks, or nil if one of them gave no verdict.
func OfChecks(checks []Check) *Record {
	rec := New(CheckKind, "")
	for _, c := range checks {
		if len(c.SetUpErrors()) > 0 {
			return nil
		}
		rec.Rows = append(rec.Rows, c.Rows()...)
		rec.Failures = append(rec.Failures, c.Failures()...)
	}
	return rec
}
