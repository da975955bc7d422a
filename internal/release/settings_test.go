package release_test

import (
	"os"
	"path/filepath"
	"testing"
)

func TestSettingsKeepTheirMeaning(t *testing.T) {
	eachRelease(t, func(r release) {
		folders, _ := os.ReadDir(r.path("settings")) // the first release had none
		for _, folder := range folders {
			dir := r.TempDir()
			r.copy(filepath.Join("settings", folder.Name()), dir)

			// cat and true stand in for the programs, so that only the settings and the input are on trial.
			d := r.parse(r.solvebench(dir, 0, "check", "--json", "--input=valid.in", "--ref=cat", "--checker=true", "--exec=same=cat"))
			if d[".problems[0].solvers[0].passed"] != 1.0 {
				r.Errorf("%s: got %v", folder.Name(), d)
			}
		}
	})
}
