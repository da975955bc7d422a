package analysis

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/solvebench/solvebench/internal/record"
)

func row(r *rand.Rand, solver, build string, ns, noise float64, rounds int) *record.Row {
	row := &record.Row{Solver: solver, Build: build, Status: "ok"}
	for range rounds {
		row.Samples = append(row.Samples, record.Sample{Calls: 1, NsPerOp: ns * math.Exp(noise*r.NormFloat64())})
	}
	return row
}

func TestSolversThatCannotBeToldApartShareARank(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	rows := []*record.Row{
		{Solver: "stuck", Status: "timeout"}, row(r, "slow", "", 300, 0.05, 16),
		row(r, "a", "", 100, 0.05, 32), row(r, "b", "", 100.5, 0.05, 32),
	}
	var ranks []int
	ranked := Rank(rows, len(rows))
	for _, r := range ranked {
		ranks = append(ranks, r.Rank)
	}
	if slow := ranked[2]; !slices.Equal(ranks, []int{1, 1, 3, 0}) || slow.Solver != "slow" || slow.Above(3) || slow.Below(3) {
		t.Errorf("got ranks %v and third %+v", ranks, slow)
	}
	if ranked[0].Settled || ranked[1].Settled {
		t.Error("a tie at this noise should be measured further")
	}
}

func TestVerdictsOfTimedRows(t *testing.T) {
	for _, tc := range []struct {
		ratio, noise float64
		want         Verdict
	}{
		{1, 0.01, Same}, {1.03, 0.005, Same}, {1.1, 0.01, Slower}, {0.9, 0.01, Faster},
		{1, 0.2, Inconclusive}, {1.1, 0.3, Inconclusive}, {1.04, 0.02, Inconclusive},
	} {
		r, gate := rand.New(rand.NewPCG(1, 1)), Gate{Threshold: 5, Rows: 12}
		c := gate.Changes([]*record.Row{row(r, "s", record.BaseBuild, 100, tc.noise, 32), row(r, "s", record.NewBuild, 100*tc.ratio, tc.noise, 32)})[0]
		if c.Verdict != tc.want || gate.Fails(c) != (tc.want == Slower) {
			t.Errorf("ratio %v, noise %v: got %s %+v, want %s", tc.ratio, tc.noise, c.Verdict, c.Interval, tc.want)
		}
		if gate.Strict = true; gate.Fails(c) != (tc.want == Slower || tc.want == Inconclusive) {
			t.Errorf("--strict on %s: got %v", tc.want, gate.Fails(c))
		}
	}
}

func TestVerdictsOfUntimedRows(t *testing.T) {
	for _, tc := range []struct {
		base, now string
		want      Verdict
	}{
		{"ok", "wrong", Wrong}, {"ok", "crash", Wrong}, {"ok", "declined", Wrong}, {"ok", "memory", Wrong}, {"ok", "timeout", Slower},
		{"wrong", "wrong", Wrong}, {"timeout", "timeout", Same}, {"declined", "declined", Same}, {"timeout", "ok", Faster},
		{"wrong", "ok", Inconclusive}, {"crash", "ok", Inconclusive}, {"memory", "ok", Inconclusive}, {"declined", "ok", Added},
		{"", "ok", Added}, {"", "declined", Added}, {"", "wrong", Wrong}, {"ok", "", Removed},
	} {
		var rows []*record.Row
		for build, status := range map[string]string{record.BaseBuild: tc.base, record.NewBuild: tc.now} {
			if status != "" {
				rows = append(rows, &record.Row{Build: build, Status: status, Samples: []record.Sample{{Calls: 1, NsPerOp: 1}}})
			}
		}
		if got := (Gate{Threshold: 5}).Changes(rows)[0].Verdict; got != tc.want {
			t.Errorf("%q then %q: got %s, want %s", tc.base, tc.now, got, tc.want)
		}
	}
}

