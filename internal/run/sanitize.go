package run

import (
	"context"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/run/proc"
)

func (d cDialect) sanitized(ctx context.Context, s source) ([]string, error) {
	// With any optimisation, a write that nothing reads is dropped before it can be caught.
	return d.build(ctx, s, append(d.command("-g", "-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"),
		"-O0", "-fsanitize=address,undefined"))
}

// No judge minds a leak or the wrong kind of delete. The trace of an abort has the line of a failed assertion.
var sanitizerOptions = []string{
	"ASAN_OPTIONS=detect_leaks=0:strict_memcmp=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:allocator_may_return_null=1:handle_abort=1:color=never",
	"UBSAN_OPTIONS=color=never",
}

// An Inspection is what the sanitizers said of a run, each thing with its place in the source.
type Inspection struct {
	// Ran is set if they saw the run to its end, or to a memory error.
	Ran                    bool
	MemoryError, Undefined string
}

// inspect runs the sanitized build. Its answer and its time count for nothing.
func (e *executor) inspect(ctx context.Context, input []byte, caps proc.Caps, plain Outcome) (Inspection, error) {
	if e.inspector == nil {
		e.inspector = &executor{program: e.program.sanitized, env: sanitizerOptions}
	}

	said := &text.Ends{Each: 256 << 10}
	outcome, err := e.inspector.Solve(Echoing(ctx, said), input, limit.Sanitized(caps, plain.Wall))
	if err != nil {
		return Inspection{}, context.Cause(ctx) // a build that cannot start shows nothing
	}

	found := e.program.source.inspection(said.String())
	found.Ran = outcome.Exit == 0 || found.MemoryError != ""
	return found, nil
}

var (
	undefinedLine = text.Regexp(`(?m)^(.*?):(\d+):\d+: runtime error: (.*)`)
	// Running out of stack or memory is left out, since a sanitized build needs far more of both.
	addressError = text.Regexp(`ERROR: AddressSanitizer: (?:attempting )?` +
		`([\w-]*(?:buffer-(?:over|under)flow|use-after[\w-]*|double-free|container-overflow|param-overlap|negative-size-param|unknown-crash)|free on|SEGV|ABRT)`)
	access           = text.Regexp(`(?m)^(READ|WRITE) of size`)
	libraryAssertion = text.Regexp(`c\+\+/.*[Aa]ssertion (.*) failed`)
	frameLine        = text.Regexp(`(?m)^ +#\d+ 0x\w+ in (.*):(\d+)(?::\d+)?$`)
	trailingColumn   = text.Regexp(`^(.*):(\d+)$`)
)

func (s source) inspection(stderr string) (found Inspection) {
	for _, match := range undefinedLine().FindAllStringSubmatch(stderr, -1) {
		finding := s.placed(match[3], match[1], match[2])
		if leavesArray(match[3], s.lineAt(match[1], match[2])) && found.MemoryError == "" {
			found.MemoryError = finding
		} else if found.Undefined == "" {
			found.Undefined = finding
		}
	}

	at := addressError().FindStringSubmatchIndex(stderr)
	if at == nil || found.MemoryError != "" {
		return found
	}

	kind, report := stderr[at[2]:at[3]], stderr[at[0]:]
	assertion := libraryAssertion().FindStringSubmatch(stderr)
	verb := access().FindStringSubmatch(report)
	switch {
	case kind == "ABRT" && assertion == nil:
		return found
	case kind == "ABRT":
		kind = "the library's check " + assertion[1] + " fails"
	case kind == "SEGV":
		kind = "an access to a wild address"
	case kind == "free on":
		kind = "a free of what was not allocated"
	case verb != nil:
		kind += " in a " + strings.ToLower(verb[1])
	}

	// With no frame of the program's own, it is the sanitizer that has failed to start.
	switch file, line, ok := s.ownFrame(report); {
	case !ok:
	case !isOutside(stderr[at[2]:at[3]], assertion, s.lineAt(file, line)):
		found.Undefined = s.placed(kind, file, line)
	default:
		found.MemoryError = s.placed(kind, file, line)
	}
	return found
}

var (
	indexedType  = text.Regexp(`out of bounds for type '[^']*?((?:\[\d+\])+)'`)
	indexedField = text.Regexp(`(\.|->)\s*\w+\s*\[`)
	addressOf    = text.Regexp(`(^|[(,=<>-]|return)\s*&\s*\(?\s*[\w.]+\s*\[`)
	// ofElement matches the library's checks that an element is there.
	ofElement = text.Regexp(`size\(\)|empty\(\)|_Nm|_M_len|nullptr|engaged|out of bounds`)
)

// leavesArray reports whether an index that is out of bounds is sure to be an access outside the
// whole array. The address sanitizer misses one that lands in another variable. But an index past
// a row or a field may stay inside, and an address need not be read.
func leavesArray(report, code string) bool {
	dimensions := indexedType().FindStringSubmatch(report)
	if dimensions == nil || addressOf().MatchString(code) || indexedField().MatchString(code) {
		return false
	}
	return mostIndices(code) == strings.Count(dimensions[1], "[")
}

// mostIndices returns the length of the longest chain of indices in a line, such as 2 for a[b[i]][j].
func mostIndices(code string) (most int) {
	// open holds the length of the chain at each bracket that is open, and closed that of one that has just ended.
	var open []int
	closed := 0

	for _, char := range code {
		switch {
		case char == '[':
			open = append(open, closed+1)
			most, closed = max(most, closed+1), 0
		case char == ']' && len(open) > 0:
			closed = open[len(open)-1]
			open = open[:len(open)-1]
		case char != ' ':
			closed = 0
		}
	}
	return most
}

// isOutside reports whether an error of the address sanitizer is an access outside a living object.
func isOutside(kind string, assertion []string, code string) bool {
	if kind == "ABRT" {
		return ofElement().MatchString(assertion[1]) && !addressOf().MatchString(code)
	}
	return !strings.HasSuffix(kind, "param-overlap") && kind != "double-free" && kind != "free on"
}

// ownFrame returns the innermost place of a trace that lies in the source's folder.
func (s source) ownFrame(trace string) (file, line string, ok bool) {
	for _, frame := range frameLine().FindAllStringSubmatch(trace, -1) {
		if withColumn := trailingColumn().FindStringSubmatch(frame[1]); withColumn != nil {
			frame = withColumn
		}

		if at := strings.Index(frame[1], " "+filepath.Dir(s.path)+string(filepath.Separator)); at >= 0 {
			return frame[1][at+1:], frame[2], true
		} else if strings.HasSuffix(frame[1], " "+filepath.Base(s.path)) {
			return s.path, frame[2], true
		}
	}
	return "", "", false
}

// lineAt returns the code at a place, if that is in the source.
func (s source) lineAt(file, line string) string {
	number, _ := strconv.Atoi(line)
	lines := strings.Split(text.Plain(s.text), "\n")
	if file != s.path || number < 1 || number > len(lines) {
		return ""
	}
	return strings.TrimSpace(lines[number-1])
}

// placed adds a place to a finding, and on a second line the code there.
func (s source) placed(finding, file, line string) string {
	return strings.TrimSpace(fmt.Sprintf("%s, at %s:%s\n%s", finding, filepath.Base(file), line, s.lineAt(file, line)))
}
