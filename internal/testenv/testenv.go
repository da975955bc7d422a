// Package testenv holds what the project's own tests share. It imports none of the product, which
// go test would otherwise compile again for each package that uses it.
package testenv

import (
	"os"
	"testing"
)

// Deep reports whether this is `make test-deep`.
func Deep() bool { return os.Getenv("SOLVEBENCH_DEEP") != "" }

// OnlyDeep leaves a test that takes seconds to make test-deep.
func OnlyDeep(tb testing.TB) {
	if !Deep() {
		tb.Skip("make test-deep runs it")
	}
}