// gateFails runs the stopping rule on twelve rows, the first of which has a true ratio.
func gateFails(r *rand.Rand, ratio, noise float64) bool {
	gate := Gate{Threshold: 5, Rows: 12}
	for range gate.Rows {
		base, now := row(r, "s", record.BaseBuild, 100, noise, 50), row(r, "s", record.NewBuild, 100*ratio, noise, 50)
		for n := 1; n <= 50; n++ {
			if !IsLook(n) && n < 50 {
				continue
			}
			a, b := *base, *now
			a.Samples, b.Samples = a.Samples[:n], b.Samples[:n]
			if c := gate.Changes([]*record.Row{&a, &b})[0]; c.Settled || n == 50 {
				if gate.Fails(c) {
					return true
				}
				break
			}
		}
		ratio = 1
	}
	return false
}

func TestGateHasFewFalseAlarmsAndSeesTenPercent(t *testing.T) {
	const runs = 400
	for _, tc := range []struct {
		ratio, noise float64
		least, most  int
	}{{1, 0.04, 0, runs / 100}, {1, 0.3, 0, runs / 100}, {1.1, 0.04, runs * 99 / 100, runs}} {
		r, failed := rand.New(rand.NewPCG(3, 3)), 0
		for range runs {
			if gateFails(r, tc.ratio, tc.noise) {
				failed++
			}
		}
		if failed < tc.least || failed > tc.most {
			t.Errorf("ratio %v, noise %v: the gate failed %d of %d runs, want %d to %d", tc.ratio, tc.noise, failed, runs, tc.least, tc.most)
		}
	}
}

// The rows differ in noise and in rounds, and the machine's speed swings twofold.
func TestRankingsCoverAsOftenAsTheyClaim(t *testing.T) {
	const runs, inputs = 500, 2
	odd := func(r *rand.Rand) float64 { return 0.7*r.NormFloat64() + 4*float64(r.IntN(20)/19) }
	for name, c := range map[string]struct {
		noise   func(*rand.Rand) float64
		spreads []float64
		rounds  []int
	}{
		"alike":            {(*rand.Rand).NormFloat64, []float64{5, 5, 5, 5, 5}, []int{5, 5, 5, 5, 5}},
		"a noisy slow row": {(*rand.Rand).NormFloat64, []float64{5, 4, 5, 6, 12}, []int{12, 12, 12, 12, 5}},
		"all unlike":       {(*rand.Rand).NormFloat64, []float64{3, 2, 5, 8, 12}, []int{8, 8, 8, 8, 8}},
		"odd processes":    {odd, []float64{5, 5, 5, 5, 5}, []int{10, 10, 10, 10, 6}},
		"stopping early":   {(*rand.Rand).NormFloat64, []float64{1, 1, 1.5, 2, 3}, []int{32, 32, 32, 32, 32}},
	} {
		r, missed := rand.New(rand.NewPCG(4, 4)), 0
		for range runs {
			miss := false
			for range inputs {
				rows := make([]*record.Row, len(c.spreads))
				for i := range rows {
					rows[i] = &record.Row{Status: "ok", Pool: 2, Size: 1 << (2 * i)}
				}
				for round, open := 1, rows; round <= c.rounds[0]; round++ {
					speed := 1 + r.Float64()
					for i, row := range rows {
						if round <= c.rounds[i] && slices.Contains(open, row) {
							ns := float64(row.Size) * speed * math.Exp(c.spreads[i]/100*c.noise(r))
							row.Samples = append(row.Samples, record.Sample{NsPerOp: ns})
						}
					}
					needed := UnsettledRanks(rows, inputs*len(rows), round)
					open = slices.DeleteFunc(slices.Clone(open), func(row *record.Row) bool { return !slices.Contains(needed, row) })
				}
				for _, ranked := range Rank(rows, inputs*len(rows)) {
					miss = miss || ranked.Above(float64(ranked.Size)) || ranked.Below(float64(ranked.Size))
				}
			}
			if miss {
				missed++
			}
		}
		if t.Logf("%s: %d of %d tables missed", name, missed, runs); missed > rankAlpha*runs {
			t.Errorf("%s: want at most %v", name, rankAlpha*runs)
		}
	}
}
