package props_test

import (
	"bytes"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/solvebench/solvebench/internal/kit/random"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/testenv/builtin"
)

// forInstances checks a property on instances of every shape, up to a size that keeps it quick.
func forInstances(t *testing.T, property func(*rapid.T, *problem.Problem, problem.Case)) {
	const largest = 12
	for _, p := range builtin.Problems(t) {
		t.Run(p.Name, rapid.MakeCheck(func(t *rapid.T) {
			shape := p.Shapes[rapid.IntRange(0, len(p.Shapes)-1).Draw(t, "shape")]
			size := rapid.IntRange(shape.Min, max(shape.Min, min(shape.Max, largest))).Draw(t, "size")
			property(t, p, problem.Draw(shape, size, random.FromRapid(t)))
		}))
	}
}

func readsBack(t *rapid.T, p *problem.Problem, instance problem.Instance) {
	back, err := p.Read(instance.Text())
	if err != nil || !back.Equal(instance) {
		t.Fatalf("this does not read back (error: %v):\n%s", err, instance.Text())
	}
}

func TestWritingThenReadingGivesTheInstanceBack(t *testing.T) {
	forInstances(t, func(t *rapid.T, p *problem.Problem, c problem.Case) { readsBack(t, p, c.Instance) })
}

func TestLawsMakeValidVariantsAndKeepTheOriginal(t *testing.T) {
	forInstances(t, func(t *rapid.T, p *problem.Problem, c problem.Case) {
		for _, law := range p.Laws {
			if variant, ok := law.Vary(random.FromRapid(t), c.Instance); ok {
				readsBack(t, p, variant)
			}
			if !bytes.Equal(c.Instance.Text(), c.Text) {
				t.Fatalf("the law %q changed its instance", law.Name)
			}
		}
	})
}

func TestShrinkingMakesValidInstancesAndEnds(t *testing.T) {
	forInstances(t, func(t *rapid.T, p *problem.Problem, c problem.Case) {
		seen := map[string]bool{string(c.Text): true}
		for instance := c.Instance; instance != nil; {
			skip, before := rapid.IntRange(0, 30).Draw(t, "skip"), instance.Text()
			var next problem.Instance
			for next = range instance.Smaller() {
				if skip--; skip < 0 {
					break
				}
			}
			if !bytes.Equal(instance.Text(), before) {
				t.Fatal("shrinking changed its instance")
			}
			if instance = next; next != nil {
				readsBack(t, p, next)
				if seen[string(next.Text())] {
					t.Fatalf("shrinking came back to:\n%s", next.Text())
				}
				seen[string(next.Text())] = true
			}
		}
	})
}

func TestPicturesStayOnTheirBoards(t *testing.T) {
	forInstances(t, func(t *rapid.T, p *problem.Problem, c problem.Case) {
		picture := c.Instance.Draw()
		if !bytes.Equal(c.Instance.Text(), c.Text) {
			t.Fatal("drawing changed its instance")
		}
		if picture == nil {
			return
		}
		for _, b := range picture.Boards {
			outside := func(cell int) bool { return cell < 0 || cell >= len(b.Cells) }
			if len(b.Cells)%b.Cols != 0 || slices.ContainsFunc(b.Route, outside) || slices.ContainsFunc(b.Marked, outside) {
				t.Fatalf("%+v is drawn for:\n%s", b, c.Text)
			}
		}
	})
}
