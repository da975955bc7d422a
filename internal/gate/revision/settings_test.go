package revision

import (
	"reflect"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/solvebench/solvebench/internal/testenv"
)

func recorded(words ...string) (settings []debug.BuildSetting) {
	for _, word := range words {
		key, value, _ := strings.Cut(word, "=")
		settings = append(settings, debug.BuildSetting{Key: key, Value: value})
	}
	return settings
}

func TestAllButWhatTheSourceDecidesIsKept(t *testing.T) {
	want := Settings{
		Flags: []string{"-gcflags=all=-N -l", "-race=true", "-tags=a,b", "-trimpath=true", "-pgo=cpu.pprof", "-future=1"},
		Env:   []string{"CGO_ENABLED=0", "CGO_CFLAGS=-O3 -g", "GOAMD64=v3", "GOEXPERIMENT=jsonv2"},
	}
	dropped := recorded("-buildmode=exe", "-compiler=gc", "-pgo=default.pgo", "DefaultGODEBUG=panicnil=1", "vcs=git", "vcs.modified=true")

	got := settingsOf(append(append(dropped, recorded(want.Flags...)...), recorded(want.Env...)...))
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestBothBuildsHaveTheSettings(t *testing.T) {
	tagged := func(version string) string { return "//go:build fast\n\n" + says(version) }
	for name, c := range map[string]struct {
		goflags  string
		recorded []string
	}{
		"recorded":       {"", []string{"-tags=fast", "-ldflags=-X 'main.mark= linked'"}},
		"with a pattern": {"", []string{"-tags=fast", "-ldflags=all=-X 'main.mark= linked'"}},
		"in GOFLAGS":     {`-tags=fast "-ldflags=-X 'main.mark= linked'"`, nil},
		"with coverage":  {"", []string{"-tags=fast", "-ldflags=-X 'main.mark= linked'", "-cover=true"}},
	} {
		if name != "recorded" && !testenv.Deep() {
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Setenv("GOFLAGS", c.goflags)
			t.Setenv("GOCOVERDIR", t.TempDir())
			r := newRepo(t, contents{
				"go.mod": goMod, "main.go": "package main\n\nvar mark string\n\nfunc main() { print(version, mark) }\n",
				"fast.go": tagged("old"), "plain.go": "//go:build !fast\n\n" + says("plain"),
			})
			r.write(contents{"fast.go": tagged("new")})

			sides, settings := r.open(), settingsOf(recorded(c.recorded...))
			tree, _, err := r.build(sides.New, settings)
			r.wantPrinted("new linked", tree, err)
			base, source, err := r.build(sides.Base, settings)
			r.wantPrinted("old linked", base, err)

			built, err := command(t.Context(), "", nil, "go", "version", "-m", base)
			analysed := source.Packages[len(source.Packages)-1].GoFiles
			if analysed[0] != "fast.go" || !strings.Contains(built, "-funcalign=64") {
				t.Errorf("the analysis gets %q, built with\n%s%v", analysed, built, err)
			}
		})
	}
}

func TestOnlyALinkerThatKnowsItIsAskedToAlign(t *testing.T) {
	for toolchain, want := range map[string]bool{"go1.21.13": false, "go1.24.9 X:boringcrypto": false, "go1.25.0": true, "go1.26rc1": true} {
		if flags := (Settings{}).flagsFor(toolchain); strings.Contains(flags[0], "-funcalign") != want {
			t.Errorf("%s gets %q", toolchain, flags)
		}
	}
}
