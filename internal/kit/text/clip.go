package text

import (
	"fmt"
	"strings"
)

// Ends keeps the start of a stream, where a compiler has its first error, and its end.
type Ends struct {
	// Each is the number of bytes at each end.
	Each       int
	head, tail []byte
	dropped    int
}

func (e *Ends) Write(p []byte) (int, error) {
	room := min(len(p), e.Each-len(e.head))
	e.head = append(e.head, p[:room]...)
	e.tail = append(e.tail, p[room:]...)

	if extra := len(e.tail) - e.Each; extra > 0 {
		e.tail, e.dropped = e.tail[extra:], e.dropped+extra
	}
	return len(p), nil
}

func (e *Ends) String() string {
	var gap string
	if e.dropped > 0 {
		gap = "\n… " + Size(e.dropped) + " more …\n"
	}
	return strings.TrimRight(string(e.head)+gap+string(e.tail), "\n")
}

// Clip keeps the two ends of a text that is too long for a record.
func Clip(s string) string {
	ends := Ends{Each: 32 << 10}
	if len(s) <= 2*ends.Each {
		return s
	}
	fmt.Fprint(&ends, s)
	return ends.String()
}
