package text

import (
	"regexp"
	"sync"
)

// Regexp compiles an expression when it is first used. Every worker starts with the variables of
// all our packages, and to compile them there would be a third of its start.
func Regexp(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}
