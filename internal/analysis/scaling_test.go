package analysis

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/solvebench/solvebench/internal/record"
)

// climb adds a solver's rows to a record, with this much noise on each, until it passes a second.
func climb(rec *record.Record, solver string, next func(int) int, cost func(n float64) float64, noise func() float64) {
	for size := 2; size < 1e7; size = next(size) {
		row := record.Row{Problem: "p", Shape: "s", Size: size, Input: fmt.Sprint("s-", size), Solver: solver, Status: "timeout"}
		if ns := cost(float64(size)) * noise(); ns < 1e9 {
			row.Status, row.Samples = "ok", []record.Sample{{Calls: 1, NsPerOp: ns}}
		}
		if rec.Rows = append(rec.Rows, row); row.Status != "ok" {
			return
		}
	}
}

func byOne(size int) int { return size + 1 }

func byRatio(size int) int { return max(size+1, size*7/5) }

func TestGrowthIsRightOrUnclear(t *testing.T) {
	const trials = 100
	src := rand.New(rand.NewPCG(1, 2))
	noise := func() float64 { return math.Exp(0.1 * src.NormFloat64()) }
	for _, c := range []struct {
		law          GrowthLaw
		k, a, fixed  float64
		next         func(int) int
		leastDecided int
	}{
		{Power, 1, 500, 0, byRatio, 95},
		{Power, 2, 10, 300, byRatio, 95},
		{Power, 3, 20, 2e7, byRatio, 50}, // a program's start-up
		{Power, 6, 1, 0, byOne, 0},
		{Power, 9, 1, 0, byOne, 0},
		{Exponential, 1.3, 100, 0, byOne, 50},
		{Exponential, 2, 20, 500, byOne, 50},
		{Exponential, 2, 20, 0, byRatio, 50},
		{Exponential, 8, 5, 100, byOne, 50},
		{Exponential, 3, 100, 2e7, byOne, 0},
	} {
		right, unclear := 0, 0
		for range trials {
			var rec record.Record
			climb(&rec, "s", c.next, func(n float64) float64 {
				if c.law == Power {
					return c.fixed + c.a*math.Pow(n, c.k)
				}
				return c.fixed + c.a*math.Pow(c.k, n)
			}, noise)
			if g := Scalings(&rec)[0].Curves[0].Time; g.Law == Unclear {
				unclear++
			} else if g.Law == c.law && g.Low <= c.k && c.k <= g.High {
				right++
			}
		}
		t.Logf("%s %v with %v fixed: %d right, %d unclear", c.law, c.k, c.fixed, right, unclear)
		if right+unclear < 95 || right < c.leastDecided {
			t.Errorf("want 95 right or unclear, and %d right", c.leastDecided)
		}
	}
}

func TestTheLeadChangesWhereTheLinesCross(t *testing.T) {
	var rec record.Record
	exact := func() float64 { return 1 }
	climb(&rec, "steep", byOne, func(n float64) float64 { return math.Pow(10, n) }, exact)
	climb(&rec, "gentle", byOne, func(n float64) float64 { return 1e4 * math.Pow(2, n) }, exact)
	climb(&rec, "twin", byOne, func(n float64) float64 { return 1e4 * math.Pow(2, n) * (1 + 0.1*math.Cos(math.Pi*n)) }, exact)
	s := Scalings(&rec)[0]
	if want := []Lead{{"steep", 2, 5}, {"gentle", 6, 16}}; !reflect.DeepEqual(s.Leads, want) {
		t.Errorf("got %v, want %v", s.Leads, want)
	}
	if dropped := s.Curves[0].Dropped; dropped.Size != 9 {
		t.Errorf("steep was dropped at %d, want 9", dropped.Size)
	}
}
