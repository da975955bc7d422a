package record

import (
	"net/url"
	"regexp"
	"strings"
)

var endsLikeCores = regexp.MustCompile(`-(\d+)$`)

// BenchmarkName returns the key=value parts that name a row; build may be empty.
func BenchmarkName(problem, input, solver, build string) string {
	name := "problem=" + escape(problem) + "/input=" + escape(input) + "/solver=" + escape(solver)
	if build != "" {
		name += "/build=" + escape(build)
	}
	// Readers would take a final -8 for the number of cores.
	return endsLikeCores.ReplaceAllString(name, "%2D$1")
}

func escape(value string) string { return strings.ReplaceAll(url.PathEscape(value), "=", "%3D") }
