package judge

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/status"
)

// A fake is a solver that always ends the same way, and counts its calls.
type fake struct {
	run.Caller
	run.Runner
	outcome run.Outcome
	calls   int
}

func (f *fake) Open() run.Runner                 { return f }
func (f *fake) Close()                           {}
func (f *fake) AnswerIn(output, _ string) string { return output }

func (f *fake) Solve(context.Context, []byte, proc.Caps) (run.Outcome, error) {
	f.calls++
	return f.outcome, nil
}

// solverOf reads NAME=ANSWER, where the answer may be declines or hangs.
func solverOf(spec string) (run.Solver, *fake) {
	name, answer, _ := strings.Cut(spec, "=")
	f := &fake{outcome: run.Outcome{Status: status.OK, Answer: answer}}
	switch answer {
	case "declines":
		f.outcome = run.Outcome{Status: status.Declined}
	case "hangs":
		f.outcome = run.Outcome{Status: status.Timeout, Exhausted: true}
	}
	return run.Solver{Name: name, Caller: f}, f
}

type instance struct {
	problem.Instance
	wide bool
}

func (instance) Default() string        { return "" }
func (in instance) InJudge(string) bool { return !in.wide }

func describe(v Verdict) string {
	switch {
	case v.Reach:
		return "reach"
	case v.IsTruth:
		return "truth"
	case v.Status == status.OK && !v.Want.Known:
		return "unverified"
	case v.Status == status.Wrong:
		return "wrong:" + strings.ReplaceAll(v.Want.Sources(), " and ", "+")
	}
	return string(v.Status)
}

func TestDecide(t *testing.T) {
	for name, tc := range map[string]struct {
		// A call is a reference's name, or a solver of its own; one of the base ends in '.
		references, calls, want string
		given                   problem.Expected
		wide                    bool
		asked                   int
	}{
		"one reference is enough":          {references: "a=1 b=1", calls: "x=1", want: "ok", asked: 1},
		"two must agree to convict":        {references: "a=1 b=1 c=1", calls: "x=2", want: "wrong:a+b", asked: 2},
		"a wrong reference is outvoted":    {references: "a=2 b=1 c=1", calls: "x=1", want: "ok", asked: 3},
		"and is blamed alone":              {references: "a=2 b=1 c=1", calls: "a b c x=1", want: "wrong:b+c ok ok ok"},
		"a given answer is not outvoted":   {references: "a=1 b=1", calls: "a", given: problem.Expect("2", problem.Constructed, "given"), want: "wrong:given"},
		"an empty answer is an answer":     {references: "a=", calls: "x=7 y=", want: "wrong:a ok", asked: 1},
		"nobody vouches for themselves":    {references: "a=1 b=declines", calls: "a", want: "truth", asked: 1},
		"a name is not enough to be one":   {references: "a=1", calls: "a=2", want: "wrong:a", asked: 1},
		"a tie blames neither":             {references: "a=1 b=2", calls: "a b x=3", want: "disputed disputed wrong:a"},
		"agreement with no reference":      {references: "a=declines", calls: "x=1 y=1", want: "unverified unverified", asked: 1},
		"disagreement with no reference":   {references: "a=declines", calls: "x=1 y=2 z=declines", want: "disputed disputed declined", asked: 1},
		"the only reference has changed":   {references: "a=2", calls: "a a=1'", want: "disputed ok"},
		"a wrong solver was mended":        {references: "a=1", calls: "a x=1 a=1' x=2'", want: "truth ok ok wrong:a"},
		"a hang is a fault in range":       {references: "a=1", calls: "x=hangs", want: "timeout"},
		"and reach past it":                {references: "a=1", calls: "x=hangs", wide: true, want: "reach"},
		"a hung reference is passed over":  {references: "a=hangs b=1", calls: "x=1", want: "ok", asked: 2},
		"but past the range, so are all":   {references: "a=hangs b=1", calls: "x=1", wide: true, want: "unverified", asked: 1},
		"unless one has answered already":  {references: "a=hangs b=1", calls: "b x=2", wide: true, want: "truth wrong:b", asked: 1},
		"a reference's crash is its fault": {references: "a=hangs b=1", calls: "a b", want: "timeout truth", asked: 1},
	} {
		t.Run(name, func(t *testing.T) {
			p, fakes := &problem.Problem{}, map[string]*fake{}
			var references []run.Solver
			for _, spec := range strings.Fields(tc.references) {
				solver, f := solverOf(spec)
				references, p.References, fakes[solver.Name] = append(references, solver), append(p.References, solver.Name), f
			}
			var calls []Call
			for _, spec := range strings.Fields(tc.calls) {
				spec, isBase := strings.CutSuffix(spec, "'")
				solver, f := solverOf(spec)
				if at := slices.Index(p.References, spec); at >= 0 {
					solver, f = references[at], fakes[spec]
				}
				calls = append(calls, Call{solver, f.outcome, isBase})
			}
			verdicts, err := New(p, references, proc.Caps{}).Decide(t.Context(), problem.Case{Instance: instance{wide: tc.wide}, Want: tc.given}, calls...)
			var got []string
			for _, v := range verdicts {
				got = append(got, describe(v))
			}
			asked := 0
			for _, f := range fakes {
				asked += f.calls
			}
			if err != nil || strings.Join(got, " ") != tc.want || asked != tc.asked {
				t.Errorf("got %v after %d calls of references (error: %v), want %s after %d", got, asked, err, tc.want, tc.asked)
			}
		})
	}
}

func TestAHopelessReferenceIsNotAskedAgain(t *testing.T) {
	reference, f := solverOf("a=hangs")
	solver, own := solverOf("x=1")
	j := New(&problem.Problem{References: []string{"a"}}, []run.Solver{reference}, proc.Caps{})
	for _, step := range []struct {
		shape       string
		size, asked int
	}{{"chain", 20, 1}, {"chain", 30, 1}, {"chain", 10, 2}, {"star", 30, 3}} {
		c := problem.Case{Instance: instance{wide: true}, Shape: step.shape, Size: step.size}
		if _, err := j.Fork().Decide(t.Context(), c, Call{Solver: solver, Outcome: own.outcome}); err != nil || f.calls != step.asked {
			t.Errorf("%+v: asked %d times (error: %v)", step, f.calls, err)
		}
	}
}
