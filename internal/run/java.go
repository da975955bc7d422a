package run

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/files"
	"github.com/solvebench/solvebench/internal/kit/text"
)

var (
	javaNoise   = text.Regexp(`(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(\\.|[^"\\])*"|'(\\.|[^'\\])*'`)
	javaPackage = text.Regexp(`\bpackage\s+([\w.]+)\s*;`)
	javaToken   = text.Regexp(`[{}]|(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+([\w$]+)|\bvoid\s+main\s*\(`)
)

// javaClasses returns the public class, which the file must be named for, and the one that has main.
func javaClasses(code string) (public, main string) {
	depth, current := 0, ""
	for _, token := range javaToken().FindAllStringSubmatch(code, -1) {
		switch isClass := token[2] != ""; {
		case token[0] == "{":
			depth++
		case token[0] == "}":
			depth--
		case isClass && depth == 0:
			current = token[2]
			if token[1] != "" {
				public = current
			}
		case !isClass && depth == 1 && (main == "" || current == public):
			main = current
		}
	}
	return public, main
}

// java compiles each time, since only javac knows which other files a class needs.
func java(ctx context.Context, s source) ([]string, error) {
	code := javaNoise().ReplaceAllString(text.Decode(s.text), " ")
	stem := strings.TrimSuffix(filepath.Base(s.path), ".java")
	public, main := javaClasses(code)
	public, main = cmp.Or(public, stem), cmp.Or(main, public, stem)

	var inPackage string
	if in := javaPackage().FindStringSubmatch(code); in != nil {
		inPackage = filepath.FromSlash(strings.ReplaceAll(in[1], ".", "/"))
		main = in[1] + "." + main
	}

	dir, err := s.built(ctx, nil, []string{"javac", "-encoding", "UTF-8"}, func(dir string) ([]string, error) {
		root, err := s.javaRoot(inPackage, dir)
		named := filepath.Join(dir, public+".java")
		return []string{"-sourcepath", root, "-d", dir, named}, cmp.Or(err, os.WriteFile(named, []byte(text.Decode(s.text)), 0o600))
	})
	return []string{"java", "-XX:+UseSerialGC", "-Xss256m", "-Xmx" + heapSize + "m", "-DONLINE_JUDGE=true", "-cp", dir, main}, err
}

// javaRoot returns the folder above those of the source's package. If it does not lie in such
// folders, the files beside it are copied into some.
func (s source) javaRoot(inPackage, scratch string) (string, error) {
	here := filepath.Dir(s.path)
	if root, ok := strings.CutSuffix(here, string(filepath.Separator)+inPackage); ok || inPackage == "" {
		return root, nil
	}

	root := filepath.Join(scratch, "sources")
	err := os.MkdirAll(filepath.Join(root, inPackage), 0o700)

	beside, _ := os.ReadDir(here)
	for _, entry := range beside {
		if filepath.Ext(entry.Name()) == ".java" && !entry.IsDir() {
			err = cmp.Or(err, files.Copy(filepath.Join(here, entry.Name()), filepath.Join(root, inPackage, entry.Name()), 0o600))
		}
	}
	return root, err
}
