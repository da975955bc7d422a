package record

import (
	"runtime/debug"
	"testing"
)

func TestVersionFromBuildInformation(t *testing.T) {
	checkout := func(modified string) []debug.BuildSetting {
		return []debug.BuildSetting{{Key: "vcs.revision", Value: "0123456789abcdef"}, {Key: "vcs.modified", Value: modified}}
	}
	own := func(version string, settings []debug.BuildSetting) *debug.BuildInfo {
		return &debug.BuildInfo{Main: debug.Module{Path: module, Version: version}, Settings: settings}
	}
	users := func(replace *debug.Module) *debug.BuildInfo {
		return &debug.BuildInfo{
			Main: debug.Module{Path: "example.com/user", Version: "v9.0.0"}, Settings: checkout("false"),
			Deps: []*debug.Module{{Path: "example.com/other", Version: "v8.0.0"}, {Path: module, Version: "v1.2.0", Replace: replace}},
		}
	}
	for _, c := range []struct {
		name string
		info *debug.BuildInfo
		want string
	}{
		{"no information", nil, ""},
		{"a release", own("v1.2.0", checkout("false")), "v1.2.0"},
		{"a clean checkout", own("(devel)", checkout("false")), "0123456789ab"},
		{"a changed checkout", own("(devel)", checkout("true")), "0123456789ab-dirty"},
		{"no checkout", own("(devel)", nil), ""},
		{"a dependency", users(nil), "v1.2.0"},
		{"a dependency replaced by a folder", users(&debug.Module{Path: "../solvebench", Version: "(devel)"}), ""},
	} {
		if got := fromBuild(c.info); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
