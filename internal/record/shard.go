package record

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// A Shard is the Ith of N equal shares, counted from 1. The zero value is the whole.
type Shard struct {
	I, N int
}

// Has reports whether the item at this place, counted from 0, is the shard's.
func (s Shard) Has(place int) bool { return s.N == 0 || place%s.N == s.I-1 }

// Set parses I/N.
func (s *Shard) Set(value string) error {
	const most = 1_000_000
	before, after, _ := strings.Cut(value, "/")
	i, iErr := strconv.Atoi(before)
	n, nErr := strconv.Atoi(after)
	if iErr != nil || nErr != nil || i < 1 || i > n || n > most {
		return errors.New("want I/N with I from 1 to N, such as 2/4")
	}
	*s = Shard{i, n}
	return nil
}

func (s Shard) String() string {
	if s.N == 0 {
		return ""
	}
	return fmt.Sprintf("%d/%d", s.I, s.N)
}

// Type names the value of a flag.
func (Shard) Type() string { return "I/N" }
