package worker

import (
	"os"
	"time"

	"github.com/solvebench/solvebench/internal/explore"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/run/proc"
)

// A searcher draws, calls and compares in the worker, where a case crosses no pipe. It gives no verdict:
// the harness puts what looks wrong to the judge, like any other case.
type searcher struct {
	problem *problem.Problem
	solver  int
	running running
	// try takes one case, and returns the solver's reply if that looks wrong.
	try func() (suspect *Reply)

	wantsHashes bool
	tally       Tally
	// recent holds the last cases that the solver was called on, by their count.
	recent [32]problem.Instance
	called int
}

func (s *server) search(p *problem.Problem, solver int, request Request) Reply {
	plan := request.Search
	if s.searcher == nil {
		var err error
		if s.searcher, err = newSearcher(p, solver, plan); err != nil {
			return Reply{Refused: "no way to search: " + err.Error()}
		}
	}

	r := s.searcher
	r.wantsHashes = plan.Hashes
	r.tally = Tally{Hashes: r.tally.Hashes[:0]}

	for began := time.Now(); r.tally.Cases() < request.Calls && r.tally.Err == "" && time.Since(began) < plan.Time; {
		suspect := r.try()
		r.running.set(Generator)

		if suspect != nil {
			suspect.Tally = r.tallyWithSuspect()
			return *suspect
		}
	}
	return Reply{Tally: r.tally}
}

func newSearcher(p *problem.Problem, solver int, plan *SearchPlan) (*searcher, error) {
	file, err := os.OpenFile(plan.Running, os.O_RDWR, 0)
	if err != nil {
		return nil, err
	}
	defer file.Close()

	s := &searcher{problem: p, solver: solver}
	if p.HasValues() {
		s.try = newValueSearch(s, plan).try
	} else {
		s.try = (&textSearch{searcher: s, search: explore.NewSearch(p, explore.Plan{Seed: plan.Seed, Hints: plan.Hints})}).try
	}

	s.running, err = proc.Map(file, RunningBytes)
	return s, err
}

func (s *searcher) beginSolver(instance problem.Instance) {
	s.recent[s.called%len(s.recent)] = instance
	s.called++
	s.running.set(Subject)
}

func (s *searcher) tallyWithSuspect() Tally {
	var texts [][]byte
	for nth := max(0, s.called-len(s.recent)); nth < s.called; nth++ {
		texts = append(texts, s.recent[nth%len(s.recent)].Text())
	}

	tally := s.tally
	tally.Earlier, tally.Suspect = texts[:len(texts)-1], texts[len(texts)-1]
	return tally
}

// noTruth counts a case on which the reference failed.
func (s *searcher) noTruth(instance problem.Instance, how string) {
	s.tally.Unverified++
	if s.tally.NoTruthOn == nil {
		s.tally.NoTruthOn, s.tally.NoTruth = instance.Text(), how
	}
}
