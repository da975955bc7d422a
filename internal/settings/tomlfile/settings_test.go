package tomlfile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/solvebench/solvebench/internal/settings"
)

func load(t *testing.T, source string) (*settings.Folder, error) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, settings.FileName), []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load(dir)
}

func TestMistakesGetTheirLineAndAFix(t *testing.T) {
	const mine = "[programs.mine]\nrun = 'a'\n"
	for source, want := range map[string]string{
		"\nrefrence = 'a'":                                 `line 2: unknown key "refrence"; did you mean "reference"?`,
		mine + "biuld = 'a'":                               `line 3: unknown key "biuld"; did you mean "build"?`,
		mine + "checker = 'a'":                             "line 3: checker is not a key of a program; move it above",
		"run = 'a'":                                        "line 1: run is a key of a program",
		"timeout = 2":                                      `line 1: this is the wrong kind of value; write it as in timeout = "2s"`,
		"\nmemory = 'lots'":                                "line 2: want a size",
		"reference = brute":                                `write it as in reference = "brute"`,
		"reference = 'mien'\n" + mine:                      `line 1: unknown program "mien"; did you mean "mine"?`,
		"reference = 'python3 brute.py'":                   "the reference is the name of a program",
		"[programs.mine]\nbuild = 'a'":                     "line 1: the program mine has no command",
		`checker = "bin\check"`:                            "single quotes",
		"checker-style = 'katis'":                          `did you mean "kattis"?`,
		"problem = 'maze'\ninput = 'n:1..2'":               "line 1: a built-in problem has its own inputs",
		"timeout =\u00a0'2s'":                              "non-breaking space",
		"tests = 3":                                        "write the folders in quotes",
		"\ninput = 'list n of 1..2'":                       "line 2: n is used before it is set",
		"input = \"\"\"\nn:1..9\n\nlits n of 1..2\n\"\"\"": `line 4: unknown word "lits"; did you mean "list"?`,
		"input = '''n:1..9\nlist m of 1..2'''":             "line 2: m is used before it is set",
	} {
		if _, err := load(t, source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", source, err, want)
		}
	}
}

func TestSettingsAsPeopleSaveThem(t *testing.T) {
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(string(template))
	if err != nil {
		t.Fatal(err)
	}
	for _, source := range []string{wide, "\ufeff" + strings.ReplaceAll(string(template), "\n", "\r\n"), strings.ReplaceAll(string(template), "\n", "\r")} {
		if f, err := load(t, source); err != nil || strings.Join(f.ProgramNames(), " ") != "brute mine" || f.Description == nil {
			t.Errorf("%.20q: got %+v (error: %v)", source, f, err)
		}
	}
}
