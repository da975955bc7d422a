package page

import (
	"fmt"
	"math"
)

// A marker is the shape of a solver's dots.
type marker int

const (
	circle marker = iota
	square
	diamond
	triangleUp
	triangleDown
	triangleLeft
	triangleRight
	pentagon
	star
	sparkle
	plus
	hourglass
	bowTie
)

// outline returns the marker's path. The shapes are sized to look equally heavy.
func (m marker) outline(centre point, radius float64) path {
	// around spreads corners evenly from an angle in degrees, at each of the reaches in turn.
	around := func(corners int, degrees float64, reaches ...float64) path {
		points := make([]point, corners)
		for i := range points {
			sin, cos := math.Sincos(math.Pi * (degrees/180 + 2*float64(i)/float64(corners)))
			reach := radius * reaches[i%len(reaches)]
			points[i] = at(centre.X+reach*cos, centre.Y+reach*sin)
		}
		return polygon(points...)
	}

	switch m {
	case square:
		return around(4, 45, 1.25)
	case diamond:
		return around(4, 0, 1.3)
	case triangleUp:
		return around(3, 90, 1.35)
	case triangleDown:
		return around(3, 270, 1.35)
	case triangleLeft:
		return around(3, 180, 1.35)
	case triangleRight:
		return around(3, 0, 1.35)
	case pentagon:
		return around(5, 90, 1.15)
	case star:
		return around(10, 90, 1.5, 0.7)
	case sparkle:
		return around(8, 90, 1.5, 0.6)
	case plus:
		return around(12, -15, 1.3, 1.3, 0.55)
	case hourglass:
		return around(8, 0, 0.25, 1.45, 1.02, 1.45)
	case bowTie:
		return around(8, 90, 0.25, 1.45, 1.02, 1.45)
	}
	halves := fmt.Sprintf("a%[1]g,%[1]g 0 0 0 -%[2]g,0a%[1]g,%[1]g 0 0 0 %[2]g,0Z", tenths(radius), 2*tenths(radius))
	return polyline(at(centre.X+radius, centre.Y)) + path(halves)
}
