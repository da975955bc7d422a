package page

import (
	"math"
	"math/cmplx"
	"math/rand/v2"
	"slices"
)

// distancesOf counts the links between each two nodes. Nodes that no path joins are a little
// farther apart than any others.
func distancesOf(nodes int, links [][2]int) [][]int {
	neighbours := make([][]int, nodes)
	for _, link := range links {
		neighbours[link[0]] = append(neighbours[link[0]], link[1])
		neighbours[link[1]] = append(neighbours[link[1]], link[0])
	}

	distances := make([][]int, nodes)
	farthest := 0
	for from := range distances {
		row := slices.Repeat([]int{-1}, nodes)
		row[from] = 0
		for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
			for _, next := range neighbours[queue[0]] {
				if row[next] < 0 {
					row[next] = row[queue[0]] + 1
					queue = append(queue, next)
				}
			}
		}
		distances[from] = row
		farthest = max(farthest, slices.Max(row))
	}

	for _, row := range distances {
		for to := range row {
			if row[to] < 0 {
				row[to] = farthest + 1
			}
		}
	}
	return distances
}

// spread places nodes about as far apart as their distances say, by Zheng, Pawar and
// Goodman's stochastic descent on stress. The same seed gives the same places.
func spread(distances [][]int, seed int) []complex128 {
	const rounds, lastRate = 24, 0.05
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	places := make([]complex128, len(distances))
	farthest := 1

	var pairs [][2]int
	for i, row := range distances {
		places[i] = complex(random.Float64(), random.Float64())
		farthest = max(farthest, slices.Max(row))
		for j := range i {
			pairs = append(pairs, [2]int{i, j})
		}
	}

	firstRate := float64(farthest * farthest)
	for round := range rounds {
		rate := firstRate * math.Pow(lastRate/firstRate, float64(round)/(rounds-1))
		random.Shuffle(len(pairs), func(i, j int) { pairs[i], pairs[j] = pairs[j], pairs[i] })
		for _, pair := range pairs {
			i, j := pair[0], pair[1]
			apart := places[i] - places[j]
			wanted := float64(distances[i][j])
			if length := cmplx.Abs(apart); length > 0 {
				move := apart * complex(min(rate/wanted/wanted, 1)*(length-wanted)/length/2, 0)
				places[i], places[j] = places[i]-move, places[j]+move
			}
		}
	}
	return levelled(places)
}

// levelled turns places so that their long side is horizontal, with the first on the left.
func levelled(places []complex128) []complex128 {
	var centre, moment complex128
	for _, place := range places {
		centre += place / complex(float64(len(places)), 0)
	}

	for _, place := range places {
		moment += (place - centre) * (place - centre)
	}

	turn := cmplx.Rect(1, -cmplx.Phase(moment)/2)
	if real((places[0]-centre)*turn) > 0 {
		turn = -turn
	}

	for i := range places {
		places[i] = (places[i] - centre) * turn
	}
	return places
}
