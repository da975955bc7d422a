//go:build linux

package files

import (
	"strings"
	"testing"
)

func TestLayouts(t *testing.T) {
	for _, tc := range []struct{ files, paths, pairs, warnedOf string }{
		{"1.in 1.ans 2.in 2.out a.in notes.txt input.py a.out", ".", "1.in=1.ans 2.in=2.out a.in=", ""},
		{"t/A.IN t/a.OUT t/deep/er/b.In t/deep/er/b.ans", "t", "t/A.IN=t/a.OUT t/deep/er/b.In=t/deep/er/b.ans", ""},
		{"A.in A.ans a.in a.ans", ".", "A.in=A.ans a.in=a.ans", ""},
		{"I.3 O.3 I.10 O.10", ".", "I.10=O.10 I.3=O.3", ""},
		{"input1.txt output1.txt x.in.2a x.out.2a 3_in.txt 3_ans.txt", ".", "3_in.txt=3_ans.txt input1.txt=output1.txt x.in.2a=x.out.2a", ""},
		{"in/1.txt out/1.txt in/README.txt", ".", "in/1.txt=out/1.txt", ""},
		{"input/input1.txt output/output1.txt", "input", "input/input1.txt=output/output1.txt", ""},
		{"01 01.a b.txt b.ans c.txt c.txt.ans", ".", "01=01.a b.txt=b.ans c.txt=c.txt.ans", ""},
		{"1.in 1.out ._1.in ._1.out __MACOSX/1.in .git/2.in", ".", "1.in=1.out", ""},
		{"caf\xe9.in caf\xe9.out caf\xe8.in", ".", "caf\xe8.in= caf\xe9.in=caf\xe9.out", ""},
		{"1.in 1.out 2.in 2.out ._2.in", "*", "1.in=1.out 2.in=2.out", ""},
		{"1.in 1.out 2.in", "1.in 1.out 2.in", "1.in=1.out 2.in=", ""},
		{"out/mine.txt", "out/mine.txt", "out/mine.txt=", ""},
		{"input.txt input.ans", "input.txt", "input.txt=input.ans", ""},
		{"1.in 1.out 1.ans 2.ans", ".", "1.in=1.ans", "1.out 2.ans"},
	} {
		t.Chdir(t.TempDir())
		for name := range strings.FieldsSeq(tc.files) {
			if err := Write(name, map[string][]byte{"a.out": []byte("\x7fELF\x00")}[name]); err != nil {
				t.Fatal(err)
			}
		}
		pairs, warnings, err := FindTests(strings.Fields(tc.paths))
		var got, warnedOf []string
		for _, pair := range pairs {
			got = append(got, pair.Input+"="+pair.Answer)
		}
		for _, warning := range warnings {
			warnedOf = append(warnedOf, strings.Fields(warning)[0])
		}
		if err != nil || strings.Join(got, " ") != tc.pairs || strings.Join(warnedOf, " ") != tc.warnedOf {
			t.Errorf("%q: got %q, warnings %q, %v", tc.files, got, warnings, err)
		}
	}
}
