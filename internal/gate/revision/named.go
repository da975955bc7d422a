package revision

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Named sorts the files that a command names by whose they are. The base's own come from its
// commit or its build; the shared ones are as the working tree has them. A shell script that starts
// a shared program is only a way to start it, so it counts as the files that it names.
func (c Copy) Named(command string) (own, shared []string) {
	const mostScripts = 3
	return c.named(wordsOf(command), mostScripts)
}

func (c Copy) named(words []string, scripts int) (own, shared []string) {
	for _, name := range c.filesAmong(words) {
		if !c.isOwn(c.pathOf(name)) {
			shared = append(shared, name)
			continue
		}

		var itsOwn, itsShared []string
		if scripts > 0 {
			itsOwn, itsShared = c.named(c.scriptWords(name), scripts-1)
		}

		programs := slices.DeleteFunc(itsShared, func(name string) bool { return !isCompiled(c.pathOf(name)) })
		if len(programs) == 0 {
			itsOwn = []string{name}
		}
		own, shared = append(own, itsOwn...), append(shared, programs...)
	}
	return own, shared
}

func wordsOf(command string) []string {
	return strings.FieldsFunc(command, func(r rune) bool { return strings.ContainsRune(" \t\r\n'\"`=;&|<>()", r) })
}

func (c Copy) pathOf(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(c.Dir, name)
}

func (c Copy) filesAmong(words []string) (names []string) {
	for _, word := range words {
		// Java and Windows find a file without its extension.
		for _, name := range []string{word, word + ".class", word + ".exe"} {
			info, err := os.Stat(c.pathOf(name))

			switch {
			case err != nil, filepath.Clean(name) == ".", slices.Contains(names, name):
			case filepath.IsAbs(name) && (!info.Mode().IsRegular() || info.ModTime().Before(c.began)):
				// No build has written it, so it is the system's, such as an interpreter.
			default:
				names = append(names, name)
			}
		}
	}
	return names
}

var (
	shellLine = regexp.MustCompile(`^#!.*\b(ba|da|z|k)?sh\b`)
	comment   = regexp.MustCompile(`(?m)(^|\s)#.*`)
	// computedFolder is what is left of "$DIR/" or "$(dirname "$0")/" at the start of a word.
	computedFolder = regexp.MustCompile(`^(\$[^/]*)?/`)
)

// scriptWords returns the words of a shell script, with each also as a path from the script's folder.
func (c Copy) scriptWords(name string) (words []string) {
	script := opening(c.pathOf(name))
	if filepath.Ext(name) != ".sh" && !shellLine.MatchString(script) {
		return nil
	}

	for _, word := range wordsOf(comment.ReplaceAllString(script, "")) {
		words = append(words, filepath.Clean(word), filepath.Join(filepath.Dir(name), computedFolder.ReplaceAllString(word, "")))
	}
	return slices.DeleteFunc(words, func(word string) bool { return filepath.Base(word) == ".." })
}

// isCompiled reports whether a file is a program that is not text.
func isCompiled(path string) bool {
	info, err := os.Stat(path)
	if err != nil {
		return false
	}

	isProgram := info.Mode()&0o111 != 0 || slices.Contains([]string{".class", ".jar", ".exe", ".dll"}, filepath.Ext(path))
	return isProgram && strings.Contains(opening(path), "\x00")
}

// opening returns the start of a regular file, and nothing of any other.
func opening(path string) string {
	const mostBytes = 64 << 10
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}

	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()

	data, _ := io.ReadAll(io.LimitReader(file, mostBytes))
	return string(data)
}

// isOwn reports whether a file, or any in a folder, is in the copy and was not lent.
func (c Copy) isOwn(path string) (own bool) {
	path = resolved(path)
	if !isBelow(path, resolved(c.scratch)) {
		return false
	}

	_ = filepath.Walk(path, func(_ string, info fs.FileInfo, err error) error {
		if err == nil && info.Mode().IsRegular() && !info.ModTime().Equal(lentTime) {
			own = true
			return fs.SkipAll
		}
		return nil
	})
	return own
}
