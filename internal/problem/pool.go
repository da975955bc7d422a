package problem

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
)

const (
	// TimedSeed is the seed of the cases that [Problem.Timed] returns.
	TimedSeed = 1
	// PoolBytes bounds the text of a pool, and AskedPoolBytes that of one whose size the user set.
	PoolBytes, AskedPoolBytes = 2 << 20, 64 << 20
)

// ParsePool reads the size of pool that a user asks for.
func ParsePool(value string) (int, error) {
	const most = 4096
	size, err := strconv.Atoi(value)
	if err != nil || size < 1 || size > most {
		return 0, fmt.Errorf("want a number of inputs from 1 to %d", most)
	}
	return size, nil
}

// Pool yields a generated case and then the different ones of its shape and size, from
// the seeds after firstSeed, until they run out or fill mostBytes. If the case is inside
// the judge's limits, so are they. A case from a file is alone.
func (p *Problem) Pool(first Case, firstSeed uint64, mostBytes int) iter.Seq[Case] {
	const mostMisses = 16
	return func(yield func(Case) bool) {
		s, generated := p.Shape(first.Shape)
		if !yield(first) || !generated {
			return
		}

		seen := map[string]bool{first.Hash(): true}
		bytes := len(first.Text)
		inJudge := first.InJudge()
		for seed, misses := firstSeed+1, 0; misses < mostMisses && bytes+len(first.Text) <= mostBytes; seed++ {
			c := Generate(s, first.Size, seed)
			misses++
			if c.Err != nil || seen[c.Hash()] || inJudge && !c.InJudge() {
				continue
			}
			seen[c.Hash()] = true
			bytes += len(c.Text)
			misses = 0
			if !yield(c) {
				return
			}
		}
	}
}

// UsualPool returns the size of pool that a case's shape names, or 0.
func (p *Problem) UsualPool(c Case) int {
	if s, generated := p.Shape(c.Shape); generated && slices.Contains(s.Timed, c.Size) {
		return s.Pool
	}
	return 0
}
