package builtin

import (
	"flag"
	"fmt"
	"regexp"
	"strings"

	"github.com/solvebench/solvebench"
	"github.com/solvebench/solvebench/internal/kit/safe"
)

// ReadyBenchmarks is for the TestMain of a package that has BenchmarkSolve. At go test's second a
// row all the problems would take too long; -benchtime still wins.
func ReadyBenchmarks() error {
	err := flag.Set("test.benchtime", "500ms")
	flag.Parse()

	if meant := meantPattern(flag.Lookup("test.bench").Value.String()); meant != "" {
		fmt.Println("No benchmark has that name. You may mean:", safe.Command("go", "test", "-bench", meant))
	}
	return err
}

// meantPattern takes the name of a problem or of a solver, which go test would pass over in silence.
func meantPattern(pattern string) (meant string) {
	first, _, _ := strings.Cut(pattern, "/")
	if isMatch, _ := regexp.MatchString(first, "BenchmarkSolve"); isMatch {
		return ""
	}

	name := strings.ToLower(strings.TrimPrefix(strings.TrimPrefix(strings.Trim(first, "^$"), "Benchmark"), "problem="))
	for _, suite := range solvebench.Problems() {
		problems, _ := suite.Erase() // the tests see to that
		if problems[0].Name == name {
			return "/problem=" + name
		} else if problems[0].SolverIndex(name) >= 0 {
			meant = "///solver=" + name
		}
	}
	return meant
}
