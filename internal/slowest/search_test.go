package slowest

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/testenv"
	cavesprops "github.com/solvebench/solvebench/props/caves"
	mazeprops "github.com/solvebench/solvebench/props/maze"
	"github.com/solvebench/solvebench/props/spec"
	"github.com/solvebench/solvebench/solvers"
)

// mostSteps stands for the time cap.
const mostSteps = 20_000_000

// A stepper meters a solver by its steps, on a clock of its own, so that a search goes the same way on any machine.
type stepper struct {
	t       *testing.T
	problem *problem.Problem
	count   func(problem.Case) (steps int, answer string)
	clock   time.Duration
	last    time.Duration
}

// A maker of steppers erases a solver's type.
type steppers func(*testing.T) *stepper

func stepping[I any](s spec.Spec[I], solve func(I, *int) solvers.Answer) steppers {
	return func(t *testing.T) *stepper {
		problems, err := s.Erase()
		if err != nil {
			t.Fatal(err)
		}
		return &stepper{t: t, problem: problems[0], count: func(c problem.Case) (steps int, answer string) {
			instance, err := s.Read(c.Text)
			if err != nil {
				t.Fatalf("%s is not valid: %v\n%s", c.Name, err, c.Text)
			}
			answer = solve(instance, &steps).String()
			return steps, answer
		}}
	}
}

func (m *stepper) first(_ context.Context, c problem.Case) (time.Duration, error) {
	const aTry, aByte, aStep = time.Millisecond, 100 * time.Nanosecond, 5 * time.Nanosecond
	m.clock += aTry + aByte*time.Duration(len(c.Text))
	truth, err := c.Instance.Solve(m.problem.SolverIndex(c.Instance.Default()))
	if err != nil || !c.Instance.InJudge(truth.String()) {
		return 0, nil
	}
	steps, answer := m.count(c)
	m.last = time.Duration(max(1, steps))
	if m.clock += aStep * m.last; steps >= mostSteps {
		return 0, errEnded
	}
	if !problem.SameAnswer(answer, truth.String()) {
		m.t.Fatalf("got %s, want %s for\n%s", answer, truth, c.Text)
	}
	return m.last, nil
}

func (m *stepper) again(context.Context, problem.Case) (time.Duration, error) { return m.last, nil }

func (m *stepper) spent() time.Duration { return m.clock }

// plain returns the steps on some inputs of a shape at its full size.
func (m *stepper) plain(shape problem.Shape, seeds uint64) (steps []float64) {
	for seed := range seeds {
		if cost, err := m.first(m.t.Context(), problem.Generate(shape, shape.Full, seed)); cost > 0 || err != nil {
			steps = append(steps, float64(m.last))
		}
	}
	return steps
}

func (m *stepper) typical() (mean float64) {
	all := m.plain(m.problem.JudgeShapes()[0], 16)
	for _, steps := range all {
		mean += steps / float64(len(all))
	}
	return mean
}

// search returns the most steps that it found. Once those are enough it skips the rest of the budget.
func (m *stepper) search(budget time.Duration, seed uint64, enough float64) float64 {
	m.clock = 0
	s := newSearch(m.problem, m, budget, seed)
	s.show = func() {
		if s.best != nil && float64(costOf(s.best)) >= enough {
			m.clock = max(m.clock, budget)
		}
	}

	if err := s.run(m.t.Context()); errors.Is(err, errEnded) {
		return mostSteps
	} else if err != nil {
		m.t.Fatal(err)
	}
	return float64(costOf(s.best))
}

var slowAtWorst = []struct {
	name string
	steppers
	// needsSearch is set if the search must find twice the steps of any shape as it is.
	needsSearch bool
}{
	{"a cache where five meet", stepping(cavesprops.Spec().Part("caves2"), cacheAtCrossings(5)), true},
	{"A* on a list", stepping(mazeprops.Spec(), scanForBest), false},
	{"a queue that may be jumped", stepping(roadsProblem(), queued(true)), true},
	{"a cache where four passages meet", stepping(cavesprops.Spec().Part("caves2"), cacheAtCrossings(4)), true},
	{"sweeps", stepping(mazeprops.Spec(), sweep), false},
	{"routes in the queue", stepping(mazeprops.Spec(), copyRoutes), false},
	{"Bellman-Ford", stepping(roadsProblem(), bellmanFord), false},
	{"a queue", stepping(roadsProblem(), queued(false)), false},
	{"stale entries", stepping(roadsProblem(), dijkstra(false)), false},
	{"unbalanced unions", stepping(roadsProblem(), uniteFirst), false},
}

