package describe

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"strconv"
	"strings"
)

// huge is the notation of a range that passes 64 bits. A value is a code that keeps the order: up to
// 18 digits the number itself, and past that its length, its first digits and what the rest is like.
// The map holds the bounds of the description, which are spelt exactly.
type huge map[int64]string

const (
	mostHugeBits = 3_321_929 // a million digits

	exactDigits, firstCode = 18, 1e18
	headDigits, firstHead  = 12, 1e11
	headsOfALength         = 9 * firstHead
)

// The digits after the head, in rising order.
const (
	allZeros = iota
	zerosAndOne
	anyDigits
	allNines
	tails
)

var (
	errTooHuge = errors.New("a number may have a million digits")
	errHugeSum = errors.New("a number past 64 bits takes no arithmetic; compare it as it is, as in require l < r")
)

// codeOf takes a whole number as it is written.
func codeOf(number string) int64 {
	if digits, isNegative := strings.CutPrefix(number, "-"); isNegative {
		return -codeOf(digits)
	}

	digits := strings.TrimLeft(number, "+0")
	if len(digits) <= exactDigits {
		x, _ := strconv.ParseInt("0"+digits, 10, 64)
		return x
	}

	rest := digits[headDigits:]
	tail := int64(anyDigits)
	switch {
	case strings.TrimLeft(rest, "0") == "":
		tail = allZeros
	case strings.TrimLeft(rest, "0") == "1":
		tail = zerosAndOne
	case strings.TrimLeft(rest, "9") == "":
		tail = allNines
	}

	head, _ := strconv.ParseInt(digits[:headDigits], 10, 64)
	return add(firstCode+tails*(head-firstHead)+tail, multiply(int64(len(digits)-exactDigits-1), tails*headsOfALength))
}

func (x expr) asHuge() expr {
	if x.isHuge {
		return x
	}

	plain := x.eval
	x.eval = func(e *env) int64 { return codeOf(strconv.FormatInt(plain(e), 10)) }
	x.isHuge = true
	return x
}

func (p *parser) hugeWith(bounds ...expr) huge {
	if p.d.huge == nil {
		p.d.huge = huge{}
	}

	for _, bound := range bounds {
		if bound.exact != nil {
			p.d.huge[bound.eval(nil)] = bound.exact.String()
		}
	}
	return p.d.huge
}

func (huge) noun() string { return "a whole number" }

func (huge) scan(s string) (x int64, length int) {
	length = signedDigits(s)
	return codeOf(s[:length]), length
}

func (h huge) spell(out []byte, x int64) []byte {
	switch {
	case h[x] != "":
		return append(out, h[x]...)
	case -firstCode < x && x < firstCode:
		return strconv.AppendInt(out, x, 10)
	case x < 0:
		out, x = append(out, '-'), -x
	}

	heads, tail := (x-firstCode)/tails, (x-firstCode)%tails
	rest := bytes.Repeat([]byte{'0'}, int(exactDigits+1-headDigits+heads/headsOfALength))
	switch digits := rand.New(rand.NewPCG(uint64(x), 0)); tail {
	case zerosAndOne:
		rest[len(rest)-1] = '1'
	case allNines:
		rest = bytes.Repeat([]byte{'9'}, len(rest))
	case anyDigits:
		for i := range rest {
			rest[i] += byte(digits.IntN(10))
		}
		rest[1] = byte('1' + digits.IntN(8)) // so that it is none of the others
	}
	return append(strconv.AppendInt(out, firstHead+heads%headsOfALength, 10), rest...)
}
