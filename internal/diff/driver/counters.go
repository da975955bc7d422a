//go:build go1.21

package driver

import "math/bits"

// MostStatements is the number of counters.
const MostStatements = 1 << 16

// The user's goroutines may race on these, which can only lose a count.
var (
	hits    [MostStatements]uint32
	touched [MostStatements]uint16
	touches uint16
	// left counts down to the end of a program.
	left int64 = 1 << 62
)

type (
	ranOut struct{}
	exited struct{}
)

// Hit is called before a statement.
func Hit(statement uint16) {
	if hits[statement] == 0 {
		touched[touches] = statement
		touches++
	}
	hits[statement]++

	left--
	if left < 0 {
		panic(ranOut{})
	}
}

// Exit is called before a statement that would end the process, which would be slow to start again.
func Exit() { panic(exited{}) }

// takeFeatures clears the counters, and returns the magnitudes of counts that seen did not hold.
func takeFeatures(seen []uint8) (features []uint32) {
	for _, statement := range touched[:touches] {
		magnitude := min(bits.Len32(hits[statement]-1), 7)
		if seen[statement]>>magnitude&1 == 0 {
			seen[statement] |= 1 << magnitude
			features = append(features, uint32(statement)<<3|uint32(magnitude))
		}
		hits[statement] = 0
	}

	touches = 0
	return features
}
