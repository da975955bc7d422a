package cowtravel

import (
	"math/big"

	"github.com/solvebench/solvebench/internal/kit/grids"
	"github.com/solvebench/solvebench/solvers/cowtravel"
)

// counted returns a field that has no trees with its answer, by formula.
//
// On endless grass, a step changes both row + column and row - column by one, up or
// down independently, so the walks are a product of two binomials. Those that leave
// the field cancel against the walks to the goal's images in its edges.
func counted(f *cowtravel.Field) (*cowtravel.Field, string) {
	// ways[f.Steps+n] counts the orders of ups and downs that add up to n.
	ways := make([]big.Int, 2*f.Steps+1)
	ways[0].SetInt64(1)
	for ups := 1; ups <= f.Steps; ups++ {
		ways[2*ups].Mul(&ways[2*ups-2], big.NewInt(int64(f.Steps-ups+1)))
		ways[2*ups].Quo(&ways[2*ups], big.NewInt(int64(ups)))
	}
	start := grids.PointOf(f.Grid, f.Start)
	goal := grids.PointOf(f.Grid, f.Goal)
	var sum, walks big.Int
	for _, down := range imagesOf(start.Row, goal.Row, f.Rows, f.Steps) {
		for _, right := range imagesOf(start.Col, goal.Col, f.Cols, f.Steps-down.distance) {
			walks.Mul(&ways[f.Steps+down.distance+right.distance], &ways[f.Steps+down.distance-right.distance])
			if down.mirrored != right.mirrored {
				walks.Neg(&walks)
			}
			sum.Add(&sum, &walks)
		}
	}
	return f, sum.String()
}

type image struct {
	distance int
	mirrored bool
}

// imagesOf lists the goal and its images within reach of the start, along an
// axis that has a mirror just outside each end.
func imagesOf(start, goal, side, reach int) (images []image) {
	period := 2 * (side + 1)
	for offset := -reach; offset <= reach; offset++ {
		if mirrored := (start+offset+goal+2)%period == 0; mirrored || (start+offset-goal)%period == 0 {
			images = append(images, image{max(offset, -offset), mirrored})
		}
	}
	return images
}
