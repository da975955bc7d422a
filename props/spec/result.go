package spec

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/govalue"
)

// A Result is the answer of a function that may fail. Only that it failed is compared, and not its words.
type Result[A any] struct {
	Value  A
	Failed bool
}

func (r Result[A]) hasFailed() bool { return r.Failed }

func (Result[A]) failure() string { return govalue.Show(Result[A]{Failed: true}) }

// errorTest tells by its text whether an answer is an error, if the type can be one.
func errorTest[A any]() func(answer string) bool {
	if result, ok := any(new(A)).(interface{ failure() string }); ok {
		failure := result.failure()
		return func(answer string) bool { return strings.TrimSpace(answer) == failure }
	}

	if reflect.TypeFor[A]() == reflect.TypeFor[error]() {
		return func(answer string) bool { return strings.TrimSpace(answer) != noError }
	}
	return nil
}

// Fallible adapts a function that also returns an error.
func Fallible[T, A any](solve func(T) (A, error)) func(T) Result[A] {
	return func(input T) Result[A] {
		value, err := solve(input)
		if err != nil {
			return Result[A]{Failed: true}
		}
		return Result[A]{Value: value}
	}
}

// MayPanic adapts a function that may panic.
func MayPanic[T, A any](solve func(T) A) func(T) Result[A] {
	return func(input T) (result Result[A]) {
		defer func() { result.Failed = recover() != nil }()
		return Result[A]{Value: solve(input)}
	}
}

// noError is the text of a nil error.
const noError = "nil"

// An answer is a [problem.ValueAnswer]. It is shown only when it is asked for.
type answer[A any] struct {
	value                 A
	isProperty, mayBeLazy bool
}

func (a *answer[A]) String() string {
	if err, ok := any(a.value).(error); ok && a.isProperty {
		return "error: " + fmt.Sprint(err)
	}
	return govalue.ShowItems(a.value)
}

func (a *answer[A]) Kind() uint64 { return govalue.Kind(&a.value) }

func (a *answer[A]) IsError() bool {
	switch value := any(&a.value).(type) {
	case *error:
		return *value != nil
	case interface{ hasFailed() bool }:
		return value.hasFailed()
	}
	return false
}

func (a *answer[A]) IsCut() bool { return a.mayBeLazy && strings.Contains(a.String(), govalue.Cut) }
