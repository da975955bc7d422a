package analysis

import (
	"math"

	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
)

// A GrowthLaw is a kind of growth.
type GrowthLaw string

// The laws.
const (
	Power       GrowthLaw = "power"
	Exponential GrowthLaw = "exponential"
	Unclear     GrowthLaw = "unclear"
)

// Flat is the Why of costs that rise too little to fit.
const Flat = "it hardly grows"

// A Growth is a law with its 99% interval. Ratio is the exponent of a power, and for an
// exponential the factor from one size to the next.
type Growth struct {
	Law GrowthLaw
	record.Interval
	// Why says what leaves the law unclear.
	Why string
}

// Over a short range of sizes n²·2^n passes for a steep power. So a power steeper than
// the first of these is not named, and one steeper than the second is not even tried.
const steepestNamed, steepestTried = 6, 10

// FitGrowth finds the law of positive costs at rising, positive sizes.
//
// It fits c + a·n^k and c + a·k^n, since a fixed cost bends any curve at its foot. It
// leaves out the smallest third of the sizes, where lower terms do too, and more if
// only that makes a law fit closely, as when a solver changes its method.
func FitGrowth(sizes, costs []float64) Growth {
	const fewest, enough, leastRise, mostScatter = 5, 8, 3, 0.2
	if len(sizes) < fewest {
		return Growth{Law: Unclear, Why: "too few sizes"}
	}

	logs := xslices.Map(sizes, math.Log)

	fit := func(from int) (g Growth, tight bool) {
		if costs[len(costs)-1] < leastRise*costs[from] {
			return Growth{Law: Unclear, Why: Flat}, true
		}
		power := newProfile(logs[from:], costs[from:], steepestTried)
		exponential := newProfile(sizes[from:], costs[from:], math.Inf(1))
		freedom := float64(len(sizes) - from - 3)
		return choose(power, exponential, freedom), min(power.least, exponential.least) < freedom*mostScatter*mostScatter
	}

	from := max(0, min(len(sizes)-enough, len(sizes)/3))
	growth, tight := fit(from)
	for from++; !tight && len(sizes)-from >= enough; from++ {
		if narrower, nowTight := fit(from); nowTight && narrower.Law != Unclear {
			return narrower
		}
	}
	return growth
}

// choose names a law only if an F-test rejects the other. The interval holds each k that
// the same test does not reject.
func choose(power, exponential profile, freedom float64) Growth {
	// Without a least scatter, a few points that happen to line up would prove anything.
	const confidence, leastScatter = 0.99, 0.04
	best, other, law := power, exponential, Power
	if exponential.least < power.least {
		best, other, law = exponential, power, Exponential
	}

	t := criticalT(freedom, (1-confidence)/2)
	tolerated := best.least + t*t*max(best.least/freedom, leastScatter*leastScatter)
	if other.least <= tolerated || law == Power && best.bestK > steepestNamed {
		return Growth{Law: Unclear, Why: "power or exponential"}
	}

	k := best.within(tolerated)
	if law == Exponential {
		k = record.Interval{Ratio: math.Exp(k.Ratio), Low: math.Exp(k.Low), High: math.Exp(k.High)}
	}
	return Growth{Law: law, Interval: k}
}

// A profile has the misfit of c + a·exp(k·x) for each k of a fine grid, at the best c and a.
type profile struct {
	step, least, bestK float64
	misfits            []float64
}

func newProfile(xs, costs []float64, mostK float64) profile {
	// The grid reaches a rise of e^40 from the first x to the last.
	const steps, mostRise = 1200, 40
	last := xs[len(xs)-1]
	p := profile{step: min(mostK, mostRise/(last-xs[0])) / steps, least: math.Inf(1)}

	terms := make([]float64, len(xs))
	for i := range steps {
		k := float64(i+1) * p.step
		for j, x := range xs {
			terms[j] = math.Exp(k * (x - last))
		}
		p.misfits = append(p.misfits, misfit(terms, costs))
		if p.misfits[i] < p.least {
			p.least, p.bestK = p.misfits[i], k
		}
	}
	return p
}

func (p profile) within(tolerated float64) record.Interval {
	k := record.Interval{Ratio: p.bestK, Low: p.bestK, High: p.bestK}
	for i, misfit := range p.misfits {
		if at := float64(i+1) * p.step; misfit <= tolerated {
			k.Low = min(k.Low, at-p.step)
			k.High = max(k.High, at+p.step)
		}
	}
	return k
}

// misfit is the sum of the squared log errors of c + a·term. Least squares on the relative
// errors gives the ratio of c to a, and the scale is then the best for the logs.
func misfit(terms, costs []float64) float64 {
	var u, v, uu, uv, vv float64
	for i, cost := range costs {
		fixed, growing := 1/cost, terms[i]/cost
		u += fixed
		v += growing
		uu += fixed * fixed
		uv += fixed * growing
		vv += growing * growing
	}

	floor := (u*vv - v*uv) / (v*uu - u*uv)
	if !(floor > 0) || math.IsInf(floor, 0) {
		floor = 0
	}

	var sum, squares float64
	for i, cost := range costs {
		miss := math.Log((floor + terms[i]) / cost)
		sum, squares = sum+miss, squares+miss*miss
	}
	return squares - sum*sum/float64(len(costs))
}
