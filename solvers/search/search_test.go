package search

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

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

func TestEnginesAgreeOnRandomGraphs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const states = 7
		state := rapid.IntRange(0, states-1)
		var neighbours [states][]int
		for range rapid.IntRange(0, 10).Draw(t, "moves") {
			a, b := state.Draw(t, "a"), state.Draw(t, "b")
			neighbours[a], neighbours[b] = append(neighbours[a], b), append(neighbours[b], a)
		}
		start, goal := state.Draw(t, "start"), state.Draw(t, "goal")
		starts, isGoal := []int{start}, func(s int) bool { return s == goal }
		appendNext := func(next []int, s int) []int { return append(next, neighbours[s]...) }
		least := func(s int) int { return min(1, s^goal) }

		want, route := BreadthFirst(starts, isGoal, appendNext), Route(starts, isGoal, appendNext)
		got := []int{len(route) - 1, BothEnds(start, goal, appendNext), Deepen(starts, states, least, appendNext), DeepenOnStack(starts, states, least, appendNext)}
		if !slices.Equal(got, []int{want, want, want, want}) {
			t.Fatalf("got %v, want %d from each", got, want)
		}
		for i := 1; i < len(route); i++ {
			if route[0] != start || route[want] != goal || !slices.Contains(neighbours[route[i-1]], route[i]) {
				t.Fatalf("%v is no route", route)
			}
		}
	})
}
