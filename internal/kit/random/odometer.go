package random

// An Odometer is a source that goes through every sequence of choices, however long each turns out to be.
type Odometer struct {
	digits, limits []int64
	at             int
}

// Choose returns a number below choices.
func (o *Odometer) Choose(choices int64) int64 {
	o.at++
	if o.at > len(o.digits) {
		o.digits = append(o.digits, 0)
		o.limits = append(o.limits, choices)
	}
	return o.digits[o.at-1]
}

// IntN is [Odometer.Choose].
func (o *Odometer) IntN(n int) int { return int(o.Choose(int64(n))) }

// Outlook returns how many sequences there would be, if all were like the one that was just made.
func (o *Odometer) Outlook() float64 {
	product := 1.0
	for _, limit := range o.limits[:o.at] {
		product *= float64(limit)
	}
	return product
}

// Advance moves on to the next sequence, and reports whether there is one.
func (o *Odometer) Advance() bool {
	for last := o.at - 1; last >= 0; last-- {
		o.digits[last]++
		if o.digits[last] < o.limits[last] {
			o.digits = o.digits[:last+1]
			o.limits = o.limits[:last+1]
			o.at = 0
			return true
		}
	}
	return false
}
