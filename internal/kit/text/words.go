package text

import (
	"fmt"
	"math"
	"math/bits"
	"strings"
)

// These stand in for go-humanize, which the library would otherwise add to every user's go.mod.

// Size writes a number of bytes, as in 1.5 KiB or 64 MiB.
func Size[N int | uint64](bytes N) string {
	units := []string{"B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"}
	power := max(0, bits.Len64(uint64(bytes))-1) / 10

	value := math.Round(math.Ldexp(float64(bytes), -10*power)*10) / 10
	if power > 0 && value < 10 {
		return fmt.Sprintf("%.1f %s", value, units[power])
	}
	return fmt.Sprintf("%.0f %s", value, units[power])
}

// Plural writes a count with its noun.
func Plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// List joins words as a sentence does, with a conjunction before the last.
func List(words []string, conjunction string) string {
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
	}
	return strings.Join(words, "")
}

// Abridged returns the first names, and then a count of the others.
func Abridged(names []string, most int) []string {
	if len(names) <= most+1 {
		return names
	}
	return append(names[:most:most], fmt.Sprint(len(names)-most, " more"))
}

// Ranges writes rising numbers as 3, 7-9.
func Ranges(numbers []int) (words []string) {
	for len(numbers) > 0 {
		length := 1
		for length < len(numbers) && numbers[length] == numbers[0]+length {
			length++
		}

		word := fmt.Sprint(numbers[0])
		if length > 1 {
			word += fmt.Sprint("-", numbers[length-1])
		}
		words = append(words, word)
		numbers = numbers[length:]
	}
	return words
}
