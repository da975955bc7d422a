package revision

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestTheRecipeForCIFindsTheBase(t *testing.T) {
	page, err := os.ReadFile("../../../docs/regress.md")
	recipe := regexp.MustCompile(`run: make regress BASE=(.*)`).FindSubmatch(page)
	if recipe == nil {
		t.Fatal("the page has no recipe", err)
	}
	r := newRepo(t, nil)
	wantBase := func(event, before, want string) {
		ref, err := command(t.Context(), "", []string{"BEFORE=" + before}, "sh", "-c", "echo "+string(recipe[1]))
		if err != nil {
			t.Skip(err)
		}
		if got, err := r.resolve(ref); got != want {
			t.Errorf("on %s the base is %q (%v), want %s", event, got, err, want)
		}
	}
	first, second, third := r.commit(), r.commit(), r.commit()
	wantBase("a push of two commits", first, first)
	wantBase("a forced push", strings.Repeat("1", len(first)), second)
	wantBase("a first push", strings.Repeat("0", len(first)), second)

	r.git("switch", "--quiet", "--create", "topic", first)
	r.write(contents{"topic.txt": "new"})
	r.commit()
	r.git("switch", "--quiet", "--detach", "main")
	r.git("merge", "--quiet", "--no-ff", "--no-edit", "topic")
	wantBase("a pull request", "", third)
}
