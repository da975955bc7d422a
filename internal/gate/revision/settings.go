package revision

import (
	"context"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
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
		if strings.HasPrefix(flag, "-ldflags=") || isCoverFlag(flag) {
			flags = append(flags, flag)
		}
	}
	return Settings{append(flags, s.Flags...), s.Env}, err
}

func isCoverFlag(flag string) bool { return strings.HasPrefix(flag, "-cover") }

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

// goCommand runs go with the settings, in a view's folder.
func (s Settings) goCommand(ctx context.Context, v view, verb string, args ...string) (string, error) {
	// Without a fixed alignment, code that merely moves can run a sixth faster or slower.
	// Leaving out the debug tables halves the link.
	flags := s.linkedWith("-funcalign=64 -w")
	return command(ctx, v.dir, slices.Concat(s.Env, v.env), "go", slices.Concat([]string{verb, "-buildvcs=false"}, flags, args)...)
}
