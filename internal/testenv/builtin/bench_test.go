package builtin

import "testing"

func TestANameOfAProblemGetsThePatternThatWasMeant(t *testing.T) {
	for pattern, want := range map[string]string{
		"caves": "/problem=caves", "Caves": "/problem=caves", "BenchmarkMaze": "/problem=maze", "tiles": "///solver=tiles",
		"": "", ".": "", "/problem=caves": "", "Solve/caves": "", "Graph": "",
	} {
		if got := meantPattern(pattern); got != want {
			t.Errorf("%q: got %q, want %q", pattern, got, want)
		}
	}
}
