package props_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/solvebench/solvebench/props"
)

func TestFuncsOfTextAnswerEachPart(t *testing.T) {
	const input = "start-A\nA-end\n"
	length := func(s string) int { return len(s) }
	lines := func(s string) int { return strings.Count(s, "\n") }
	whole, second := props.Caves(), props.Caves().Part("caves2")
	for name, c := range map[string]struct {
		suite props.Suite
		// want has the answers of the suite's problems, or a part of its error.
		want string
	}{
		"each part":  {props.WithFunc(whole, "f", length, lines), "14 2|14|2"},
		"two values": {props.WithFunc(whole, "f", func(s string) (int, int) { return length(s), lines(s) }), "14 2|14|2"},
		"a writer": {props.WithFunc(whole, "f", func(r io.Reader, w io.Writer) {
			n, _ := io.Copy(io.Discard, r)
			fmt.Fprintf(w, "%d\n2\n", n)
		}), "14 2|14|2"},
		"one part":     {props.WithFunc(second, "f", length), "14"},
		"an error":     {props.WithFunc(second, "f", func(string) (int, error) { return 0, errors.New("no route") }), "no route"},
		"too few":      {props.WithFunc(whole, "f", length), `solver "f" gives one number`},
		"too many":     {props.WithFunc(whole, "f", length, length, length), "one for each part"},
		"unknown part": {whole.Part("caves3"), `has no part "caves3"`},
	} {
		problems, err := c.suite.Erase()
		var answers []string
		for i := 0; i < len(problems) && err == nil; i++ {
			binding, bindErr := problems[i].Bind(problems[i].SolverIndex("f"), []byte(input), false)
			if bindErr != nil {
				t.Fatal(bindErr)
			}
			var answer fmt.Stringer
			call, _ := binding()
			if answer, err = call(); err == nil {
				answers = append(answers, strings.Join(strings.Fields(answer.String()), " "))
			}
		}
		if got := strings.Join(answers, "|"); got != c.want && (err == nil || !strings.Contains(err.Error(), c.want)) {
			t.Errorf("%s: got %q (error: %v), want %q", name, got, err, c.want)
		}
	}
}
