package record

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

const module = "github.com/solvebench/solvebench"

// stamped is set by the Makefile, through the linker.
var stamped string

// BuildVersion returns the stamped version, else the module's version or revision, else "devel".
func BuildVersion() string {
	info, _ := debug.ReadBuildInfo()
	return cmp.Or(stamped, fromBuild(info), "devel")
}

// FullVersion is [BuildVersion] with the Go version and the platform.
func FullVersion() string {
	return fmt.Sprintf("%s (%s, %s/%s)", BuildVersion(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

func fromBuild(info *debug.BuildInfo) string {
	if info == nil {
		return ""
	}
	if info.Main.Path == module {
		return cmp.Or(released(&info.Main), revisionIn(info.Settings))
	}

	// In a user's module, the main version and the revision are the user's own.
	for _, dependency := range info.Deps {
		if dependency.Path == module {
			return released(cmp.Or(dependency.Replace, dependency))
		}
	}
	return ""
}

func released(m *debug.Module) string {
	if m.Version == "(devel)" {
		return ""
	}
	return m.Version
}

func revisionIn(settings []debug.BuildSetting) string {
	values := map[string]string{}
	for _, setting := range settings {
		values[setting.Key] = setting.Value
	}
	commit := fmt.Sprintf("%.12s", values["vcs.revision"])
	if commit != "" && values["vcs.modified"] == "true" {
		return commit + "-dirty"
	}
	return commit
}
