package text

import (
	"fmt"
	"slices"
	"strings"
)

// UnknownName returns the error for a name that is not among the choices.
func UnknownName(kind, name string, choices []string) error {
	if meant, ok := Nearest(name, choices); ok {
		return fmt.Errorf("unknown %s %q; did you mean %q?", kind, name, meant)
	}
	return fmt.Errorf("unknown %s %q; choose from %s", kind, name, strings.Join(choices, ", "))
}

// Nearest returns the choice most like a name, and whether a slip would explain the difference.
func Nearest(name string, choices []string) (string, bool) {
	const longest = 100 // the distance takes quadratic time
	if len(choices) == 0 || len(name) > longest {
		return "", false
	}
	distance := func(choice string) int { return slips(strings.ToLower(name), strings.ToLower(choice)) }
	best := slices.MinFunc(choices, func(a, b string) int { return distance(a) - distance(b) })
	return best, distance(best) <= max(1, len(best)/3)
}

// slips is the edit distance, with two neighbours swapped as one slip.
func slips(typed, meant string) int {
	a, b := []rune(typed), []rune(meant)
	distance := make([][]int, len(a)+1)
	for i := range distance {
		distance[i] = make([]int, len(b)+1)
		for j := range distance[i] {
			switch {
			case i == 0 || j == 0:
				distance[i][j] = i + j
			case a[i-1] == b[j-1]:
				distance[i][j] = distance[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				distance[i][j] = 1 + min(distance[i-1][j], distance[i][j-1], distance[i-2][j-2])
			default:
				distance[i][j] = 1 + min(distance[i-1][j], distance[i][j-1], distance[i-1][j-1])
			}
		}
	}
	return distance[len(a)][len(b)]
}
