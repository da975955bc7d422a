package run

import (
	"slices"
	"strings"
	"testing"
)

func TestSplitWords(t *testing.T) {
	for command, want := range map[string][]string{
		`  a  "b c" '' d\ e`:                  {"a", "b c", "", "d e"},
		`python3 2021\day12\a.py`:             {"python3", `2021\day12\a.py`},
		`sh -c "tr -d '\r' | ./a \"\$1\" $x"`: {"sh", "-c", `tr -d '\r' | ./a "$1" $x`},
		`sh -c 'printf "%s\n" $(cat) \\'`:     {"sh", "-c", `printf "%s\n" $(cat) \\`},
		`./day12(1) 'it'\''s'`:                {"./day12(1)", "it's"},
		`a | b`:                               nil,
		`a "b`:                                nil,
		` `:                                   nil,
	} {
		if got, err := splitWords(command, true); !slices.Equal(got, want) || (err != nil) != (want == nil) {
			t.Errorf("%s: got %q, %v", command, got, err)
		}
	}
	want := []string{`\\host\my dir\`, `C:\a.exe`}
	if got, _ := splitWords(`"\\host\my dir\" C:\a.exe`, false); !slices.Equal(got, want) {
		t.Errorf("on Windows: got %q", got)
	}
}

func TestASemicolonPartsPathsOnWindows(t *testing.T) {
	for _, paths := range []string{`.;lib`, `lib\*;.;`} {
		got, err := splitWords("java -cp "+paths+" Main", false)
		if !slices.Equal(got, []string{"java", "-cp", paths, "Main"}) {
			t.Errorf("%s: got %q, %v", paths, got, err)
		}
	}
}

func TestOperatorsAreRefusedWithARemedy(t *testing.T) {
	for _, c := range []struct {
		command string
		isPOSIX bool
		remedy  string
	}{
		{`java -cp .;lib Main`, true, `paths with ":"`},
		{`a; b`, true, `redirection write sh -c`},
		{`a ; b`, false, `cmd /c`},
		{`a|b`, false, `cmd /c`},
		{`a&b`, false, `cmd /c`},
		{`a<in.txt`, false, `cmd /c`},
		{`a 2>nul`, false, `cmd /c`},
	} {
		_, err := splitWords(c.command, c.isPOSIX)
		if err == nil || !strings.Contains(err.Error(), c.remedy) {
			t.Errorf("%s: got %v, want %s", c.command, err, c.remedy)
		}
	}
}
