package diff

import (
	"cmp"
	"context"
	"hash/maphash"
	"math/bits"
	"slices"
	"time"

	"github.com/solvebench/solvebench/internal/diff/driver"
	"github.com/solvebench/solvebench/internal/explore"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/props/spec"
)

// A search is that of one function.
type search struct {
	*pair
	*entry
	costs
	problem *problem.Problem
	values  *explore.Values
	// request has what is the same for all its programs. Its statements are the base's.
	request driver.Request

	// seen holds the hashes of recent programs, each in the place that it names, and features the coverage so far.
	seen     []uint64
	features map[uint32]bool
	// ran has a bit for each changed statement that a compared call ran.
	ran []byte

	// Of the different calls, so many were compared, varied from run to run, or were too much for the base.
	calls, varied, tooMuch int
	// failed counts the suspects that fresh processes did not show. IsUnconfirmed is set if one was more than slow.
	failed        int
	isUnconfirmed bool
	// runsAlone is set if a program does the same only as the first in its process, which triedAlone suspects have been asked.
	runsAlone  bool
	triedAlone int
	// repeats counts the programs in a row that were not new.
	repeats, batches int
	found            *difference
}

// The base runs a program for so long at first, or for far less while slow ones take too much of the time.
const (
	firstStatements, mostStatements = 10_000_000, 1_000_000_000
	firstPatience                   = 30 * time.Millisecond
)

func newSearch(p *pair, e *entry) (*search, error) {
	problems, err := spec.From(e.object.Name(), e.generator, func([]node) bool { return true }).Erase()
	if err != nil {
		return nil, err
	}

	prints := slices.ContainsFunc(p.catalog.functions, func(f *function) bool { return f.reach.Prints })
	return &search{
		pair: p, entry: e, costs: costs{risks: p.risks}, problem: problems[0], values: explore.NewValues(problems[0], p.plan.Seed+uint64(len(p.searches))<<32, e.hints),
		request:  driver.Request{Statements: firstStatements, Patience: firstPatience, Search: len(p.searches), ReadsStdout: prints},
		features: map[uint32]bool{}, seen: make([]uint64, 1<<15),
	}, nil
}

// runAll gives each turn to the search that is most behind.
func runAll(ctx context.Context, plan *Plan, searches []*search) error {
	const least = 1200 * time.Millisecond
	began, budget := time.Now(), plan.Budget

	for {
		open := xslices.Without(searches, (*search).isDone)
		if len(open) == 0 {
			return nil
		}

		next := slices.MinFunc(open, func(a, b *search) int { return cmp.Compare(a.turn(), b.turn()) })
		if time.Since(began) > budget && next.spent > 0 {
			return nil
		}

		plan.Progress("calling "+nameOf(next.decl.Function()), time.Since(began).Seconds()/budget.Seconds())
		if err := next.batch(ctx); err != nil {
			return err
		}

		if plan.endsEarly(searches) {
			budget = min(budget, max(least, time.Since(began)))
		}
	}
}

// endsEarly holds after a difference that is more than a detail.
func (p *Plan) endsEarly(searches []*search) bool {
	return !p.HasBudget && slices.ContainsFunc(searches, func(s *search) bool { return s.found != nil && s.found.rank <= faultGone })
}

// rank is that of its difference, if it has one.
func (s *search) rank() rank {
	if s.found == nil {
		return noMismatch
	}
	return s.found.rank
}

func (s *search) keepsState() bool { return len(s.reach.Writes)+len(s.setters) > 0 }

func (s *search) isDone() bool {
	const exhausted = 5000
	return s.rank() == otherResult || s.repeats > exhausted
}

// turn favours a function that has changed itself, one that gets to changed lines, and one with no difference yet.
func (s *search) turn() time.Duration {
	weight := time.Duration(1)
	if slices.Contains(s.changed, s.decl) {
		weight *= 4
	}
	if s.hasRunChanged() {
		weight *= 3
	}
	if s.found == nil {
		weight *= 2
	}
	return s.spent / weight
}

func (s *search) programIn(value problem.Instance) program {
	return s.catalog.programOf(value.(interface{ Value() []node }).Value(), s.function)
}

