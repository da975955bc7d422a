package spec

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/solvebench/solvebench/internal/kit/rapidwords"
	"github.com/solvebench/solvebench/internal/kit/text"
)

func panicOf(work func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	work()
	return nil
}

// wordsOf returns the start of the stream that a seed names, as far as a generator uses it.
func wordsOf[T any](generator rapidwords.Generator[T], seed uint64, likely int) (value T, words []uint64, err error) {
	const mostWords = text.MostBytes / 8
	stream := rand.NewPCG(seed, 0x7261706964)

	err = rapidwords.ErrOverrun
	for length := max(64, likely); length <= mostWords && err == rapidwords.ErrOverrun; length *= 4 {
		for len(words) < length {
			words = append(words, stream.Uint64())
		}

		var used int
		value, used, err = rapidwords.Draw(generator, words)
		if err == nil {
			return value, words[:used], nil
		}
	}

	if isPanic(err) {
		return value, nil, err
	}
	return value, nil, fmt.Errorf("the generator gives no value: %w", err)
}

func isPanic(err error) bool {
	_, ok := errors.AsType[*rapidwords.Panic](err)
	return ok
}
