package props_test

import (
	"errors"
	"flag"
	"os"
	"testing"

	"github.com/solvebench/solvebench"
	"github.com/solvebench/solvebench/internal/testenv"
	"github.com/solvebench/solvebench/props"
)

// TestMain makes the default run repeatable; flags on the command line still win.
func TestMain(m *testing.M) {
	actAsProgram()
	seed, checks := "1", "10"
	if testenv.Deep() {
		seed, checks = "0", "2000"
	}
	if err := errors.Join(flag.Set("rapid.seed", seed), flag.Set("rapid.checks", checks)); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func TestSolvers(t *testing.T) {
	for _, suite := range solvebench.Problems() {
		problems, err := suite.Erase()
		if err != nil {
			t.Fatal(err)
		}
		t.Run(problems[0].Name, func(t *testing.T) {
			if !testenv.Deep() {
				t.Parallel()
			}
			if !testenv.Deep() && problems[0].Name == "caves" {
				props.Test(t, suite) // its wide sizes take as long as all the rest
				return
			}
			props.TestWide(t, suite)
		})
	}
}
