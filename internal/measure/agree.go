package measure

import (
	"math"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/record"
)

// How far a long run may lie from short samples by noise alone. The machine's speed drifts, which
// moves both builds alike, so their ratio is held more tightly than their times.
const (
	timeSlack  = 1.35
	ratioSlack = 1.08
)

// agree reports whether short samples of one build or of two say what at least half of the long
// runs do. A long run may be slower by the factor squeeze.
func agree(short, long [][]record.Sample, squeeze float64) bool {
	agreeing := 0
	for i := range long[0] {
		isAlike := true
		for build := range long {
			factor := long[build][i].NsPerOp / analysis.Typical(analysis.Times(short[build]))
			isAlike = isAlike && 1/timeSlack < factor && factor < timeSlack*squeeze
		}

		if isAlike && (len(long) == 1 || ratioAgrees(short, long[1][i].NsPerOp/long[0][i].NsPerOp)) {
			agreeing++
		}
	}
	return 2*agreeing >= len(long[0])
}

func ratioAgrees(short [][]record.Sample, longRatio float64) bool {
	pair := analysis.Pair(analysis.Times(short[1]), analysis.Times(short[0]))
	ratio := math.Log(pair.Ratio())

	// No verdict depends on the last digits of a large change.
	slack := math.Log(ratioSlack) + math.Abs(ratio)/4 + pair.StandardError()
	return math.Abs(math.Log(longRatio)-ratio) < slack
}
