package revision

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
)

// A Source is what a binary was made from.
type Source struct {
	// Sum is the hash of the binary.
	Sum [sha256.Size]byte
	// Settings is the output of `go version -m`: the toolchain, the modules and the flags.
	Settings string
	// Packages has each package after those that it imports.
	Packages []Package
	// ReadFile reads a file of a package as the compiler saw it.
	ReadFile func(path string) ([]byte, error)
}

// A Package is as `go list` describes it.
type Package struct {
	ImportPath, Name, Dir, Export, DefaultGODEBUG string
	Module                                        *Module
	Imports, Deps, GoFiles, EmbedFiles            []string
	Error                                         *struct{ Err string }

	CgoFiles, CFiles, CXXFiles, MFiles, HFiles, FFiles, SFiles, SwigFiles, SwigCXXFiles, SysoFiles []string
}

// A Module is as `go list` describes it.
type Module struct {
	Path, Version, GoVersion string
	Replace                  *Module
}

const listedFields = "ImportPath,Name,Dir,Export,DefaultGODEBUG,Module,Imports,Deps,Error,GoFiles,EmbedFiles," +
	"CgoFiles,CFiles,CXXFiles,MFiles,HFiles,FFiles,SFiles,SwigFiles,SwigCXXFiles,SysoFiles"

// Editable reports whether the package comes from a folder, and not from a release.
func (p Package) Editable() bool {
	return p.Module != nil && cmp.Or(p.Module.Replace, p.Module).Version == ""
}

// ForeignFiles returns the files that are not plain Go. They may include any other file.
func (p Package) ForeignFiles() []string {
	return slices.Concat(p.CgoFiles, p.CFiles, p.CXXFiles, p.MFiles, p.HFiles, p.FFiles, p.SFiles, p.SwigFiles, p.SwigCXXFiles, p.SysoFiles)
}

// Files returns all the files that go is known to read for the package.
func (p Package) Files() []string { return slices.Concat(p.GoFiles, p.EmbedFiles, p.ForeignFiles()) }

// list also compiles the packages, which leaves only the link to build.
func (b *Builder) list(ctx context.Context, v view) (packages []Package, err error) {
	out, err := b.goCommand(ctx, v, "list", "-deps", "-export", fmt.Sprint("-test=", b.isTest), fmt.Sprint("-e=", b.isTest), "-json="+listedFields)
	for stream := json.NewDecoder(strings.NewReader(out)); err == nil && stream.More(); {
		var p Package
		err = stream.Decode(&p)
		packages = append(packages, p)

		// One side may lack a package whose tests were asked for.
		if p.Error != nil && (p.Name != "" || !slices.Contains(b.targets, p.ImportPath)) {
			err = errors.New(strings.TrimSpace(p.Error.Err))
		}
	}
	return packages, err
}

// Source describes a binary from [Builder.WorkingTree] or [Builder.Commit].
func (b *Builder) Source(ctx context.Context, binary string) (Source, error) {
	v := b.built[binary]
	data, err := os.ReadFile(binary)
	if err != nil {
		return Source{}, err
	}
	if b.isTest {
		v.packages = (&Version{view: v}).TestSource(b.targets[0]).Packages
	}

	settings, err := command(ctx, "", nil, "go", "version", "-m", binary)
	return Source{sha256.Sum256(data), strings.TrimPrefix(settings, binary), v.packages, func(path string) ([]byte, error) {
		return os.ReadFile(v.actual(path))
	}}, err
}

func (v view) actual(path string) string { return cmp.Or(v.overlay[path], path) }
