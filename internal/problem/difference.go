package problem

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// Difference returns an objection to an answer whose tokens are not the same as the wanted
// ones, or "". For an answer too long to take in at a glance, a second line gives the first.
func Difference(want, got, objection string, same func(want, got string) bool) string {
	const glanceTokens, glanceBytes = 3, 80
	wanted := strings.Fields(want)
	given := strings.Fields(got)

	at := 0
	for at < min(len(wanted), len(given)) && same(wanted[at], given[at]) {
		at++
	}

	switch {
	case at == len(wanted) && at == len(given):
		return ""
	case max(len(wanted), len(given)) <= glanceTokens && max(len(want), len(got)) <= glanceBytes:
		return objection
	case at == len(given):
		return fmt.Sprintf("%s\n%s: wanted %s, but the answer has ended", objection, placeOf(want, at), window(wanted[at], 0))
	case at == len(wanted):
		return fmt.Sprintf("%s\n%s: wanted no more, got %s", objection, placeOf(got, at), window(given[at], 0))
	}

	place, common := placeOf(got, at), 0
	if max(len(wanted[at]), len(given[at])) > windowBytes {
		for common < min(len(wanted[at]), len(given[at])) && wanted[at][common] == given[at][common] {
			common++
		}
		place += fmt.Sprintf(", character %d", utf8.RuneCountInString(given[at][:common])+1)
	}
	return fmt.Sprintf("%s\n%s: wanted %s, got %s", objection, place, window(wanted[at], common), window(given[at], common))
}

// placeOf says where the token with this index stands.
func placeOf(answer string, index int) string {
	number := 0
	for line := range strings.Lines(answer) {
		number++
		tokens := len(strings.Fields(line))
		switch {
		case index >= tokens:
			index -= tokens
		case tokens == 1:
			return fmt.Sprintf("line %d", number)
		default:
			return fmt.Sprintf("line %d, token %d", number, index+1)
		}
	}
	return "the end"
}

const windowBytes = 40

// window cuts a long token to the part around a byte.
func window(token string, at int) string {
	from := max(0, at-windowBytes/4)
	to := min(len(token), at+windowBytes)
	part := strings.ToValidUTF8(token[from:to], "")
	if from > 0 {
		part = "…" + part
	}
	if to < len(token) {
		part += "…"
	}
	return part
}
