package analysis

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/solvebench/solvebench/internal/record"
)

// noises are the ways in which one round's time may stray, as logarithms.
var noises = map[string]func(*rand.Rand) float64{
	"normal": func(r *rand.Rand) float64 { return 0.03 * r.NormFloat64() },
	"skewed": func(r *rand.Rand) float64 { return 0.03 * r.ExpFloat64() },
	"odd processes": func(r *rand.Rand) float64 {
		if r.IntN(20) == 0 {
			return 0.25
		}
		return 0.02 * r.NormFloat64()
	},
}

// rounds returns paired times with a true ratio, on a machine whose speed swings twofold.
func rounds(r *rand.Rand, noise func(*rand.Rand) float64, n int, ratio float64) (a, b []float64) {
	for range n {
		speed := 1000 * (1 + r.Float64())
		a, b = append(a, ratio*speed*math.Exp(noise(r))), append(b, speed*math.Exp(noise(r)))
	}
	return a, b
}

func TestIntervalsHoldOverAllRowsAndLooks(t *testing.T) {
	const runs, rows, alpha, truth = 400, 4, 0.05, 1.3
	for name, noise := range noises {
		r, missed := rand.New(rand.NewPCG(1, 1)), 0
		for range runs {
			miss := false
			for range rows {
				a, b := rounds(r, noise, 100, truth)
				for n := 1; n <= len(a); n++ {
					if IsLook(n) || n == len(a) {
						interval := PairedRatio(a[:n], b[:n], alpha, rows)
						miss = miss || interval.Above(truth) || interval.Below(truth)
					}
				}
			}
			if miss {
				missed++
			}
		}
		if t.Logf("%s: %d of %d runs missed", name, missed, runs); float64(missed) > alpha*runs {
			t.Errorf("%s: want at most %v", name, alpha*runs)
		}
	}
}

func TestIntervalsAreTight(t *testing.T) {
	for name, noise := range noises {
		a, b := rounds(rand.New(rand.NewPCG(2, 2)), noise, 128, 1.05)
		if got := PairedRatio(a, b, 0.01, 12); !got.Above(1.02) || !got.Below(1.08) {
			t.Errorf("%s: got %+v, want 1.05 give or take 0.03", name, got)
		}
	}
}

// The log ratios 0.1 and 0.3 have mean 0.2 and standard error 0.1, and Student's t
// with one degree of freedom is the Cauchy distribution.
func TestIntervalByHand(t *testing.T) {
	got := PairedRatio([]float64{math.Exp(0.1), 5 * math.Exp(0.3), 99}, []float64{1, 5}, 0.8, 1)
	margin := 0.1 * math.Tan(math.Pi*(0.5-0.8/(2*looks)))
	if math.Abs(math.Log(got.Low)-(0.2-margin)) > 1e-9 || math.Abs(math.Log(got.High)-(0.2+margin)) > 1e-9 {
		t.Errorf("got %+v, want exp(0.2 ± %v)", got, margin)
	}
}

func TestOneRoundBoundsNothing(t *testing.T) {
	if got := PairedRatio([]float64{2}, []float64{1}, 0.05, 1); got != (record.Interval{Ratio: 2, Low: 0, High: math.Inf(1)}) {
		t.Errorf("got %+v", got)
	}
}

func TestCriticalValuesOfT(t *testing.T) {
	// One and two degrees of freedom have closed forms. The other figures are gonum's.
	cases := [][3]float64{{3, 1e-3, 10.214531852407383}, {30, 1e-5, 5.054032421448107}, {500, 1e-7, 5.273108355422794}}
	for _, p := range []float64{0.4, 0.005, 1e-7, 1e-12} {
		cases = append(cases, [3]float64{1, p, 1 / math.Tan(math.Pi*p)}, [3]float64{2, p, (1 - 2*p) / math.Sqrt(2*p*(1-p))})
	}
	for _, c := range cases {
		if got := criticalT(c[0], c[1]); !(math.Abs(got/c[2]-1) < 1e-9) {
			t.Errorf("%v degrees, tail %v: got %v, want %v", c[0], c[1], got, c[2])
		}
	}
}

func TestModerationNarrowsFewRoundsButLendsNoCalm(t *testing.T) {
	own, calm := Paired{variance: 0.01, freedom: 3, rounds: 4}, Paired{variance: 0.0001, freedom: 30, rounds: 31}
	alone, shared := own.Interval(0.002).Margin(), own.Moderated([]Paired{calm}).Interval(0.002).Margin()
	if want := math.Exp(0.05 * criticalT(9, 0.001)); math.Abs(shared-want) > 1e-9 || shared > alone {
		t.Errorf("got ×%v, and ×%v alone; want ×%v", shared, alone, want)
	}
}
