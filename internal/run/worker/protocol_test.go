package worker

import (
	"bytes"
	"encoding/gob"
	"reflect"
	"testing"
	"time"
)

// The messages of version 2, frozen: workers of that version exist in git history.
type (
	solverV2 struct {
		Problem, Name string
		Parallel      bool
	}
	helloV2 struct {
		Version int
		Solvers []solverV2
	}
	requestV2 struct {
		Op              int
		Problem, Solver string
		Input           []byte
		Pool            [][]byte
		Memory          uint64
		Parse           bool
		From, Calls     int
		Progress        bool
	}
	replyV2 struct {
		Answer, Declined, Failed, Trace, Refused, Second string
		Changed                                          bool
		Done                                             float64
		Wall, CPU, SetUp                                 time.Duration
		Bytes, Allocs                                    uint64
	}
)

func arrivesAs[Sent, Received any](t *testing.T, sent Sent, want Received) {
	var wire bytes.Buffer
	var got Received
	if err := gob.NewEncoder(&wire).Encode(sent); err != nil {
		t.Fatal(err)
	}
	if err := gob.NewDecoder(&wire).Decode(&got); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}

func TestTheOldestVersionIsStillSpoken(t *testing.T) {
	if Oldest != 2 {
		t.Fatalf("the messages above are not those of version %d", Oldest)
	}

	arrivesAs(t, helloV2{2, []solverV2{{"p", "s", true}}}, Hello{Version: 2, Solvers: []Solver{{Problem: "p", Name: "s", Parallel: true}}})

	input, pool := []byte("i"), [][]byte{[]byte("j")}
	for number, op := range []Op{Solve, Check, Load, Batch, Count} {
		sent := Request{Op: op, Problem: "p", Solver: "s", Input: input, Pool: pool, Memory: 1, Parse: true, From: 2, Calls: 3, Progress: true}
		arrivesAs(t, sent, requestV2{number, "p", "s", input, pool, 1, true, 2, 3, true})
	}

	arrivesAs(t, replyV2{"a", "d", "f", "t", "r", "s", true, 0.5, 1, 2, 3, 4, 5}, Reply{
		Answer: "a", Declined: "d", Failed: "f", Trace: "t", Refused: "r", Second: "s", Changed: true,
		Done: 0.5, Wall: 1, CPU: 2, SetUp: 3, Bytes: 4, Allocs: 5,
	})
}
