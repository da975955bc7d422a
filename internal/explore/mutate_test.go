package explore

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/props/spec"
	"github.com/solvebench/solvebench/solvers"
)

func TestEditsAndBiasesKeepTheDescription(t *testing.T) {
	p, rng := described(t), rand.New(rand.NewPCG(1, 1))
	for _, m := range NewMutator(p, 1).Makers {
		r, changed := bias{maker: m, seed: rng.Uint64(), scale: 1}, 0
		c, used := r.makeAt(12)
		for range 40 {
			r = r.mutated(rng, used)
			c, used = r.makeAt(12)
			if _, err := p.ReadStrictly(c.Text); err != nil {
				t.Fatalf("a recipe of %s: %v\n%s", m.Name, err, c.Text)
			}
			if again, _ := r.makeAt(12); !bytes.Equal(again.Text, c.Text) {
				t.Fatalf("a recipe of %s gave two inputs", m.Name)
			}
			before := bytes.Clone(c.Text)
			if instance, ok := edited(p, c, wideEdits, rng); ok && !bytes.Equal(problem.NewCase("", instance).Text, before) {
				changed++
			}
			if !bytes.Equal(c.Text, before) {
				t.Fatalf("an edit wrote to its parent, from %s", m.Name)
			}
		}
		if changed == 0 {
			t.Errorf("no edit of %s was valid", m.Name)
		}
	}
}

func erased[I any](t *testing.T, s spec.Spec[I]) *problem.Problem {
	problems, err := s.With("none", func(I) (solvers.Answer, error) { return nil, nil }).Erase()
	if err != nil {
		t.Fatal(err)
	}
	return problems[0]
}

func described(t *testing.T) *problem.Problem {
	same := func(text []byte) []byte { return text }
	return erased(t, spec.Spec[[]byte]{
		Problem:     solvers.Problem[[]byte]{Name: "roads", Read: func(text []byte) ([]byte, error) { return text, nil }, Write: same},
		Description: "n:2..2000 m:1..6000\nedges m on 1..n weight 1..1e9",
	})
}
