package revision

import (
	"context"
	"go/version"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// Settings are the flags and the variables that have go build as it built some binary.
type Settings struct{ Flags, Env []string }

// OwnSettings returns those of the running binary.
func OwnSettings() Settings {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return Settings{}
	}
	return settingsOf(info.Settings)
}

// settingsOf names what to leave out, so that a setting which a later go records is kept.
func settingsOf(recorded []debug.BuildSetting) (s Settings) {
	for _, setting := range recorded {
		word := setting.Key + "=" + setting.Value
		switch {
		case word == "-buildmode=exe", word == "-compiler=gc":
		case setting.Key == "-pgo" && isDefaultProfile(setting.Value):
		case strings.HasPrefix(setting.Key, "-"):
			s.Flags = append(s.Flags, word)
		case setting.Key == strings.ToUpper(setting.Key): // the rest, such as DefaultGODEBUG, come from the source
			s.Env = append(s.Env, word)
		}
	}
	return s
}

// isDefaultProfile reports whether go found a profile beside the main package, as it will
// for each version. Under -trimpath only the file's name is recorded.
func isDefaultProfile(path string) bool {
	source, _ := filepath.Glob(filepath.Join(filepath.Dir(path), "*.go"))
	return filepath.Base(path) == "default.pgo" && (!filepath.IsAbs(path) || len(source) > 0)
}

// HidesLinkerFlags reports whether go has left the flags of the linker and of cgo unrecorded.
func (s Settings) HidesLinkerFlags() bool { return slices.Contains(s.Flags, "-trimpath=true") }

// goflagsWord is a word of GOFLAGS, where a quote counts only at the start.
var goflagsWord = regexp.MustCompile(`'([^']*)'|"([^"]*)"|(\S+)`)

// withGOFLAGS adds those flags of GOFLAGS that a build must know of. Go applies the rest itself.
func (s Settings) withGOFLAGS(ctx context.Context) (Settings, error) {
	goflags, err := command(ctx, "", s.Env, "go", "env", "GOFLAGS")

	var flags []string
	for _, match := range goflagsWord.FindAllStringSubmatch(goflags, -1) {
		flag := "-" + strings.TrimLeft(strings.Join(match[1:], ""), "-")
		if strings.HasPrefix(flag, "-ldflags=") || strings.HasPrefix(flag, "-pgo=") {
			flags = append(flags, flag)
		}
	}
	return Settings{append(flags, s.Flags...), s.Env}, err
}

// linkedWith returns the flags with more for the linker. Go obeys only the last -ldflags
// that matches a package, so each must hold them.
func (s Settings) linkedWith(more string) []string {
	flags := []string{"-ldflags=" + more}
	for _, flag := range s.Flags {
		if value, ok := strings.CutPrefix(flag, "-ldflags="); ok {
			pattern := ""
			if !strings.HasPrefix(strings.TrimSpace(value), "-") {
				pattern = value[:strings.Index(value, "=")+1]
			}
			flag = "-ldflags=" + pattern + more + " " + value[len(pattern):]
		}
		flags = append(flags, flag)
	}
	return flags
}

// flagsFor returns the flags of a build by a toolchain.
func (s Settings) flagsFor(toolchain string) []string {
	// Leaving out the debug tables halves the link.
	linker := "-w"

	// Without a fixed alignment, code that merely moves can run a sixth faster or slower.
	if release, _, _ := strings.Cut(toolchain, " "); version.Compare(release, "go1.25") >= 0 {
		linker = "-funcalign=64 -w"
	}
	return s.linkedWith(linker)
}

func (s Settings) namesProfile() bool {
	return slices.ContainsFunc(s.Flags, func(flag string) bool {
		return strings.HasPrefix(flag, "-pgo=") && flag != "-pgo=off" && flag != "-pgo=auto"
	})
}

// tags returns the one flag that chooses files, which a go of any age takes.
func (s Settings) tags() []string {
	return xslices.Filter(s.Flags, func(flag string) bool { return strings.HasPrefix(flag, "-tags=") })
}
