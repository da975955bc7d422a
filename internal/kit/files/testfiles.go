package files

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/kit/xslices"
)

// A TestPair is the path of an input, and that of its answer if it has one.
type TestPair struct{ Input, Answer string }

var (
	inputWords = []string{"in", "inp", "input", "inputs", "i"}
	// answerWords has the likeliest to be the judge's own first; a program's output is often kept as .out.
	answerWords = []string{"ans", "answer", "answers", "expected", "ok", "sol", "a", "out", "output", "outputs", "o"}

	letters   = regexp.MustCompile(`[a-z]+`)
	extension = regexp.MustCompile(`^(\.(txt|dat|\d+[a-z]?))?$`)
)

// blank stands for either kind of word in a key.
const blank = "\x00"

// A file is a path as it reads.
type file struct {
	path string
	// key is the same for an input and its answer.
	key string
	// word is the last that marks the file or its folder, if any.
	word string
}

func (f file) isInput() bool  { return slices.Contains(inputWords, f.word) }
func (f file) isAnswer() bool { return slices.Contains(answerWords, f.word) }

func isWord(word string) bool {
	return slices.Contains(inputWords, word) || slices.Contains(answerWords, word)
}

// lower keeps the bytes of a name that is not UTF-8.
func lower(s string) string {
	lowered := []byte(s)
	for i, char := range lowered {
		if 'A' <= char && char <= 'Z' {
			lowered[i] += 'a' - 'A'
		}
	}
	return string(lowered)
}

func read(path string) file {
	f := file{path: path}
	dir, _ := filepath.Abs(filepath.Dir(path))
	folder := lower(filepath.Base(dir))
	name := lower(filepath.Base(path))
	if len(folder) > 1 && isWord(folder) {
		f.word = folder
		dir = filepath.Join(filepath.Dir(dir), blank)
	}

	ext := filepath.Ext(name)
	// A single letter is a word only as in I.3, O.3 and 01.a.
	marked := letters.ReplaceAllStringFunc(name, func(word string) string {
		if !isWord(word) || len(word) == 1 && ext != "."+word && (word == "a" || !strings.HasPrefix(name, word+".") || !strings.ContainsAny(ext, "0123456789")) {
			return word
		}
		f.word = word
		return blank
	})

	if !strings.HasSuffix(marked, "."+blank) && !extension.MatchString(ext) || strings.HasPrefix(name, "readme") || name == "a.out" && isCompiled(path) {
		f.word = ""
	}
	f.key = filepath.Join(dir, marked)
	return f
}

// isCompiled tells a compiler's a.out from the answer to a.in.
func isCompiled(path string) bool {
	data, _ := text.ReadFile(path)
	return strings.Contains(text.Decode(data), "\x00")
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// keys lists where the file's answer may be, as for 1.in, for 1.txt.ans and for 1.ans beside 1.txt.
func (f file) keys() []string {
	return []string{f.key, f.key + "." + blank, strings.TrimSuffix(f.key, filepath.Ext(f.key)) + "." + blank}
}

// A finder knows the answer files of the folders that it has seen.
type finder struct {
	seen    map[string]bool
	answers map[string][]file
}

// lookAround notes the answers in a folder, and beside one that is named for inputs.
func (s *finder) lookAround(dir string) {
	if s.seen[dir] {
		return
	}

	s.seen[dir] = true
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if f := read(filepath.Join(dir, entry.Name())); f.isAnswer() && !entry.IsDir() && !isHidden(entry.Name()) {
			s.answers[f.key] = append(s.answers[f.key], f)
		}
	}

	if whole, _ := filepath.Abs(dir); slices.Contains(inputWords, lower(filepath.Base(whole))) {
		siblings, _ := os.ReadDir(filepath.Join(dir, ".."))
		for _, sibling := range siblings {
			if slices.Contains(answerWords, lower(sibling.Name())) {
				s.lookAround(filepath.Join(dir, "..", sibling.Name()))
			}
		}
	}
}

// answersOf returns the files that may be an input's answer, the likeliest first.
func (s *finder) answersOf(input file) (answers []file) {
	s.lookAround(filepath.Dir(input.path))
	for _, key := range input.keys() {
		answers = xslices.Without(s.answers[key], func(f file) bool { return f.path == input.path })
		if len(answers) > 0 {
			break
		}
	}

	// Names may differ in case alone, and then the one spelt alike wins.
	stem := func(f file) string { return strings.TrimSuffix(f.path, filepath.Ext(f.path)) }
	if slices.ContainsFunc(answers, func(f file) bool { return stem(f) == stem(input) }) {
		answers = slices.DeleteFunc(answers, func(f file) bool { return stem(f) != stem(input) })
	}
	slices.SortStableFunc(answers, func(a, b file) int { return slices.Index(answerWords, a.word) - slices.Index(answerWords, b.word) })
	return answers
}

// isHidden also covers the ._ files and folders that macOS adds to an archive.
func isHidden(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }

// FindTests knows words and not layouts: two files belong together if their paths differ only in
// a word for "in" and one for "out". It returns the pairs at the paths, which are files, folders or patterns.
func FindTests(paths []string) (pairs []TestPair, warnings []string, err error) {
	files, named, err := list(paths)
	if err != nil {
		return nil, nil, err
	}

	s := finder{map[string]bool{}, map[string][]file{}}
	inputOf := map[string]string{}
	for _, f := range files {
		answers := s.answersOf(f)
		isText := extension.MatchString(lower(filepath.Ext(f.path)))
		if f.isAnswer() && (len(files) > 1 || !named[f.path]) || !named[f.path] && !f.isInput() && (!isText || len(answers) == 0) {
			continue
		}

		pair := TestPair{Input: f.path}
		for i, answer := range answers {
			inputOf[answer.path] = f.path
			if i == 0 {
				pair.Answer = answer.path
			} else {
				warnings = append(warnings, fmt.Sprintf("%s is not used, since %s has the answer %s", answer.path, f.path, pair.Answer))
			}
		}
		pairs = append(pairs, pair)
	}

	for _, f := range files {
		if f.isAnswer() && inputOf[f.path] == "" && (len(files) > 1 || !named[f.path]) {
			warnings = append(warnings, f.path+" looks like an answer, but no input goes with it")
		}
	}
	return pairs, warnings, nil
}

// list returns the files at the paths, and which of them were named one by one.
func list(paths []string) (files []file, named map[string]bool, err error) {
	named = map[string]bool{}
	for _, pattern := range paths {
		matches, _ := filepath.Glob(pattern)
		if exists(pattern) || len(matches) == 0 {
			matches = []string{pattern}
		}

		for _, path := range matches {
			path = filepath.Clean(path)
			info, err := os.Stat(path)
			if err != nil {
				return nil, nil, err
			}

			if info.IsDir() {
				files, err = appendFolder(files, path)
				if err != nil {
					return nil, nil, err
				}
			} else if !strings.HasPrefix(filepath.Base(path), "._") {
				files = append(files, read(path))
				named[path] = true
			}
		}
	}
	return files, named, nil
}

// forValidators matches the folders of a Kattis package that test its validators, and no solver.
var forValidators = regexp.MustCompile(`^invalid_(input|answer|output)s?$`)

func appendFolder(files []file, dir string) ([]file, error) {
	// The final separator makes the walk follow dir if it is a link.
	root := dir + string(filepath.Separator)
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || path == root:
		case entry.IsDir() && (isHidden(entry.Name()) || forValidators.MatchString(entry.Name())):
			return fs.SkipDir
		case !isHidden(entry.Name()) && !entry.IsDir():
			files = append(files, read(path))
		}
		return err
	})
	return files, err
}
