//go:build go1.21

package driver

import (
	"bufio"
	"encoding/gob"
	"fmt"
	"io"
	"log"
	"os"
	"reflect"
	"runtime/debug"
	"sync"
	"time"
)

type server struct {
	Table
	functions []reflect.Value
	observers map[reflect.Type][]Observer
	fields    map[reflect.Type][]reflect.StructField
	// seen holds the coverage of each search so far.
	seen    map[int][]uint8
	replies *gob.Encoder

	// mu guards the rest from the watchdog. Began is zero between programs.
	mu      sync.Mutex
	request Request
	reply   Reply
	current Result
	began   time.Time
}

// Serve never returns. It is called by the last initializer of the package, so no main runs.
func Serve(table Table) {
	var in, out uintptr
	if _, err := fmt.Sscan(os.Getenv(Pipes), &in, &out); err != nil {
		log.Fatal(err)
	}

	s := newServer(table)
	s.replies = gob.NewEncoder(os.NewFile(out, "replies"))
	requests := gob.NewDecoder(bufio.NewReader(os.NewFile(in, "requests")))

	debug.SetGCPercent(400)
	debug.SetMaxStack(256 << 20)
	log.SetOutput(io.Discard)
	go s.watch()

	s.reply.Results = []Result{{Changed: s.changedBits()}}
	takeFeatures(make([]uint8, MostStatements))

	for {
		var request Request
		if s.replies.Encode(s.reply) != nil || requests.Decode(&request) != nil {
			os.Exit(0)
		}

		s.locked(func() { s.request, s.reply = request, Reply{} })
		began := time.Now()
		for _, program := range request.Programs {
			if s.run(program); time.Since(began) > BatchTime {
				break
			}
		}
	}
}

func newServer(table Table) *server {
	s := &server{Table: table, observers: map[reflect.Type][]Observer{}, fields: map[reflect.Type][]reflect.StructField{}, seen: map[int][]uint8{}}
	for _, function := range table.Functions {
		s.functions = append(s.functions, reflect.ValueOf(function))
	}
	for _, observer := range table.Observers {
		of := reflect.TypeOf(observer.Function).In(0)
		s.observers[of] = append(s.observers[of], observer)
	}
	return s
}

func (s *server) locked(work func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	work()
}

// watch ends the process when a program takes too long where no statement is counted, as in math/big.
func (s *server) watch() {
	for range time.Tick(5 * time.Millisecond) {
		s.locked(func() {
			if took := time.Since(s.began); !s.began.IsZero() && took > s.request.Patience {
				last := Result{Steps: append(s.current.Steps, Step{Ending: RanOut, Took: took}), Took: took, EndsProcess: true}
				_ = s.replies.Encode(Reply{append(s.reply.Results, last)})
				os.Exit(0)
			}
		})
	}
}

func (s *server) run(program []byte) {
	if s.seen[s.request.Search] == nil {
		s.seen[s.request.Search] = make([]uint8, MostStatements)
	}

	s.locked(func() { s.current, s.began = Result{}, time.Now() })
	left = s.request.Statements

	r := &reader{server: s, rest: program}
	for goesOn := true; goesOn && len(r.rest) > 0; {
		c, isValid := r.step()
		if !isValid {
			break
		}

		step, results := s.call(c, len(r.rest) == 0)
		r.note(step, results)
		s.locked(func() { s.current.Steps = append(s.current.Steps, step) })
		goesOn = step.Ending <= Failed
	}

	left = 1 << 62
	s.locked(func() {
		s.current.Took, s.began = time.Since(s.began), time.Time{}
		s.current.Changed = s.changedBits()
		s.current.Features = takeFeatures(s.seen[s.request.Search])
		s.reply.Results = append(s.reply.Results, s.current)
	})
}

func (s *server) changedBits() []byte {
	set := make([]byte, (s.Changed+7)/8)
	for i, count := range hits[:s.Changed] {
		set[i/8] |= byte(min(count, 1)) << (i % 8)
	}
	return set
}

func (s *server) changedHits() (sum uint32) {
	for _, count := range hits[:s.Changed] {
		sum += count
	}
	return sum
}

func (s *server) call(c call, isLast bool) (_ Step, results []reflect.Value) {
	o := observer{server: s, asks: isLast || !s.request.AsksLastOnly}
	before, began := s.changedHits(), time.Now()

	o.guard(func() {
		if c.function.Type().IsVariadic() {
			results = c.function.CallSlice(c.args)
		} else {
			results = c.function.Call(c.args)
		}
	})
	took, ranChanged := time.Since(began), s.changedHits() != before

	if o.Ending == Returned {
		o.guard(func() { o.seeCall(c, results) })
	}
	if len(results) > 0 && results[0].Kind() == reflect.Func {
		ranChanged = s.changedHits() != before // to run an iterator is part of the call
	}

	if s.request.ReadsStdout {
		o.seePrinted()
	}
	o.Took, o.RanChanged = took, ranChanged
	return o.Step, results
}

// guard gives the step the ending of a panic.
func (o *observer) guard(work func()) {
	hasReturned := false
	defer func() {
		cause := recover()
		_, isExit := cause.(exited)

		// The user's code may have recovered from running out.
		switch {
		case left < 0:
			o.Step = Step{Ending: RanOut}
		case isExit:
			o.Step = Step{Ending: Exited, Summary: "it ends the process"}
		case !hasReturned:
			o.seePanic(cause)
		}
	}()

	work()
	hasReturned = true
}
