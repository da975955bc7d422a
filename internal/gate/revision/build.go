package revision

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/gopkg"
)

// A Builder builds the module's solvebench command into a scratch folder.
type Builder struct {
	scratch string
	// targets are the packages to build.
	targets []string
	// isTest is set if it builds their tests instead.
	isTest   bool
	settings Settings
	built    map[string]view
}

// A view is one version of the source, as the go command is to see it.
type view struct {
	dir      string
	env      []string
	overlay  map[string]string
	packages []Package
}

// NewBuilder finds the package that calls solvebench.Main. All its builds have the settings.
func NewBuilder(ctx context.Context, settings Settings) (*Builder, error) {
	settings, err := settings.withGOFLAGS(ctx)
	if err != nil {
		return nil, err
	}
	main, err := findMain(ctx, settings)
	if err != nil {
		return nil, err
	}
	scratch, err := newScratch()
	return &Builder{scratch: scratch, targets: []string{main}, settings: settings, built: map[string]view{}}, err
}

// NewTestBuilder returns a builder of packages' test binaries.
func NewTestBuilder(ctx context.Context, patterns ...string) (*Builder, error) {
	settings, err := Settings{}.withGOFLAGS(ctx)
	if err != nil {
		return nil, err
	}

	scratch, err := newScratch()
	return &Builder{scratch: scratch, targets: patterns, isTest: true, settings: settings, built: map[string]view{}}, err
}

func newScratch() (string, error) {
	scratch, err := os.MkdirTemp("", "solvebench-build-")
	if err != nil {
		return "", err
	}
	return filepath.Abs(scratch)
}

// Close removes the scratch folder with the binaries.
func (b *Builder) Close() { os.RemoveAll(b.scratch) }

// ErrNoMain is the error for a module that has no command of ours.
var ErrNoMain = errors.New("no main package of this module calls solvebench.Main")

// HasMain is false only if the module here is known to have no such command.
func HasMain(ctx context.Context) bool {
	_, err := findMain(ctx, OwnSettings())
	return !errors.Is(err, ErrNoMain)
}

func findMain(ctx context.Context, settings Settings) (string, error) {
	const format = `{{if eq .Name "main"}}{{$main := .ImportPath}}{{range .Deps}}{{if eq . "` + gopkg.Library + `"}}{{$main}}{{end}}{{end}}{{end}}`
	out, err := settings.goCommand(ctx, view{}, "list", "-e", "-f", format, "work")
	if err != nil {
		return "", fmt.Errorf("cannot list the Go packages here: %w", err)
	}

	mains := strings.Fields(out)
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(mains, info.Path) {
		return info.Path, nil
	}

	switch len(mains) {
	case 0:
		return "", ErrNoMain
	case 1:
		return mains[0], nil
	}
	return "", fmt.Errorf("several packages call solvebench.Main (%s); start the one you mean with go run", strings.Join(mains, ", "))
}

// WorkingTree builds the source as it is, uncommitted changes included.
func (b *Builder) WorkingTree(ctx context.Context) (binary string, err error) {
	tree, err := b.Tree(ctx)
	if err != nil {
		return "", err
	}

	binary, err = b.build(ctx, "tree", tree.view)
	return binary, tree.notBuilt(err)
}

// Tree compiles the source as it is.
func (b *Builder) Tree(ctx context.Context) (_ *Version, err error) {
	tree := &Version{builder: b, title: "the working tree", view: view{overlay: map[string]string{}}}
	tree.packages, err = b.list(ctx, tree.view)
	if err == nil {
		err = b.bypassCache(tree.view)
	}
	return tree, tree.notBuilt(err)
}

// bypassCache has C and assembly compiled anew, since go's cache overlooks a change to a
// header in another folder.
func (b *Builder) bypassCache(v view) error {
	for _, p := range v.packages {
		if p.Editable() && len(p.ForeignFiles()) > 0 && !strings.HasSuffix(p.Name, "_test") {
			if err := b.add(v, filepath.Join(p.Dir, "0_uncached.go"), fmt.Sprintf("package %s // %q\n", p.Name, v.dir+b.scratch)); err != nil {
				return err
			}
		}
	}
	return nil
}

// Commit builds a commit.
func (b *Builder) Commit(ctx context.Context, commit string) (string, error) {
	base, err := b.Base(ctx, commit)
	if err != nil {
		return "", err
	}

	binary, err := b.build(ctx, "base", base.view)
	return binary, base.notBuilt(err)
}

