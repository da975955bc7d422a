package search

import "testing"

func TestBreadthFirst(t *testing.T) {
	for _, c := range []struct {
		name       string
		starts     []int
		goal, want int
	}{
		{"the start is the goal", []int{7}, 7, 0},
		{"the first move is not the best", []int{1}, 100, 8},
		{"the nearest start counts", []int{1, 25, 25}, 100, 2},
		{"the goal is out of reach", []int{5}, 4, -1},
		{"there is no start", nil, 4, -1},
	} {
		t.Run(c.name, func(t *testing.T) {
			expanded := map[int]bool{}
			stayAddOrDouble := func(next []int, n int) []int {
				if expanded[n] {
					t.Fatalf("%d is expanded twice", n)
				}
				expanded[n] = true
				return append(next, n, min(n+1, 200), min(2*n, 200))
			}
			if got := BreadthFirst(c.starts, func(n int) bool { return n == c.goal }, stayAddOrDouble); got != c.want {
				t.Errorf("got %d moves, want %d", got, c.want)
			}
		})
	}
}
