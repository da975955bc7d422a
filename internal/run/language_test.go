package run

import "testing"

func TestJavaClassesAreFoundAsAJudgeFindsThem(t *testing.T) {
	for code, want := range map[string][2]string{
		"public class Main { public static void main(String[] a) {} }":                                         {"Main", "Main"},
		"class Pair { class In {} } class Sol { static class In { } static void main (String... a) {} }":       {"", "Sol"},
		"class Try { void main(int x) {} } public final class B { public static void main(String[] a) {} }":    {"B", "B"},
		"public class A { Object o = B.class; public static class B {} public static void main(String[] a){}}": {"A", "A"},
	} {
		if public, main := javaClasses(code); [2]string{public, main} != want {
			t.Errorf("%s: got %q and %q, want %q", code, public, main, want)
		}
	}
}
