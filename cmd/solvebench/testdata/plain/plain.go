// Package plain has benchmarks as people write them.
package plain

const rounds = 1

var kept []byte

// Sum mixes the numbers below n.
func Sum(n int) (sum uint64) {
	for i := range n {
		sum = mix(sum + uint64(i))
	}
	return sum
}

func mix(x uint64) uint64 {
	for range rounds {
		x = (x ^ x>>7) * 0x9e3779b97f4a7c15
	}
	return x
}

// Buffer allocates.
func Buffer(n int) []byte {
	return make([]byte, n)
}

// Risky is where faults are planted.
func Risky(how string) {
	kept = append(kept[:0], how...)
}