func TestSlowSolversAreDrivenToTenTimesTheirTypicalSteps(t *testing.T) {
	// The first three are one for each problem.
	cases, seeds, least, budget := slowAtWorst[:3], uint64(1), 1, 500*time.Millisecond
	if testenv.Deep() {
		cases, seeds, least, budget = slowAtWorst, 10, 9, 4*time.Second
	}
	for _, solver := range cases {
		t.Run(solver.name, func(t *testing.T) {
			m := solver.steppers(t)
			typical, bestPlain := m.typical(), 0.0
			for _, shape := range m.problem.JudgeShapes() {
				bestPlain = max(bestPlain, slices.Max(append(m.plain(shape, seeds), 0)))
			}

			slowFrom, beatenFrom := 10*typical, 2*bestPlain
			enough := slowFrom
			if solver.needsSearch {
				enough = max(slowFrom, beatenFrom)
			}

			var ratios []int
			slow, beaten := 0, 0
			for seed := range seeds {
				goal := enough
				if seed == 0 {
					goal = math.Inf(1) // every stage is run, and its inputs are checked
				}

				found := m.search(budget, seed, goal)
				if ratios = append(ratios, int(found/typical)); found >= slowFrom {
					slow++
				}
				if found >= beatenFrom {
					beaten++
				}
			}
			t.Logf("typical %.0f steps; best plain shape %.1f times that; found %v", typical, bestPlain/typical, ratios)
			if slow < least {
				t.Errorf("ten times the typical steps on %d of %d seeds", slow, seeds)
			}
			if solver.needsSearch && beaten < least {
				t.Errorf("twice the best plain shape on %d of %d seeds", beaten, seeds)
			}
		})
	}
}

// A slowMeter charges for an input by its length alone, but for a stall on one call.
type slowMeter struct {
	clock time.Duration
	// whole holds the shapes that were run at their full size.
	whole    map[string]bool
	full     int
	declines string
	stallsOn string
}

func (m *slowMeter) first(ctx context.Context, c problem.Case) (time.Duration, error) {
	if c.Shape == m.declines {
		return 0, nil
	}
	cost, err := m.again(ctx, c)
	if c.Size == m.full && !m.whole[c.Shape] && c.Shape == m.stallsOn {
		cost *= 5
	}
	m.whole[c.Shape] = m.whole[c.Shape] || c.Size == m.full
	return cost, err
}

func (m *slowMeter) again(_ context.Context, c problem.Case) (time.Duration, error) {
	cost := 50*time.Millisecond + 10*time.Microsecond*time.Duration(len(c.Text))
	m.clock += cost
	return cost, nil
}

func (m *slowMeter) spent() time.Duration { return m.clock }

func searchSlowly(t *testing.T, m *slowMeter, budget time.Duration) *search {
	p := stepping(roadsProblem(), nil)(t).problem
	m.whole, m.full = map[string]bool{}, p.JudgeShapes()[0].Full
	s := newSearch(p, m, budget, 1)
	if err := s.run(t.Context()); err != nil {
		t.Fatal(err)
	}
	return s
}

// barelyEnough is a budget for one full-size run of each shape.
func barelyEnough(t *testing.T) time.Duration {
	return time.Duration(len(stepping(roadsProblem(), nil)(t).problem.JudgeShapes())) * 720 * time.Millisecond
}

func TestEveryShapeComesBeforeAnyMutation(t *testing.T) {
	m := &slowMeter{}
	s := searchSlowly(t, m, barelyEnough(t))
	for _, shape := range s.Makers {
		if !m.whole[shape.Name] {
			t.Errorf("%s was not run at full size", shape.Name)
		}
	}
}

func TestShapesThatWereNotTimedAreNamed(t *testing.T) {
	s := searchSlowly(t, &slowMeter{declines: "star"}, barelyEnough(t))
	if got := namesOf(s.untimed); !slices.Equal(got, []string{"star"}) {
		t.Errorf("got %v as untimed", got)
	}

	m := &slowMeter{}
	s = searchSlowly(t, m, 4*time.Second)
	for _, shape := range s.Makers {
		if m.whole[shape.Name] == slices.Contains(s.untried, shape) {
			t.Errorf("%s: run is %v, but the untried are %v", shape.Name, m.whole[shape.Name], namesOf(s.untried))
		}
	}
}

func TestAStallDoesNotMakeTheBestInput(t *testing.T) {
	s := searchSlowly(t, &slowMeter{stallsOn: "path"}, 30*time.Second)
	if s.best.Shape == "path" {
		t.Errorf("the best is %s, at %v", s.best.Name, costOf(s.best))
	}
}

// The caves have a shape with more routes than the puzzle's inputs have.
func TestAShapeMadeToLiePastTheRangeIsNotMissed(t *testing.T) {
	m := slowAtWorst[0].steppers(t)
	s := newSearch(m.problem, m, time.Minute, 1)
	if err := s.survey(t.Context(), 1); err != nil {
		t.Fatal(err)
	}
	if len(s.untried)+len(s.untimed) > 0 {
		t.Errorf("untried %v, untimed %v", namesOf(s.untried), namesOf(s.untimed))
	}
}
