// Package explore finds inputs. Each is a function of the choices that a shape makes, so one
// engine draws, mutates, keeps and shrinks for every generator, and only the aim differs: a
// failure, a high cost, a shorter input. It knows no solver and no clock; its caller tries
// each input, and says when to stop.
//
// A choice is known by its site, the place in the shape's code that asks for it. That gives a
// tape of bare numbers its structure: a site that comes again and again is a loop.
package explore

import (
	"maps"
	"math"
	"runtime"

	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/problem"
)

// A Maker is a shape with the sites that it has been seen to have.
type Maker struct {
	problem.Shape
	// power makes a share of the full size smaller, for a shape whose length grows faster than the usual one's.
	power float64
	sites map[[4]uintptr]site
	hints random.Hints
	// isOneSite spares a shape that needs no steering the search for its sites, which is most of a draw's cost.
	isOneSite bool
}

// A site numbers a place that draws.
type site int

// NewMaker returns a maker for one goroutine.
func NewMaker(s problem.Shape) *Maker {
	return &Maker{Shape: s, power: 1, sites: map[[4]uintptr]site{}}
}

// fork returns a maker for another goroutine, which knows the same sites.
func (m *Maker) fork() *Maker {
	fork := *m
	fork.sites = maps.Clone(m.sites)
	return &fork
}

// caller returns the site that has called a source's IntN.
func (m *Maker) caller() site {
	if m.isOneSite {
		return 0
	}

	// Four frames reach past helpers such as random.Chance.
	var callers [4]uintptr
	runtime.Callers(3, callers[:])

	at, isKnown := m.sites[callers]
	if !isKnown {
		at = site(len(m.sites))
		m.sites[callers] = at
	}
	return at
}

// Level keeps the shape's inputs at a share of the full size within so many bytes.
func (m *Maker) Level(share float64, bytes int) {
	for size := 2 * max(m.Min, 8); float64(size) <= share*float64(m.Full); size *= 2 {
		if len(problem.Generate(m.Shape, size, 0).Text) > bytes {
			m.power = math.Log(float64(size/2)/float64(m.Full)) / math.Log(share)
			return
		}
	}
}
