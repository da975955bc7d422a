package diff

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"github.com/solvebench/solvebench/internal/diff/driver"
	"github.com/solvebench/solvebench/internal/kit/xslices"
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

	// risks holds how large arguments have gone for each function. Wasted is the time lost on them, of all that was spent.
	risks         map[*function]*risk
	wasted, spent time.Duration
}

func (p *pair) open(ctx context.Context, entries []*entry) ([]*search, error) {
	p.catalog.findObservers()
	p.risks = map[*function]*risk{}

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

// searchOf returns nil for a function that reaches no change.
func (p *pair) searchOf(f *function) *search {
	if at := slices.IndexFunc(p.searches, func(s *search) bool { return s.function == f }); at >= 0 {
		return p.searches[at]
	}
	return nil
}

// A risk counts the programs in which a function had a large argument.
type risk struct{ quick, slow int }

// isRisky reports whether a program may well be slow, while too much time has gone on such.
func (p *pair) isRisky(prog program) bool {
	return 5*p.wasted > p.spent && slices.ContainsFunc(prog, func(s step) bool {
		r := cmp.Or(p.risks[s.function], &risk{})
		return r.quick <= 300*r.slow && hasLarge(s.args)
	})
}

func (p *pair) noteCost(prog program, results [2]driver.Result) {
	const slow, restart = 2 * time.Millisecond, 10 * time.Millisecond

	took := max(results[0].Took, results[1].Took)
	if results[0].EndsProcess || results[1].EndsProcess || endingOf(results[0]) == driver.Crashed {
		took += restart
	}
	isSlow := took > slow || endingOf(results[0]) == driver.RanOut
	if isSlow {
		p.wasted += took
	}

	for _, s := range xslices.Head(prog, len(results[0].Steps)) {
		if !hasLarge(s.args) {
			continue
		}

		r := cmp.Or(p.risks[s.function], &risk{})
		p.risks[s.function] = r
		if isSlow {
			r.slow++
		} else {
			r.quick++
		}
	}
}

func endingOf(r driver.Result) driver.Ending {
	if len(r.Steps) == 0 {
		return driver.Returned
	}
	return r.Steps[len(r.Steps)-1].Ending
}
