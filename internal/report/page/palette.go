package page

import (
	"fmt"
	"hash/crc32"
	"maps"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
)

// A look tells a solver from the others in three ways, so that colour is never the only cue.
type look struct {
	colour rgb
	marker marker
	dashes []float64
}

type rgb uint32

func (c rgb) String() string { return fmt.Sprintf("#%06x", uint32(c)) }

func (c rgb) isDark() bool {
	red, green, blue := c>>16, c>>8&0xff, c&0xff
	return (299*red+587*green+114*blue)/1000 < 0x60
}

const (
	ink   rgb = 0x1f2328
	muted rgb = 0x59636e
	grid  rgb = 0xdfe3e8
	band  rgb = 0xeef1f4
	paper rgb = 0xffffff
	alarm rgb = 0xb3261e
)

var usualNames = []string{"recursive", "stack", "bitmask", "hashed", "array", "bidirectional"}

// The usual names have Okabe and Ito's colours, and the rest mostly Paul Tol's darker ones.
var (
	usualLooks = []look{
		{0xd55e00, circle, nil},
		{0xe69f00, square, []float64{6, 3}},
		{0x0072b2, triangleUp, nil},
		{0xcc79a7, diamond, []float64{2, 2}},
		{0x009e73, triangleDown, []float64{8, 2, 2, 2}},
		{0x56b4e9, plus, []float64{4, 4}},
	}
	spareLooks = []look{
		{0x332288, star, nil},
		{0x882255, triangleRight, []float64{6, 3}},
		{0x999933, triangleLeft, []float64{2, 2}},
		{0x117733, hourglass, []float64{10, 3}},
		{0x222222, bowTie, []float64{4, 4}},
		{0x888888, pentagon, nil},
		{0xaa4499, sparkle, []float64{8, 2, 2, 2}},
	}
)

// A palette holds each solver's look.
type palette map[string]look

// paletteOf lets a name choose its look, so that it is the same on every page. A name moves
// on to the next look only if a rival, a solver of the same problem, has taken its own.
func paletteOf(records ...*record.Record) palette {
	problemsOf := map[string][]string{}
	for _, rec := range records {
		for _, row := range rec.Rows {
			problemsOf[row.Solver] = xslices.AppendNew(problemsOf[row.Solver], row.Problem)
		}
	}

	type claim struct {
		problem string
		spare   int
	}

	looks, taken := palette{}, map[claim]bool{}
	for _, name := range slices.Sorted(maps.Keys(problemsOf)) {
		if at := slices.Index(usualNames, name); at >= 0 {
			looks[name] = usualLooks[at]
			continue
		}

		spare := int(crc32.ChecksumIEEE([]byte(name)) % uint32(len(spareLooks)))
		for range spareLooks {
			if slices.ContainsFunc(problemsOf[name], func(problem string) bool { return taken[claim{problem, spare}] }) {
				spare = (spare + 1) % len(spareLooks)
			}
		}

		for _, problem := range problemsOf[name] {
			taken[claim{problem, spare}] = true
		}
		looks[name] = spareLooks[spare]
	}
	return looks
}
