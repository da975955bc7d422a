package revision

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// A Source is what a binary is made from.
type Source struct {
	IsTest bool
	// Toolchain and GODEBUG are what the module's files choose for it.
	Toolchain, GODEBUG string
	// HasProfile is set if a profile guides the compiler.
	HasProfile bool
	// Packages has each package after those that it imports.
	Packages []Package
	ReadFile func(path string) ([]byte, error)
}

// A Package is as `go list` describes it.
type Package struct {
	ImportPath, Name, Dir, Export, DefaultGODEBUG string
	Module                                        *Module
	Imports, Deps, GoFiles, EmbedFiles            []string
	InvalidGoFiles, IgnoredGoFiles, CgoPkgConfig  []string
	Error                                         *PackageError
	DepOnly                                       bool

	CgoFiles, CFiles, CXXFiles, MFiles, HFiles, FFiles, SFiles, SwigFiles, SwigCXXFiles, SysoFiles []string
}

// A PackageError is as `go list` describes it.
type PackageError struct{ Pos, Err string }

// A Module is as `go list` describes it.
type Module struct {
	Path, Version, GoVersion, Dir string
	Replace                       *Module
}

const listedFields = "ImportPath,Name,DepOnly,Dir,Export,DefaultGODEBUG,Module,Imports,Deps,Error,InvalidGoFiles,GoFiles,EmbedFiles," +
	"IgnoredGoFiles,CgoPkgConfig,CgoFiles,CFiles,CXXFiles,MFiles,HFiles,FFiles,SFiles,SwigFiles,SwigCXXFiles,SysoFiles"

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

// Paths returns those of the files of all packages that are not the toolchain's.
func (s Source) Paths() (paths []string) {
	for _, p := range s.Packages {
		for _, name := range p.Files() {
			if p.Module != nil {
				paths = append(paths, filepath.Join(p.Dir, name))
			}
		}
	}
	return paths
}

// Source describes the binary of a target. That of a test lacks the main that go writes, and the
// packages that go compiles anew for it have their plain paths.
func (b *Build) Source(target string) Source {
	source := Source{IsTest: b.isTest, Toolchain: b.toolchain, ReadFile: os.ReadFile}
	main, ok := b.main(target)
	if !ok {
		return source
	}

	_, err := os.Stat(filepath.Join(main.Dir, "default.pgo"))
	source.GODEBUG = main.DefaultGODEBUG
	source.HasProfile = err == nil || b.settings.namesProfile()

	for _, p := range b.closure(main) {
		if b.isTest && p.ImportPath == main.ImportPath {
			continue
		}

		p.ImportPath = plainPath(p.ImportPath)
		p.Imports = slices.Clone(p.Imports)
		p.Imports = xslices.Map(p.Imports, plainPath)
		source.Packages = append(source.Packages, p)
	}
	return source
}

// plainPath drops the mark of a package that is compiled anew for a test or a profile.
func plainPath(path string) string { return strings.Fields(path)[0] }

func (b *Build) main(target string) (Package, bool) {
	if b.isTest {
		target += ".test"
	}

	at := slices.IndexFunc(b.packages, func(p Package) bool { return p.ImportPath == target })
	if at < 0 {
		return Package{}, false
	}
	return b.packages[at], true
}

// closure returns a package and all that it depends on.
func (b *Build) closure(main Package) []Package {
	wanted := map[string]bool{main.ImportPath: true}
	for _, path := range main.Deps {
		wanted[path] = true
	}
	return xslices.Filter(b.packages, func(p Package) bool { return wanted[p.ImportPath] })
}

// Named returns the packages that the target's patterns match.
func (b *Build) Named() []Package {
	return xslices.Filter(b.packages, func(p Package) bool { return !p.DepOnly && p.Dir != "" })
}

// Union describes what several targets are built from.
func (b *Build) Union(targets []Package) Source {
	all := Package{}
	for _, p := range targets {
		all.Deps = append(append(all.Deps, p.Deps...), p.ImportPath)
	}
	return Source{Toolchain: b.toolchain, ReadFile: os.ReadFile, Packages: b.closure(all)}
}
