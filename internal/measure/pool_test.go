package measure

import (
	"slices"
	"testing"
	"time"

	"github.com/solvebench/solvebench/gen"
	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/props/spec"
	"github.com/solvebench/solvebench/solvers"
)

// varied is echo with a shape of a thousand inputs and one of three, and only these solvers.
func varied(list ...solvers.Solver[int]) spec.Spec[int] {
	spec := echo()
	spec.Solvers = slices.Concat(spec.Solvers[:1], list)
	among := func(count int) func(gen.Source, int) (int, string) {
		return func(src gen.Source, _ int) (int, string) { return 100 + src.IntN(count), "" }
	}
	spec.Shapes = []gen.Shape[int]{{Name: "many", Min: 1, Full: 1, Timed: []int{1}, Make: among(1000)}, {Name: "three", Min: 1, Full: 1, Timed: []int{1}, Make: among(3)}}
	return spec
}

// timedJob is the timed inputs of a spec, with no opening check.
func timedJob(t *testing.T, spec spec.Spec[int]) (Job, Options) {
	problems, err := spec.Erase()
	if err != nil {
		t.Fatal(err)
	}
	p, binary := problems[0], run.TestBinary(t, problems)
	return Job{Problem: p, Cases: p.Timed(), Given: true, Solvers: run.Solvers(p, binary)},
		Options{Check: check.Options{References: binary, Out: t.TempDir()}}
}

func measured(t *testing.T, spec spec.Spec[int], adjust func(*Job, *Options)) *record.Record {
	job, opts := timedJob(t, spec)
	adjust(&job, &opts)
	rec := record.New(record.CompareKind, "")
	if err := Run(t.Context(), rec, []Job{job}, opts); err != nil {
		t.Fatal(err)
	}
	return rec
}

func TestEveryAnswerOfAPoolIsChecked(t *testing.T) {
	const size = 12
	rare, _ := varied().Shapes[0].Make(gen.Seeded(size), 1)
	spec := varied(solvers.Solver[int]{Name: "wrong-on-the-last", Solve: func(n int) (solvers.Answer, error) {
		if n == rare {
			n++
		}
		return solvers.Int(n), nil
	}})
	rec := measured(t, spec, func(_ *Job, opts *Options) { opts.Pool = size })
	if len(rec.Failures) != 1 || rec.Failures[0].Want != solvers.Int(rare).String() {
		t.Errorf("got the failures %+v, want one on %d", rec.Failures, rare)
	}
	for _, row := range rec.Rows {
		want := map[string]int{"many": size, "three": 3}[row.Shape]
		if row.Solver != "right" {
			continue
		}
		if row.Pool != want || len(row.Samples) == 0 || slices.ContainsFunc(row.Samples, func(s record.Sample) bool { return s.Calls%want != 0 }) {
			t.Errorf("got %+v, want whole passes over %d inputs", row, want)
		}
	}
}

func TestASampleTakesEachInputEquallyOften(t *testing.T) {
	for _, c := range []timedRow{
		{perCall: 30}, {perCall: 170 * time.Microsecond}, {perCall: time.Second},
		{perCall: 40 * time.Microsecond, work: run.Workload{Repeat: true}}, {perCall: 300 * time.Microsecond, cost: run.Cost{Calls: 1}},
	} {
		for _, size := range []int{1, 3, 16} {
			c.work.Pool = make([][]byte, size)
			p, visits := c.plan(), make([]int, size)
			for nth := range p.batches {
				from, calls := p.batch(nth)
				for i := range calls {
					visits[p.last(from, i+1)%size]++
				}
			}
			if slices.Min(visits) == 0 || slices.Min(visits) != slices.Max(visits) {
				t.Errorf("%v a call, %+v: the inputs are taken %v times", c.perCall, p, visits)
			}
		}
	}
}

func TestPoolSize(t *testing.T) {
	const ms = time.Millisecond
	for _, c := range []struct {
		usual int
		each  time.Duration
		want  int
	}{
		{0, 1, 256}, {0, 3 * ms, 64}, {0, time.Second, 1},
		{16, 3 * ms, 16}, {16, 40 * ms, 16}, {16, 60 * ms, 2}, {16, ms, 128},
	} {
		if got := poolSize(c.usual, c.each, passTime); got != c.want {
			t.Errorf("usually %d, %v each: got %d, want %d", c.usual, c.each, got, c.want)
		}
	}
}

func asRegression(job *Job, opts *Options) {
	for _, solver := range job.Solvers {
		solver.StartUp++ // which makes it another build's
		job.Base = append(job.Base, solver)
	}
	job.Regression, job.Cases, opts.Pool, opts.Gate = true, job.Cases[:1], 2, &analysis.Gate{Threshold: 5}
}

func TestAnUnchangedSolverIsSameAndNotTimed(t *testing.T) {
	rec := measured(t, varied(echo().Solvers[1]), func(job *Job, opts *Options) {
		asRegression(job, opts)
		job.Unchanged = map[string]string{"right": "nothing reaches it"}
	})
	changes := analysis.GateOf(rec).All(rec)
	if c := changes[0]; c.Verdict != analysis.Same || c.Note != "nothing reaches it" || c.BaseNs+c.NewNs > 0 || !changes[1].Weighed() {
		t.Errorf("got %+v", changes)
	}
}

func TestOnlyAnUndecidedInputGoesPastTheBudget(t *testing.T) {
	for name, c := range map[string]struct {
		ns        []float64
		hasBudget bool
		want      bool
	}{
		"undecided":              {[]float64{80, 130, 90, 140, 100}, false, true},
		"with the user's budget": {[]float64{80, 130, 90, 140, 100}, true, false},
		"slower":                 {[]float64{200, 200, 201, 200, 201}, false, false},
	} {
		base, now := &timedRow{row: record.Row{Status: "ok", Build: record.BaseBuild}}, &timedRow{row: record.Row{Status: "ok"}}
		for _, ns := range c.ns {
			base.row.Samples = append(base.row.Samples, record.Sample{NsPerOp: 100})
			now.row.Samples = append(now.row.Samples, record.Sample{NsPerOp: ns})
		}

		s := &problemRun{groups: []*inputGroup{{cells: []*timedRow{base, now}, rounds: len(c.ns)}}, prepared: 1, spent: 2 * time.Second}
		s.opts = Options{Gate: &analysis.Gate{Threshold: 5}, Budget: time.Second, HasBudget: c.hasBudget}
		s.all = []*problemRun{s}

		s.allowOvertime()
		if _, isDue := s.due(); isDue != c.want {
			t.Errorf("%s: due is %v", name, isDue)
		}
	}
}

func TestARoundAcrossAPauseIsDropped(t *testing.T) {
	job, opts := timedJob(t, varied())
	job.Cases, opts.Pool = job.Cases[:1], 1
	s := newProblemRun(job, opts)
	if err := s.prepare(t.Context()); err != nil {
		t.Fatal(err)
	}
	counts := []uint64{0, 0, 0, 1, 1, 1} // before and after each round
	s.pauses = func() (count uint64) {
		count, counts = counts[0], counts[1:]
		return count
	}
	for range 3 {
		if err := s.round(t.Context(), s.groups); err != nil {
			t.Fatal(err)
		}
	}
	if got := len(s.cells()[0].row.Samples); got != 2 || s.groups[0].rounds != 2 {
		t.Errorf("got %d samples of %d rounds, want 2", got, s.groups[0].rounds)
	}
}