// draw returns programs that are new, and worth their time.
func (s *search) draw(count int) (values []problem.Valued, programs []program, _ error) {
	for tries := 0; len(programs) < count && tries < 8*count; tries++ {
		value, err := s.values.Next()
		if err != nil {
			return nil, nil, err
		}
		if value == nil {
			continue
		}

		prog := s.programIn(value)
		hash := maphash.Bytes(hashSeed, prog.encoded())

		seen := &s.seen[hash%uint64(len(s.seen))]
		if *seen == hash {
			s.repeats++
			continue
		}
		if s.repeats = 0; s.isRisky(prog, s.function) {
			continue
		}

		*seen = hash
		values, programs = append(values, value), append(programs, prog)
	}
	return values, programs, nil
}

var hashSeed = maphash.MakeSeed()

func (s *search) batch(ctx context.Context) error {
	began := time.Now()
	defer func() { s.spent += time.Since(began) }()

	// The first batches are short, so that each function soon has had one.
	size := min(32+s.calls/4, 256)

	// What one call leaves may hide the fault of the next, or be its cause. So some come first in their process, and some late.
	isFresh := s.needsFresh || s.keepsState()
	if s.batches++; isFresh {
		s.restart()
		size = max(1, size>>(s.batches%4*3))
	}

	values, programs, err := s.draw(size)
	if err != nil || len(programs) == 0 {
		return err
	}

	request, run := s.request, s.runAtOnce
	request.Muted = s.muted
	if s.isWasteful() {
		request.Statements /= 100
	}
	if s.isWasteful() || s.batches == 1 {
		run = s.runInTurn
	}

	results, err := run(ctx, request, programs)
	if err != nil {
		return err
	}

	var suspects []suspect
	for i := range min(len(results[0]), len(results[1])) {
		both := [2]driver.Result{results[0][i], results[1][i]}
		m := mismatchOf(both)
		s.learn(values[i], programs[i], both, m)

		if m.rank != noMismatch {
			one := suspect{value: values[i], program: programs[i], mismatch: m}
			if isFresh {
				one.earlier = func() program { return returned(programs[:i], results[0]) }
			}
			suspects = append(suspects, one)
		}
	}

	s.adjustLimits()
	return s.examine(ctx, suspects)
}

// returned joins the programs, each as far as its calls returned.
func returned(programs []program, results []driver.Result) (all program) {
	for i, prog := range programs {
		all = all.then(prog[:stepsUpTo(driver.Failed, results[i])])
	}
	return all
}

// learn counts the calls that agreed, and keeps a program that reached new code.
func (s *search) learn(value problem.Valued, prog program, results [2]driver.Result, m mismatch) {
	s.noteCost(prog, results)
	if explore.IsLong(value) {
		s.values.Charge(value, max(results[0].Took, results[1].Took))
	}

	before := s.calls
	for _, step := range prog[:m.agreed] {
		if step.function == s.function {
			s.calls++
		}
	}

	switch {
	case endingOf(results[0]) >= driver.Exited:
		if prog[len(results[0].Steps)-1].function == s.function {
			s.tooMuch++
		}
	case s.calls > before && m.rank == noMismatch:
		s.ran = union(s.ran, results[1].Changed)
	}

	var novelty uint32
	for side, r := range results {
		for _, feature := range r.Features {
			feature |= uint32(side) << 30
			if !s.features[feature] {
				s.features[feature], novelty = true, feature
			}
		}
	}
	if novelty > 0 && endingOf(results[0]) < driver.RanOut {
		s.values.Keep(value, uint64(novelty))
	}

	// Programs that get to the change are the best parents, whether they run much of it or little.
	var changed uint64
	for _, some := range results[1].Changed {
		changed += uint64(bits.OnesCount8(some))
	}
	if changed > 0 {
		s.values.Keep(value, changed<<40|uint64(endingOf(results[1])))
	}
}

func union(set, more []byte) []byte {
	set = append(set, make([]byte, max(0, len(more)-len(set)))...)
	for i, b := range more {
		set[i] |= b
	}
	return set
}

// adjustLimits gives a function more room if most of its calls run out.
func (s *search) adjustLimits() {
	if s.tooMuch > 8 && s.tooMuch > 4*s.calls && s.request.Statements < mostStatements {
		s.request.Statements *= 10
		s.request.Patience = min(3*s.request.Patience, limit.Full(s.plan.Caps).Time)
	}
}