// Base compiles a commit.
//
// Where it can, it lays the commit over the working tree with go's -overlay, so that both
// share the build cache and equal source gives equal binaries. Go reads some files past an
// overlay; where that could matter, the commit is built in its own checkout.
func (b *Builder) Base(ctx context.Context, commit string) (*Version, error) {
	c, err := checkOut(ctx, commit, b.scratch)
	if err != nil {
		return nil, fmt.Errorf("cannot read the base %.12s: %w", commit, err)
	}
	base := &Version{builder: b, title: fmt.Sprintf("the base %.12s", commit), checkout: c}

	// The cover tool reads every Go file past an overlay.
	laid, ok := c.overlaid()
	if ok && !slices.ContainsFunc(b.settings.Flags, isCoverFlag) {
		laid.packages, err = b.list(ctx, laid)
		if err == nil && !slices.ContainsFunc(laid.packages, c.mayInclude) && c.leak(laid) == "" {
			base.view = laid
			return base, nil
		}
	}

	base.view, err = b.viewApart(ctx, c)
	return base, base.notBuilt(err)
}

func (b *Builder) viewApart(ctx context.Context, c *checkout) (view, error) {
	present, err := b.list(ctx, view{})
	if err != nil {
		return view{}, err
	}

	apart, err := c.apart(present)
	if err != nil {
		return view{}, err
	}

	mirrored, err := c.mirroredCgoFlags(ctx, b.settings)
	if err != nil {
		return view{}, err
	}
	apart.env = append(apart.env, mirrored...)

	apart.packages, err = b.list(ctx, apart)
	if err != nil {
		return view{}, err
	}
	if file := c.leak(apart); file != "" {
		return view{}, fmt.Errorf("it would take %s from the working tree; make the replace, use or link that leads there relative", file)
	}
	if file := c.absoluteInclude(apart); file != "" {
		return view{}, fmt.Errorf("%s names a path in the working tree, which the base would include; make it relative", file)
	}

	return apart, b.bypassCache(apart)
}

// Shifted builds the working tree with an unrelated function, of a length that
// depends on steps, at the start of each of the module's packages.
func (b *Builder) Shifted(ctx context.Context, steps int) (string, error) {
	const format = `{{with .Module}}{{if .Main}}{{$.Name}} {{$.Dir}}{{end}}{{end}}`
	packages, err := b.goCommand(ctx, view{}, "list", "-deps", "-f", format)
	if err != nil {
		return "", err
	}

	shifted := view{overlay: map[string]string{}}
	for line := range strings.Lines(packages) {
		name, dir, _ := strings.Cut(strings.TrimSpace(line), " ")
		source := fmt.Sprintf("package %s\nvar unrelatedState uint64\n//go:noinline\nfunc unrelated(x uint64) uint64 {\n%sreturn x\n}\n"+
			"func init() { unrelatedState = unrelated(unrelatedState) }\n", name, strings.Repeat("x = x*x + x>>7\n", steps))
		if err := b.add(shifted, filepath.Join(dir, "0_unrelated.go"), source); err != nil {
			return "", err
		}
	}
	return b.build(ctx, fmt.Sprint("shift", steps), shifted)
}

// add gives a view one more file.
func (b *Builder) add(v view, path, source string) error {
	v.overlay[path] = filepath.Join(b.scratch, fmt.Sprintf("added-%d-%d.go", len(b.built), len(v.overlay)))
	return os.WriteFile(v.overlay[path], []byte(source), 0o600)
}

func (b *Builder) build(ctx context.Context, name string, v view) (string, error) {
	binary := filepath.Join(b.scratch, name+".exe")
	b.built[binary] = v
	if b.isTest {
		_, err := b.goCommand(ctx, v, "test", "-c", "-vet=off", "-o", binary)
		return binary, err
	}

	_, err := b.goCommand(ctx, v, "build", "-o", binary)
	return binary, err
}

// goCommand runs go on the targets, as a view shows it.
func (b *Builder) goCommand(ctx context.Context, v view, verb string, args ...string) (string, error) {
	replacements, err := json.Marshal(struct{ Replace map[string]string }{v.overlay})
	if err != nil {
		return "", err
	}
	overlay := filepath.Join(b.scratch, "overlay.json")
	if err := os.WriteFile(overlay, replacements, 0o600); err != nil {
		return "", err
	}
	return b.settings.goCommand(ctx, v, verb, slices.Concat(args, []string{"-overlay", overlay}, b.targets)...)
}
