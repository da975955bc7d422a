// Package sorting sorts in place. BUG=1 go test finds the planted bug.
package sorting

import "os"

var hasBug = os.Getenv("BUG") != ""

// Heap returns the numbers that it has sorted. The bug overlooks a right child that comes last.
func Heap(numbers []int) []int {
	for at := len(numbers) / 2; at >= 0; at-- {
		sink(numbers, at)
	}
	for end := len(numbers) - 1; end > 0; end-- {
		numbers[0], numbers[end] = numbers[end], numbers[0]
		sink(numbers[:end], 0)
	}
	return numbers
}

func sink(heap []int, at int) {
	last := len(heap) - 1
	for child := 2*at + 1; child <= last; at, child = child, 2*child+1 {
		if child < last && heap[child+1] > heap[child] && (!hasBug || child+1 < last) {
			child++
		}
		if heap[at] >= heap[child] {
			return
		}
		heap[at], heap[child] = heap[child], heap[at]
	}
}
