package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/report/block"
)

func plotMark(curve int) string { return string(rune('a' + curve%26)) }

// LogSizes reports whether a climb spans so many sizes that their axis should be logarithmic.
func LogSizes(least, most int) bool { return most > 64 && most > 10*least }

// plot draws time against size for a terminal, with two lines for each power of ten. Where
// solvers share a place, it shows the fastest.
func plot(s analysis.Scaling) string {
	const width, margin = 64, 8
	if len(s.Leads) == 0 || s.Leads[0].From == s.Leads[len(s.Leads)-1].To {
		return ""
	}

	least := s.Leads[0].From
	most := s.Leads[len(s.Leads)-1].To
	along := func(size int) float64 { return float64(size) }
	axis := "size"
	if LogSizes(least, most) {
		along = func(size int) float64 { return math.Log(float64(size)) }
		axis = "size, log scale"
	}

	type place struct{ line, column int }
	marks := map[place]string{}
	times := map[place]float64{}
	lines := []int{}
	for i, c := range s.Curves {
		for _, p := range c.Points {
			// The lines reach from a nanosecond to a quarter of an hour.
			line := int(math.Round(2 * min(max(math.Log10(p.NsPerOp), 0), 12)))
			at := place{line, int(math.Round((width - 1) * (along(p.Size) - along(least)) / (along(most) - along(least))))}
			lines = append(lines, line)
			if marks[at] == "" || p.NsPerOp < times[at] {
				marks[at] = plotMark(i)
				times[at] = p.NsPerOp
			}
		}
	}

	var out strings.Builder
	for line := slices.Max(lines); line >= slices.Min(lines); line-- {
		row := fmt.Sprintf("%*s │", margin-1, "")
		if line%2 == 0 {
			row = fmt.Sprintf("%*s ┤", margin-1, RoundDuration(math.Pow10(line/2)))
		}
		for column := range width {
			row += block.Padded(marks[place{line, column}], 1)
		}
		out.WriteString(strings.TrimRight(row, " ") + "\n")
	}

	fmt.Fprintf(&out, "%*s└%s\n", margin, "", strings.Repeat("─", width))
	fmt.Fprintf(&out, "%*s%s%s%*s", margin+1, "", block.Padded(whole(least), (width-len(axis))/2), axis, (width-len(axis)+1)/2, whole(most))
	return out.String()
}
