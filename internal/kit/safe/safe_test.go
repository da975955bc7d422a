package safe

import "testing"

func TestEscapes(t *testing.T) {
	for _, test := range []struct{ got, want string }{
		{Line("é \x1b[2J\n\u202e"), `é \x1b[2J\n\u202e`},
		{Text("a\tb\r\nc\rd"), "a    b\nc\\rd"},
		{Markdown("a|<b>*"), `a\|\<b\>\*`},
		{posixCommand("check", "m=./a", "m=a b", "it's", "", "$x"), `check m=./a 'm=a b' 'it'\''s' '' '$x'`},
		{posixCommand("a\n'b"), `$'a\n\'b'`},
		{windowsCommand(`C:\my bin\s.exe`, `m=.\a`, "m=java -cp .;lib Main", "it's", "", "a&b"), `"C:\my bin\s.exe" m=.\a "m=java -cp .;lib Main" "it's" "" "a&b"`},
		{windowsCommand(`my dir\`, `^(\d+)`), `"my dir\\" "^(\d+)"`},
		{windowsCommand(`m=cmd /c "a | b"`, `a\"b`, "%PATH%"), `^"m=cmd /c \^"a ^| b\^"^" ^"a\\\^"b^" ^"^%PATH^%^"`},
		{BatchCommand(`C:\R&D 100%\run.bat`, "-v", "a=b", ".;lib", `"&`, "%PATH%"), `"C:\R&D 100%\run.bat" -v "a=b" ".;lib" ^"^"^"^&^" ^"^%PATH^%^"`},
	} {
		if test.got != test.want {
			t.Errorf("got %q, want %q", test.got, test.want)
		}
	}
}
