package props_test

import (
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
	name, value := "rapid.seed", "1"
	if testenv.Deep() {
		name, value = "rapid.checks", "5000"
	}
	if err := flag.Set(name, value); err != nil {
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
		t.Run(problems[0].Name, func(t *testing.T) { props.TestWide(t, suite) })
	}
}
