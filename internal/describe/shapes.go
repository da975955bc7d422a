package describe

import (
	"fmt"
	"slices"

	"github.com/solvebench/solvebench/gen/shape"
	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/problem"
)

// A style is a shape: how its inputs differ from the typical one.
type style struct {
	name, about string
	// An extra shape has no full-size run of its own in a check.
	isTimed, isVaried, isExtra bool

	terrain terrain
	family  family
	spread  spread
	cases   casePlan
	mix     mix
	// letters makes words, and numbers the other lists and the numbers of queries.
	letters, numbers pattern
	figure           figure
	pairing          pairing
	branching        branching
	// ordered sorts the lists, up or down.
	ordered bool
	// thin, if set, is the grid that keeps one side at its least.
	thin *line
	// extreme, if set, gives the integers at full size.
	extreme *extreme
}

// Shapes returns the families of inputs that suit the description. The size caps each count
// but that of edges, which follows the vertices.
func (d *Description) Shapes() (shapes []shape.Shape[*Input]) {
	for _, s := range d.styles() {
		made := shape.Shape[*Input]{Name: s.name, About: s.about, Min: 1, Full: int(d.full), Max: int(d.full)}
		made.Make = func(src shape.Source, size int) (*Input, string) { return d.generate(src, s, int64(size)), "" }
		if s.isTimed {
			made.Timed = []int{made.Full}
		}
		shapes = append(shapes, made)
	}
	return shapes
}

func (d *Description) styles() (distinct []style) {
	styles := []style{{name: "random", about: "typical: scattered walls, a connected graph, any numbers", isTimed: true}}
	for _, l := range d.all {
		if l.kind != nil {
			styles = append(styles, l.kind.styles()...)
		}
	}
	for _, v := range d.vars {
		if v.role == plain {
			styles = slices.Concat(styles, numberStyles, arithmeticStyles(v.span))
		}
	}

	// A search that runs short of time leaves out the last.
	styles = slices.Concat(styles, []style{variedStyle}, d.extremeStyles())
	usual := xslices.Without(styles, func(s style) bool { return s.isExtra })
	for _, s := range slices.Concat(usual, styles) {
		if !slices.ContainsFunc(distinct, func(other style) bool { return other.name == s.name }) {
			distinct = append(distinct, s)
		}
	}
	return distinct
}

// AddTo gives a problem the shapes whose names are free, and all else that a check can use. Its
// instances are what wrap makes of an input, and unwrap is the way back.
func (d *Description) AddTo(p *problem.Problem, wrap func(*Input) problem.Instance, unwrap func(problem.Instance) *Input) {
	if len(p.Shapes) == 0 && p.Every.Count == 0 {
		all := d.Every()
		random.Shuffle(shape.Seeded(0), all)
		p.Every.Count, p.Every.Nth = len(all), func(n int) (problem.Instance, string) { return wrap(all[n]), "" }
	}

	styles := d.styles()
	for i, s := range d.Shapes() {
		if _, isTaken := p.Shape(s.Name); !isTaken {
			p.Shapes = append(p.Shapes, erased(s, wrap))
		}
		if styles[i].isExtra {
			p.Extra = append(p.Extra, s.Name)
		}
	}

	p.SmallFirst = true
	p.Varied = Varied
	p.Bounds = d.Bounds()
	p.Reached = func(instance problem.Instance) []problem.Bound {
		if in := unwrap(instance); in != nil {
			return in.Reached()
		}
		return nil
	}
}

// erased draws again, a few times, for a small input that is outside the limits.
func erased(s shape.Shape[*Input], wrap func(*Input) problem.Instance) problem.Shape {
	const draws, smallInput = 8, 1 << 20
	erased := problem.Shape{Name: s.Name, About: s.About, Min: s.Min, Max: s.Max, Full: s.Full, Timed: s.Timed}

	erased.Make = func(src shape.Source, size int) (instance problem.Instance, _ string) {
		for range draws {
			in, _ := s.Make(src, size)

			// No program may be blamed for what it does on an input that is not valid.
			if broken := in.validate(); broken != nil {
				instance = problem.Plain{Fault: fmt.Errorf("the shape %s made an input in which %s; that is a fault of solvebench", s.Name, broken.promise)}
				continue
			}

			instance = wrap(in)
			if instance.Err() != nil || instance.InJudge("") || len(instance.Text()) >= smallInput {
				break
			}
		}
		return instance, ""
	}
	return erased
}
