// Package analysis turns the rows of a record into ranks and verdicts. The tables
// and the rule that stops a measurement both use it, so they cannot disagree.
package analysis

import (
	"cmp"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/status"
)

// rankAlpha gives the 95% intervals of a ranking.
const rankAlpha = 0.05

// A Ranked row has its place among the solvers of its input. Rank is 0 for a row
// that was not timed.
type Ranked struct {
	*record.Row
	Rank    int
	NsPerOp float64
	// Interval is the ratio to the fastest.
	record.Interval
	// Settled is set if more rounds would change little.
	Settled bool
}

// Timed reports whether a row has a time.
func Timed(row *record.Row) bool {
	return row != nil && record.StatusOf(row) == status.OK && len(row.Samples) > 0
}

// Times returns the nanoseconds of each sample.
func Times(samples []record.Sample) []float64 {
	return xslices.Map(samples, func(sample record.Sample) float64 { return sample.NsPerOp })
}

func times(row *record.Row) []float64 { return Times(row.Samples) }

// Rank orders the rows of one input, in a table of tableRows in all. A solver shares
// a rank with the one that leads it until it can be told apart from that one.
func Rank(rows []*record.Row, tableRows int) []Ranked {
	var ranked, untimed []Ranked
	for _, row := range rows {
		if Timed(row) {
			ranked = append(ranked, Ranked{Row: row})
		} else {
			untimed = append(untimed, Ranked{Row: row})
		}
	}

	if len(ranked) == 0 {
		return untimed
	}

	ratio := ratios(slices.Clone(ranked), tableRows)
	fastest := slices.MinFunc(ranked, func(a, b Ranked) int { return cmp.Compare(ratio(a, b).Ratio, 1) })
	for i := range ranked {
		r := &ranked[i]
		r.Interval = ratio(*r, fastest)
		if r.Row == fastest.Row {
			r.Interval = record.Interval{Ratio: 1, Low: 1, High: 1}
		}
		// Rows that ran for different lengths met different noise, which pairing cancels.
		r.NsPerOp = Typical(times(fastest.Row)) * r.Ratio
	}

	slices.SortStableFunc(ranked, func(a, b Ranked) int { return cmp.Compare(a.Ratio, b.Ratio) })
	leader := 0
	for i := range ranked {
		if i > 0 && ratio(ranked[i], ranked[leader]).Above(1) || plainlySlower(ranked[i].Row, ranked[leader].Row) {
			leader = i
		}
		ranked[i].Rank = leader + 1
	}
	markSettled(ranked)
	return append(ranked, untimed...)
}

// ratios returns the estimator for the timed rows of one input.
func ratios(all []Ranked, tableRows int) func(a, b Ranked) record.Interval {
	return func(a, b Ranked) record.Interval {
		// The runs that kept no pool stopped on seeing a rank, which costs a share of alpha for each look.
		if a.Pool == 0 || b.Pool == 0 {
			return PairedRatio(times(a.Row), times(b.Row), rankAlpha, tableRows)
		}
		var others []Paired
		for _, other := range all {
			if other.Row != a.Row && other.Row != b.Row {
				others = append(others, Pair(times(other.Row), times(b.Row)))
			}
		}
		return Pair(times(a.Row), times(b.Row)).Moderated(others).Interval(rankAlpha / float64(max(1, tableRows)))
	}
}

// plainlySlower tells apart, after too few rounds for an interval to, what no noise could explain.
func plainlySlower(a, b *record.Row) bool { return slices.Min(times(a)) > 2*slices.Max(times(b)) }

// markSettled marks the rows whose ratio is tight. It goes by the width of an interval
// and not by where it lies, so stopping on it biases nothing. The fastest is needed as
// long as any other.
func markSettled(ranked []Ranked) {
	const tight, leastRounds = 1.02, 8
	for i := range ranked {
		ranked[i].Settled = len(ranked[i].Samples) >= leastRounds && ranked[i].Margin() < tight
	}
	ranked[0].Settled = !slices.ContainsFunc(ranked, func(r Ranked) bool { return !r.Settled })
}
