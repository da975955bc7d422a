package gate

import (
	"context"
	"regexp"
	"strings"
)

// Accepted returns a regexp for the rows that the commits since the base say are meant to be slower, or nothing.
func (p Plan) Accepted(ctx context.Context) (string, error) {
	trailers, err := p.Repository.Trailers(ctx, p.Versions.Base, "Slower")

	var patterns []string
	for _, pattern := range trailers {
		// A commit that has been pushed cannot be mended, so it must not stop the gate.
		if _, err := regexp.Compile(pattern); err != nil {
			p.Warn("warning: the trailer Slower: %s accepts nothing: %v", pattern, err)
			continue
		}
		patterns = append(patterns, "(?:"+pattern+")")
	}
	return strings.Join(patterns, "|"), err
}
