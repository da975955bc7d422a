package report

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"golang.org/x/perf/benchunit"

	"github.com/solvebench/solvebench/internal/record"
)

// scaled writes a value with its prefix and unit, such as 1.234 ms.
func scaled(value float64, class benchunit.Class, unit string) string {
	scaler := benchunit.CommonScale([]float64{value}, class)
	prefix := scaler.Prefix
	scaler.Prefix = ""
	scaler.Prec = max(0, scaler.Prec-1)
	return strings.TrimSpace(scaler.Format(value) + " " + prefix + unit)
}

// Duration writes nanoseconds to three digits, or nothing for 0.
func Duration(ns float64) string {
	if ns == 0 {
		return ""
	}
	return scaled(ns/1e9, benchunit.Decimal, "s")
}

// RoundDuration writes a round number of nanoseconds, from 1 up, as the label of an axis.
func RoundDuration(ns float64) string {
	unit := min(int(math.Log10(ns)+1e-9)/3, 3)
	return fmt.Sprintf("%g %s", ns/math.Pow10(3*unit), []string{"ns", "µs", "ms", "s"}[unit])
}

// Size writes a number of bytes.
func Size(bytes float64) string {
	if bytes < 1024 {
		return fmt.Sprintf("%.0f B", bytes)
	}
	return scaled(bytes, benchunit.Binary, "B")
}

func count(n float64) string {
	if n < 100_000 {
		return fmt.Sprintf("%.0f", n)
	}
	return scaled(n, benchunit.Decimal, "")
}

// Factor writes a ratio to three digits.
func Factor(ratio float64) string {
	decimals := 2 - int(math.Log10(max(1, ratio)))
	if decimals < 0 {
		unit := math.Pow10(-decimals)
		return humanize.Commaf(math.Round(ratio/unit) * unit)
	}
	return strconv.FormatFloat(ratio, 'f', decimals, 64)
}

// Change writes new over base, and its interval: in percent, or past twice or half the time as a factor.
func Change(i record.Interval) (estimate, interval string) {
	isLarge := func(ratio float64) bool { return ratio > 2 || ratio < 0.5 }
	format := func(ratio float64) string {
		if isLarge(ratio) || isLarge(i.Ratio) {
			return Times(ratio)
		}
		return fmt.Sprintf("%+.1f%%", 100*(ratio-1))
	}
	return format(i.Ratio), span(i, format)
}

// Times writes a ratio as 384× or 1/384×.
func Times(ratio float64) string {
	if ratio < 1 {
		return "1/" + Factor(1/ratio) + "×"
	}
	return Factor(ratio) + "×"
}

func bounded(i record.Interval) bool { return i.Margin() < 1000 }

func span(i record.Interval, format func(float64) string) string {
	if !bounded(i) {
		return "too few rounds"
	}
	return format(i.Low) + " to " + format(i.High)
}

// known returns a figure for JSON, where one that was not measured is null.
func known(value float64) *float64 {
	if value == 0 || math.IsInf(value, 0) || math.IsNaN(value) {
		return nil
	}
	return &value
}

type jsonInterval struct {
	Ratio *float64 `json:"ratio"`
	Low   *float64 `json:"low"`
	High  *float64 `json:"high"`
}

func intervalOf(i record.Interval) jsonInterval {
	return jsonInterval{known(i.Ratio), known(i.Low), known(i.High)}
}
