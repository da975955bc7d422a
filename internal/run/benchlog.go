package run

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/status"
)

// A benchLog reads what testing prints with -test.v=test2json, among whatever the benchmarks do.
type benchLog struct {
	suffix string
	// repeats is the number of results that each benchmark gives.
	repeats int
	line    []byte
	found   []Benchmark
	// running has begun and not ended, and said is the last that it logged.
	running, said string
	hasEnded      bool
	began         time.Duration
	// heard is when a benchmark last began or ended.
	heard atomic.Int64
}

// watch kills a process in which no benchmark has begun or ended for so long.
func (l *benchLog) watch(patience time.Duration, kill func()) (stop func() (hasKilled bool)) {
	done, result := make(chan struct{}), make(chan bool, 1)
	l.heard.CompareAndSwap(0, int64(proc.Awake()))

	go func() {
		looks := time.NewTicker(max(time.Millisecond, patience/10))
		defer looks.Stop()
		for proc.Awake()-time.Duration(l.heard.Load()) < patience {
			select {
			case <-done:
				result <- false
				return
			case <-looks.C:
			}
		}
		kill()
		result <- true
	}()
	return func() bool { close(done); return <-result }
}

func (l *benchLog) Write(p []byte) (int, error) {
	const longestLine = 64 << 10
	for piece := range bytes.Lines(p) {
		l.line = append(l.line[max(0, len(l.line)-longestLine):], piece...)
		if line, isWhole := bytes.CutSuffix(l.line, []byte("\n")); isWhole {
			l.read(string(line))
			l.line = l.line[:0]
		}
	}
	return len(p), nil
}

var (
	// testing begins each line of its own with this byte, so that none can be forged by chance.
	framed  = regexp.MustCompile(`\x16(=== RUN|--- FAIL:|--- SKIP:|PASS|FAIL) *(\S*)`)
	logged  = regexp.MustCompile(`^ +\S+\.go:\d+: `)
	figures = regexp.MustCompile(`^ *\t *(\d+)((?:\t.*)?)$`)
)

func (l *benchLog) read(line string) {
	if strings.Contains(line, "\x16") {
		l.readFrame(framed.FindStringSubmatch(line))
		return
	}

	at := strings.LastIndex(line, l.running+l.suffix)
	switch {
	case l.running == "":
	case at >= 0 && figures.MatchString(line[at+len(l.running+l.suffix):]):
		l.end(resultOf(figures.FindStringSubmatch(line[at+len(l.running+l.suffix):])))
	case logged.MatchString(line):
		l.said = strings.TrimSpace(line)
	}
}

func (l *benchLog) readFrame(frame []string) {
	if frame == nil {
		return
	}

	name := frame[2]
	isRunning := l.running != "" && (name == l.running || name == l.running+l.suffix)
	isExplained := slices.ContainsFunc(l.found, func(b Benchmark) bool { return b.Status == status.Crash && strings.HasPrefix(b.Name, name+"/") })
	switch frame[1] {
	case "=== RUN":
		l.running, l.said = name, ""
		l.heard.Store(int64(proc.Awake()))
	case "--- FAIL:":
		if !isRunning {
			l.running = name
		}
		if isRunning || !isExplained {
			l.end(Benchmark{Status: status.Crash, Detail: cmp.Or(l.said, "it fails")})
		}
		l.running = ""
	case "--- SKIP:":
		if isRunning {
			l.end(Benchmark{Status: status.Declined, Detail: cmp.Or(l.said, "it skips itself")})
		}
	default:
		l.hasEnded = true
	}
}

func (l *benchLog) end(result Benchmark) {
	now := proc.Awake()
	result.Name, result.Took = l.running, now-l.began
	l.found, l.began = append(l.found, result), now
	l.heard.Store(int64(now))

	if result.Status != status.OK || len(l.found)%l.repeats == 0 {
		l.running = ""
	}
}

func resultOf(match []string) Benchmark {
	result := Benchmark{Status: status.OK}
	result.Calls, _ = strconv.Atoi(match[1])

	units := map[string]*float64{"ns/op": &result.NsPerOp, "B/op": &result.Bytes, "allocs/op": &result.Allocs}
	for metric := range strings.SplitSeq(match[2], "\t") {
		value, unit, _ := strings.Cut(strings.TrimSpace(metric), " ")
		if units[unit] != nil {
			*units[unit], _ = strconv.ParseFloat(value, 64)
		}
	}

	if !(result.NsPerOp > 0) {
		result.Status, result.Detail = status.Declined, "it reports no time"
	}
	return result
}
