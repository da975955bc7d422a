package diff

import (
	"context"
	"slices"
	"sync"

	"github.com/solvebench/solvebench/internal/diff/driver"
	"github.com/solvebench/solvebench/internal/limit"
)

// A pair is the two versions of a package, ready to be called.
type pair struct {
	plan      *Plan
	catalog   *catalog
	changes   *changes
	base, now *version

	servers [2]*server
	// plain holds those with no counters, which are built only to confirm a time.
	plain [2]*server
	// counters holds that of each changed line.
	counters map[place]int
	searches []*search
	// muted names the observers that differ themselves.
	muted []string

	// needsFresh is set once calls have seemed to depend on earlier ones.
	needsFresh bool
	// risks is shared by the searches.
	risks map[use]risk
}

func (p *pair) open(ctx context.Context, entries []*entry) ([]*search, error) {
	p.catalog.findObservers()
	p.risks = map[use]risk{}

	var err error
	p.servers, err = p.link(ctx, true)
	if err != nil {
		return nil, err
	}

	for _, e := range entries {
		s, err := newSearch(p, e)
		if err != nil {
			return nil, err
		}
		p.searches = append(p.searches, s)
	}
	return p.searches, nil
}

func (p *pair) link(ctx context.Context, isCounting bool) (servers [2]*server, _ error) {
	lines := map[string][]int{}
	for _, d := range p.changes.now.Decls() {
		lines[d.File] = append(lines[d.File], p.changes.lines[d]...)
	}

	// The catalog fills its caches as it writes, so it writes for one at a time.
	var writing sync.Mutex
	err := both(0, 1, func(side int) error {
		v := []*version{p.base, p.now}[side]
		o := &overlay{catalog: p.catalog, version: v}

		writing.Lock()
		main, err := o.write(isCounting, lines)
		writing.Unlock()
		if err != nil {
			return err
		}
		if v == p.now && isCounting {
			p.counters = o.counters
		}

		binary, err := v.build.LinkWith(ctx, main, o.sources)
		servers[side] = &server{binary: binary, scratch: v.tree.Temp, caps: limit.Full(p.plan.Caps)}
		return err
	})
	return servers, err
}

func (p *pair) close() {
	for _, s := range append(p.servers[:], p.plain[:]...) {
		if s != nil {
			s.stop()
		}
	}
}

// withRoom is for the new version, so that it runs out only if it is much slower.
func withRoom(request driver.Request) driver.Request {
	request.Statements *= 20
	request.Patience *= 4
	return request
}

func (p *pair) runAtOnce(ctx context.Context, request driver.Request, programs []program) (results [2][]driver.Result, _ error) {
	requests := [2]driver.Request{request, withRoom(request)}
	err := both(0, 1, func(side int) (err error) {
		results[side], err = p.servers[side].run(ctx, requests[side], programs)
		return err
	})
	return results, err
}

// runInTurn spares the new version the steps that the base does not finish.
func (p *pair) runInTurn(ctx context.Context, request driver.Request, programs []program) (results [2][]driver.Result, err error) {
	results[0], err = p.servers[0].run(ctx, request, programs)
	if err != nil {
		return results, err
	}

	var finished []program
	for i, r := range results[0] {
		finished = append(finished, programs[i][:stepsUpTo(driver.Panicked, r)])
	}

	results[1], err = p.servers[1].run(ctx, withRoom(request), finished)
	return results, err
}

// stepsUpTo counts those that ended no worse.
func stepsUpTo(worst driver.Ending, r driver.Result) int {
	if endingOf(r) > worst {
		return len(r.Steps) - 1
	}
	return len(r.Steps)
}

// restart has the next calls made in new processes.
func (p *pair) restart() {
	for _, s := range p.servers {
		s.stop()
	}
}

// searchOf returns nil for a function that reaches no change.
func (p *pair) searchOf(f *function) *search {
	if at := slices.IndexFunc(p.searches, func(s *search) bool { return s.function == f }); at >= 0 {
		return p.searches[at]
	}
	return nil
}

func endingOf(r driver.Result) driver.Ending {
	if len(r.Steps) == 0 {
		return driver.Returned
	}
	return r.Steps[len(r.Steps)-1].Ending
}
