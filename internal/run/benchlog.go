package run

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/status"
)

// A benchLog reads what testing prints with -test.v=test2json, among whatever the benchmarks do.
type benchLog struct {
	usualSuffix string
	line        []byte
	found       []Benchmark
	// open holds the benchmark that began last, after those that it is inside of.
	open []string
	// said is the last that it logged.
	said string
	// isDone is set once it has given a result.
	isDone, hasBegun, hasEnded bool
	began                      time.Duration
	// heard is when a benchmark last began or ended.
	heard atomic.Int64
}

// watch kills a process in which no benchmark has begun or ended for so long.
func (l *benchLog) watch(patience time.Duration, kill func()) (stop func() (hasKilled bool)) {
	done := make(chan struct{})
	result := make(chan bool, 1)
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
	framed  = text.Regexp(`\x16(=== RUN|--- FAIL:|--- SKIP:|PASS|FAIL) *(\S*)`)
	logged  = text.Regexp(`^ +\S+\.go:\d+: `)
	figures = text.Regexp(`^(-\d+)? *\t *(\d+)((?:\t.*)?)$`)
	// cpuSuffix is what testing adds to a name for -cpu.
	cpuSuffix = text.Regexp(`^(-\d+)?$`)
)

// last returns the benchmark that began last.
func (l *benchLog) last() string {
	if len(l.open) == 0 {
		return ""
	}
	return l.open[len(l.open)-1]
}

// running returns the benchmark that has begun and given no result, if there is one.
func (l *benchLog) running() string {
	if l.isDone {
		return ""
	}
	return l.last()
}

// parentOf does not go by the slashes, which a name may hold.
func (l *benchLog) parentOf(path string) string {
	for _, name := range slices.Backward(l.open) {
		if strings.HasPrefix(path, name+"/") {
			return name
		}
	}
	return ""
}

func (l *benchLog) read(line string) {
	if strings.Contains(line, "\x16") {
		l.readFrame(framed().FindStringSubmatch(line))
		return
	}

	if logged().MatchString(line) {
		l.said = strings.TrimSpace(line)
		return
	}

	at := strings.LastIndex(line, l.last())
	if l.last() == "" || at < 0 {
		return
	}
	if match := figures().FindStringSubmatch(line[at+len(l.last()):]); match != nil {
		l.end(l.last(), match[1], resultOf(match[2], match[3]))
	}
}

func (l *benchLog) readFrame(frame []string) {
	if frame == nil {
		return
	}

	name := frame[2]
	suffix, isLast := strings.CutPrefix(name, l.last())
	isLast = isLast && l.last() != "" && cpuSuffix().MatchString(suffix)

	switch frame[1] {
	case "=== RUN":
		l.begin(name)
	case "--- FAIL:":
		failure := Benchmark{Status: status.Crash, Detail: cmp.Or(l.said, "it fails")}
		isExplained := slices.ContainsFunc(l.found, func(b Benchmark) bool { return b.Failed() && strings.HasPrefix(b.Path, name+"/") })
		if isLast {
			l.end(l.last(), suffix, failure)
		} else if !isExplained {
			l.end(name, "", failure)
		}
	case "--- SKIP:":
		// A parent may skip the rest of its benchmarks, too.
		l.end(name, "", Benchmark{Status: status.Declined, Detail: cmp.Or(l.said, "it skips itself")})
	default:
		l.hasEnded = true
	}
}

func (l *benchLog) begin(name string) {
	if l.isDone {
		l.open = l.open[:len(l.open)-1]
	}
	l.open = slices.DeleteFunc(l.open, func(outer string) bool { return !strings.HasPrefix(name, outer+"/") })
	l.open = append(l.open, name)

	l.said, l.isDone, l.hasBegun = "", false, true
	l.heard.Store(int64(proc.Awake()))
}

func (l *benchLog) end(path, suffix string, result Benchmark) {
	if suffix == l.usualSuffix {
		suffix = ""
	} else if suffix == "" && result.Status == status.OK && l.usualSuffix != "-1" {
		suffix = "-1"
	}

	now := proc.Awake()
	result.Name = path + suffix
	result.Path = path
	result.Parent = l.parentOf(path)
	result.Took = now - l.began
	l.found = append(l.found, result)

	l.began, l.isDone = now, len(l.open) > 0
	l.heard.Store(int64(now))
}

func resultOf(calls, metrics string) Benchmark {
	result := Benchmark{Status: status.OK}
	result.Calls, _ = strconv.Atoi(calls)

	units := map[string]*float64{"ns/op": &result.NsPerOp, "B/op": &result.Bytes, "allocs/op": &result.Allocs}
	for metric := range strings.SplitSeq(metrics, "\t") {
		value, unit, _ := strings.Cut(strings.TrimSpace(metric), " ")
		if units[unit] != nil {
			*units[unit], _ = strconv.ParseFloat(value, 64)
		}
	}

	if !(result.NsPerOp > 0) {
		result.Status = status.Declined
		result.Detail = "it reports no time"
	}
	return result
}
