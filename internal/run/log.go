package run

import (
	"bytes"
	"context"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/kit/xslices"
)

const stackOverflow = "fatal error: stack overflow"

// lastWords matches the line with which a Go program says why it ends.
var lastWords = text.Regexp(`^(fatal error: |panic: |flag provided but not defined: |invalid value .* for flag )`)

// A log keeps the end of a stream, and the start of a Go runtime's last words,
// which a long trace would push out.
type log struct {
	mu    sync.Mutex
	tail  []byte
	fatal string
	// report is the start of a sanitizer's or the race detector's, which ends in a long legend.
	report []byte
	// overflowed, if set, is called when the words are of a stack overflow.
	overflowed func()
}

func (l *log) Write(p []byte) (int, error) {
	const keep = 4096
	l.mu.Lock()
	defer l.mu.Unlock()

	l.tail = append(l.tail, p...)
	if l.report != nil {
		l.report = append(l.report, xslices.Head(p, max(0, keep-len(l.report)))...)
	} else if at := reportIn(l.tail); at >= 0 {
		l.report = slices.Clone(l.tail[at:])
	}

	if l.fatal == "" {
		for line := range strings.Lines(string(l.tail[max(0, len(l.tail)-len(p)-200):])) {
			if strings.HasSuffix(line, "\n") && lastWords().MatchString(line) {
				l.fatal = strings.TrimSpace(line)
				if l.fatal == stackOverflow && l.overflowed != nil {
					l.overflowed()
				}
				break
			}
		}
	}

	if len(l.tail) > 2*keep {
		l.tail = deepFrames().ReplaceAll(l.tail, []byte("$1$2"))
		l.tail = append(l.tail[:0], l.tail[max(0, len(l.tail)-keep):]...)
	}
	return len(p), nil
}

// deepFrames matches a trace of Java or Node, whose cause comes before it.
var deepFrames = text.Regexp(`(?m)((?:^[ \t]+at .*\n){2})(?:[ \t]+at .*\n)+([ \t]+at .*)`)

const dataRace = "WARNING: DATA RACE"

var reportStart = text.Regexp(`(ERROR|WARNING): \w+Sanitizer|` + dataRace)

// reportIn returns where a report begins, or -1. Most streams have none, and are spared the pattern.
func reportIn(stream []byte) int {
	if !bytes.Contains(stream, []byte("Sanitizer")) && !bytes.Contains(stream, []byte(dataRace)) {
		return -1
	}
	return append(reportStart().FindIndex(stream), -1)[0]
}

// end returns the last lines, or the first of a report.
func (l *log) end() string {
	const most = 10
	l.mu.Lock()
	defer l.mu.Unlock()

	if l.report != nil {
		lines := strings.Split(strings.TrimSpace(string(l.report)), "\n")
		return strings.Join(xslices.Head(lines, most), "\n")
	}

	lines := strings.Split(strings.TrimSpace(deepFrames().ReplaceAllString(string(l.tail), "$1\t…\n$2")), "\n")
	return strings.Join(lines[max(0, len(lines)-most):], "\n")
}

type echoKey struct{}

// Echoing returns a context under which all that solvers write to stderr is passed on.
func Echoing(ctx context.Context, to io.Writer) context.Context {
	return context.WithValue(ctx, echoKey{}, to)
}

func echoed(ctx context.Context, into io.Writer) io.Writer {
	if echo, ok := ctx.Value(echoKey{}).(io.Writer); ok {
		return io.MultiWriter(into, echo)
	}
	return into
}
