package release_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"pgregory.net/rapid"

	"github.com/solvebench/solvebench/props"
)

type entry struct {
	Key    string
	Counts []int
	Share  float64
}

// entries is the suite of the saved failures that hold rapid's words, so it may not change.
func entries() props.Suite {
	show := func(all []entry) string { return fmt.Sprintf("%+v", all) }

	return props.From("entries", rapid.SliceOf(rapid.Make[entry]()), show).With("picky", func(all []entry) string {
		if len(all) > 1 && len(all[1].Key) > 2 && len(all[1].Counts) > 1 && all[1].Counts[1] > 1000 && all[1].Share > 2 {
			return "wrong"
		}
		return show(all)
	})
}

func TestSavedValuesAreDrawnAgain(t *testing.T) {
	eachRelease(t, func(r release) {
		saved, _ := os.ReadDir(r.path("failures/entries")) // the first two releases had none
		for _, file := range saved {
			dir := r.TempDir()
			r.copy("failures", filepath.Join(dir, "results", "failures"))

			drawn := r.solvebench(dir, 0, "solve", "entries", filepath.Join("results", "failures", "entries", file.Name()))
			if want := r.frozen("entries.txt", func() string { return drawn }); drawn != want {
				r.Errorf("%s draws %s, want %s", file.Name(), drawn, want)
			}

			d := r.parse(r.solvebench(dir, 1, "check", "entries", "--solver=picky", "--cases=1", "--json"))
			if on := fmt.Sprint(d[".failures[0].found_on"]); filepath.Base(on) != file.Name() {
				r.Errorf("want a wrong answer on %s, got %v", file.Name(), d)
			}
		}
	})
}
