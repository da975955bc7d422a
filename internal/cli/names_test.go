//go:build !windows

package cli

import (
	"testing"

	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/kit/safe"
)

func TestAReplayIsBuiltAlike(t *testing.T) {
	t.Setenv("GOAMD64", "v3")
	t.Setenv("GOOS", "")
	built := revision.Settings{Flags: []string{"-gcflags=-N -l", "-tags=fast"}, Env: []string{"GOOS=linux", "GOAMD64=v3"}}

	got, want := safe.Command(goRun(built, ".")...), "env GOAMD64=v3 go run '-gcflags=-N -l' -tags=fast ."
	if got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
