package record

// An Interval is an estimate with its bounds, which are 0 and +Inf if unknown.
type Interval struct {
	Ratio, Low, High float64
}

// Above reports whether the whole interval lies above x.
func (i Interval) Above(x float64) bool { return i.Low > x }

// Below reports whether the whole interval lies below x.
func (i Interval) Below(x float64) bool { return i.High < x }

// Within reports whether the interval lies between 1/factor and factor.
func (i Interval) Within(factor float64) bool { return i.Above(1/factor) && i.Below(factor) }

// Margin is the factor between the estimate and its bounds.
func (i Interval) Margin() float64 { return i.High / i.Ratio }
