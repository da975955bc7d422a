package page

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/solvebench/solvebench/solvers"
)

// A routeView is a line with arrowheads. A route that jumps has its cells numbered instead.
type routeView struct {
	Path, Arrows string
	Width        float64
	Numbers      []letter
	NumberSize   float64
}

func routeOf(b solvers.Board, cellPixels float64) routeView {
	const mostNumbers = 20
	if len(b.Route) < 2 {
		return routeView{}
	}

	steps := make([][2]int, len(b.Route)-1)
	jumps := false
	for i, to := range b.Route[1:] {
		right := to%b.Cols - b.Route[i]%b.Cols
		down := to/b.Cols - b.Route[i]/b.Cols
		steps[i] = [2]int{right, down}
		jumps = jumps || max(right, -right, down, -down) > 1
	}

	view := routeView{Path: routePath(b, steps), Width: hundredths(min(2.2/cellPixels, 0.7))}
	if jumps && cellPixels >= letterPixels {
		view.Width = hundredths(1 / cellPixels)
		view.NumberSize = hundredths(20 * 10 / cellPixels)
		every := 1 + (len(steps)-1)/mostNumbers
		for i := every; i < len(steps); i += every {
			// Beside the cell, a number leaves its mark in sight.
			number := letterAt(b.Route[i]%b.Cols, b.Route[i]/b.Cols, strconv.Itoa(i))
			number.X += int(0.9 * view.NumberSize)
			number.Y = number.Y - int(0.6*view.NumberSize)
			view.Numbers = append(view.Numbers, number)
		}
	} else {
		view.Arrows = arrowheads(b, steps, cellPixels)
	}
	return view
}

// routePath joins the steps that go the same way.
func routePath(b solvers.Board, steps [][2]int) string {
	var path strings.Builder
	fmt.Fprintf(&path, "M%d.5 %d.5", b.Route[0]%b.Cols, b.Route[0]/b.Cols)
	for i := 0; i < len(steps); {
		step, count := steps[i], 0
		for ; i < len(steps) && steps[i] == step; i++ {
			count++
		}

		switch right, down := count*step[0], count*step[1]; {
		case down == 0:
			fmt.Fprintf(&path, "h%d", right)
		case right == 0:
			fmt.Fprintf(&path, "v%d", down)
		default:
			fmt.Fprintf(&path, "l%d %d", right, down)
		}
	}
	return path.String()
}

// arrowheads spaces a few along the route.
func arrowheads(b solvers.Board, steps [][2]int, cellPixels float64) string {
	const mostArrows, gapPixels, arrowPixels = 30, 36, 4
	var path strings.Builder
	every := max(1, len(steps)/mostArrows, int(gapPixels/cellPixels))
	for i := every / 2; i < len(steps); i += every {
		right := float64(steps[i][0])
		down := float64(steps[i][1])
		if right == 0 && down == 0 {
			continue
		}
		x := float64(b.Route[i]%b.Cols) + 0.5 + right/2
		y := float64(b.Route[i]/b.Cols) + 0.5 + down/2
		scale := arrowPixels / cellPixels / math.Hypot(right, down)
		dx, dy := right*scale, down*scale
		fmt.Fprintf(&path, "M%.2f %.2fL%.2f %.2f %.2f %.2fz", x+dx, y+dy, x-dx-dy, y-dy+dx, x-dx+dy, y-dy-dx)
	}
	return path.String()
}
