package job

import (
	"context"
	"crypto/sha256"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"reflect"
	"slices"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
)

// A Remote is a test binary as a [Host]. Each job has a process, which reads it from one pipe as a
// gob and writes its events to another. To close the first interrupts it.
type Remote struct {
	// Path is the binary, which must call [Serve] after all its suites, and Dir its package's folder.
	Path, Dir string
	// Flags make it reach the suites, and Last make it call Serve too.
	Flags, Last []string
	// Scratch takes temporary files, and Covers is set if the binary counts lines.
	Scratch string
	Covers  bool
}

// A greeting is all that two versions of solvebench must have in common. It is JSON in [run.CommandMarker].
type greeting struct {
	Pipes             [2]uintptr
	Protocol, Version string
}

// A request is what a test binary reads.
type request struct {
	Job
	Remote Remote
	// Dir is the user's folder.
	Dir string
}

// A reply is an event, or else the end of the job.
type reply struct {
	Event            Event
	IsEnd, IsFinding bool
	Err              string
	SetUpError       *record.SetUpError
}

// protocol names the types that are sent. It changes with any field, since gob would drop a flag in silence.
func protocol() string {
	sum := sha256.New()
	seen := map[reflect.Type]bool{}

	var add func(reflect.Type)
	add = func(t reflect.Type) {
		fmt.Fprintln(sum, t.Kind())
		if seen[t] {
			return
		}
		seen[t] = true

		switch t.Kind() {
		case reflect.Struct:
			for field := range t.Fields() {
				if field.IsExported() {
					fmt.Fprintln(sum, field.Name)
					add(field.Type)
				}
			}
		case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
			add(t.Elem())
		}
	}

	add(reflect.TypeFor[request]())
	add(reflect.TypeFor[reply]())
	return fmt.Sprintf("%x", sum.Sum(nil)[:8])
}

// Mismatch returns the error for a package whose library cannot take this command's jobs.
func Mismatch(pkg, library, command string) error {
	return fmt.Errorf("the tests of %s are built with solvebench %s, which does not fit this command, %s; "+
		"move the older of the two to the other's version, with go get in the module or go install for the command", pkg, library, command)
}

// Do is for [Host].
func (r Remote) Do(ctx context.Context, j Job, tell func(Event)) error {
	said := &text.Ends{Each: 16 << 10}
	cmd := exec.Command(r.Path, slices.Concat(r.Flags, r.Last)...)
	cmd.Dir = r.Dir
	cmd.Stdin = os.Stdin
	cmd.Stdout = said
	cmd.Stderr = os.Stderr

	pipes, err := proc.NewPipes(cmd)
	if err != nil {
		return err
	}
	defer pipes.Close()

	hello, _ := json.Marshal(greeting{pipes.Numbers, protocol(), record.BuildVersion()})
	cmd.Env = append(cmd.Environ(), run.CommandMarker+"="+string(hello))
	process, err := proc.Start(cmd)
	pipes.CloseTheirs()
	if err != nil {
		return err
	}

	// A process that does not read the job does not end it either, which is told below.
	go func() { _ = gob.NewEncoder(pipes.To).Encode(request{j, r, run.StartDir}) }()

	// Until it replies it is running tests, which know no other way to stop.
	hasHeard := context.AfterFunc(ctx, process.Kill)
	defer context.AfterFunc(ctx, func() { pipes.To.Close() })()

	var last reply
	for replies := gob.NewDecoder(pipes.From); !last.IsEnd; {
		last = reply{}
		if replies.Decode(&last) != nil {
			break
		}
		hasHeard()
		tell(last.Event)
	}
	process.Wait(context.Background(), limit.WorkerEnd)

	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case !last.IsEnd:
		return fmt.Errorf("the tests of %s ended before their suites could be used; they must pass up to their calls of solvebench:\n%s",
			j.Package, said)
	case last.IsFinding:
		return record.ErrFinding
	case last.SetUpError != nil:
		return last.SetUpError
	case last.Err != "":
		return errors.New(last.Err)
	}
	return nil
}
