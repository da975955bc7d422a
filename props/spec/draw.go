package spec

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/solvebench/solvebench/internal/kit/text"
)

// errOverrun has rapid's own word for a generator that wants more words than there are.
var errOverrun = errors.New("overrun")

// drawFrom returns the value that a generator makes of some words, and how many it used.
//
// Only rapid's fuzzing takes words. It logs each draw to a test, and ends that test if a draw
// fails. So the draw is made inside a Custom, which logs nothing, and leaves by a panic.
func drawFrom[T any](generator func() *rapid.Generator[T], words []uint64) (value T, used int, err error) {
	data := make([]byte, 0, 8*len(words))
	for _, word := range words {
		data = binary.LittleEndian.AppendUint64(data, word)
	}

	inside := rapid.Custom(func(t *rapid.T) bool {
		value, err = drawIn(t, generator)

		// Each boolean takes one word, so they count what is left.
		used = len(words)
		_ = panicOf(func() {
			for ; err == nil; used-- {
				oneWord.Draw(t, "rest")
			}
		})
		panic("drawn")
	})

	rapid.MakeFuzz(func(t *rapid.T) { _ = panicOf(func() { inside.Draw(t, "") }) })(new(testing.T), data)
	return value, used, err
}

// A generatorPanic is a fault of the user's generator, where any other error is rapid's giving up on a draw.
type generatorPanic struct{ cause, stack string }

func (p *generatorPanic) Error() string { return "the generator panics: " + p.cause + "\n" + p.stack }

func drawIn[T any](t *rapid.T, generator func() *rapid.Generator[T]) (value T, err error) {
	defer func() {
		switch cause := recover(); {
		case cause == nil:
		case fmt.Sprintf("%T", cause) == "rapid.invalidData":
			err = fmt.Errorf("%v", cause)
		default:
			err = &generatorPanic{fmt.Sprint(cause), usersFrames()}
		}
	}()
	return generator().Draw(t, "value"), nil
}

// usersFrames returns the stack of a draw that panics, without rapid's frames or the runtime's.
func usersFrames() string {
	callers := make([]uintptr, 100)
	frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers)])

	var stack []string
	for frame, more := frames.Next(); more && !strings.Contains(frame.Function, "/spec.drawIn["); frame, more = frames.Next() {
		if !strings.HasPrefix(frame.Function, "runtime.") && !strings.HasPrefix(frame.Function, "pgregory.net/rapid.") {
			stack = append(stack, fmt.Sprintf("%s\n\t%s:%d", frame.Function, frame.File, frame.Line))
		}
	}
	return strings.Join(stack, "\n")
}

var oneWord = rapid.Bool()

func panicOf(work func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	work()
	return nil
}

// wordsOf returns the start of the stream that a seed names, as far as a generator uses it. A
// Custom hides an overrun behind its own complaint, so any failure earns a few longer tries.
func wordsOf[T any](generator func() *rapid.Generator[T], seed uint64, likely int) (value T, words []uint64, err error) {
	const mostWords, patientWords = text.MostBytes / 8, 1 << 12
	stream := rand.NewPCG(seed, 0x7261706964)

	for length := max(64, likely); length <= mostWords; length *= 4 {
		for len(words) < length {
			words = append(words, stream.Uint64())
		}

		var used int
		value, used, err = drawFrom(generator, words)
		if err == nil && used < length {
			return value, words[:used], nil
		}
		if _, hasPanicked := errors.AsType[*generatorPanic](err); hasPanicked {
			return value, nil, err
		}
		if err != nil && err.Error() != errOverrun.Error() && length > max(patientWords, 64*likely) {
			break
		}
	}
	return value, nil, fmt.Errorf("the generator gives no value: %w", cmp.Or(err, errOverrun))
}
