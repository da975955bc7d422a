package analysis

import (
	"math"
	"math/bits"
	"slices"

	"github.com/aclements/go-moremath/mathx"
	"github.com/aclements/go-moremath/stats"

	"github.com/solvebench/solvebench/internal/record"
)

// The statistics are our own, since benchmath has no paired test and no correction for many rows.

// The data may decide to stop only after firstLook rounds, twice that, and so on.
// With the end of the budget, that makes at most looks chances to be wrong.
const (
	firstLook = 4
	looks     = 8
	// MostRounds is the last look.
	MostRounds = firstLook << (looks - 1)
)

// IsLook reports whether a row may be settled after this many rounds.
func IsLook(rounds int) bool { return rounds >= firstLook && bits.OnesCount(uint(rounds)) == 1 }

// A Paired is the trimmed mean of the log ratios of paired rounds, with Tukey and
// McLaughlin's variance. Trimming drops the odd process that runs far off its twin for
// its whole life.
type Paired struct {
	mean float64
	// variance is that of one round, and freedom its degrees of freedom.
	variance, freedom float64
	rounds            int
}

// Pair estimates a/b from the rounds that both have.
func Pair(a, b []float64) Paired {
	logs := make([]float64, min(len(a), len(b)))
	for i := range logs {
		logs[i] = math.Log(a[i] / b[i])
	}

	slices.Sort(logs)
	n, cut := len(logs), trimmed(len(logs))
	p := Paired{mean: stats.Mean(logs[cut : n-cut]), rounds: n}
	kept := float64(n - 2*cut)
	if n < 2 {
		return p
	}

	for i := range cut {
		logs[i], logs[n-1-i] = logs[cut], logs[n-1-cut]
	}
	p.variance = stats.Variance(logs) * float64(n*(n-1)) / (kept * (kept - 1))
	p.freedom = kept - 1
	return p
}

// Moderated borrows from the variance of other pairs, as limma's moderated t does, so
// that few rounds give an interval of some use. Rows differ in noise, so the others count
// for few degrees of freedom, and never make a pair's own variance smaller.
func (p Paired) Moderated(others []Paired) Paired {
	const mostBorrowed = 6
	var squares, freedom float64
	for _, other := range others {
		squares += other.variance * other.freedom
		freedom += other.freedom
	}
	if borrowed := min(freedom/2, mostBorrowed); borrowed > 0 && p.freedom > 0 {
		p.variance = max(p.variance, (p.variance*p.freedom+squares/freedom*borrowed)/(p.freedom+borrowed))
		p.freedom += borrowed
	}
	return p
}

// Ratio returns the estimate.
func (p Paired) Ratio() float64 { return math.Exp(p.mean) }

// StandardError returns that of the log of the estimate.
func (p Paired) StandardError() float64 { return math.Sqrt(p.variance / float64(p.rounds)) }

// Interval returns the ratio with bounds that miss the truth with the chance alpha.
func (p Paired) Interval(alpha float64) record.Interval {
	if p.freedom == 0 {
		return record.Interval{Ratio: math.Exp(p.mean), Low: 0, High: math.Inf(1)}
	}
	margin := p.StandardError() * criticalT(p.freedom, alpha/2)
	return record.Interval{Ratio: math.Exp(p.mean), Low: math.Exp(p.mean - margin), High: math.Exp(p.mean + margin)}
}

// PairedRatio estimates a/b for a rule that stops on what it sees. The chance that the
// interval of any of the rows misses its truth, at any look, is at most alpha.
func PairedRatio(a, b []float64, alpha float64, rows int) record.Interval {
	return Pair(a, b).Interval(alpha / float64(looks*max(1, rows)))
}

// criticalT returns the value that Student's t exceeds with the chance tail, which is under a half.
//
// stats.InvCDF bisects, which is slow and loses digits far out. The log of the chance is
// concave in the log of t, so Newton's method converges on it in a few steps.
func criticalT(freedom, tail float64) float64 {
	t := math.Sqrt(-2 * math.Log(tail))
	for step := 1.0; math.Abs(step) > 1e-8; t *= math.Exp(step) {
		beyond := mathx.BetaInc(freedom/(freedom+t*t), freedom/2, 0.5) / 2
		step = math.Log(beyond/tail) * beyond / (t * stats.TDist{V: freedom}.PDF(t))
	}
	return t
}

// trimmed is the number of values to drop at each end.
func trimmed(n int) int { return n / 8 }

// Typical returns the trimmed geometric mean of one solver's times.
func Typical(times []float64) float64 {
	cut := trimmed(len(times))
	return stats.GeoMean(slices.Sorted(slices.Values(times))[cut : len(times)-cut])
}
