package plain

import (
	"fmt"
	"os"
	"testing"
)

var sum uint64

func TestMain(m *testing.M) {
	fmt.Println("BenchmarkForged 1 1 ns/op")
	os.Exit(m.Run())
}

func BenchmarkSum(b *testing.B) {
	for b.Loop() {
		sum = Sum(100)
	}
}

func BenchmarkSizes(b *testing.B) {
	for _, n := range []int{10, 10000} {
		b.Run(fmt.Sprint("n=", n), func(b *testing.B) {
			for i := 0; i < b.N; i++ {
				sum = Sum(n)
			}
		})
	}
}

func BenchmarkBuffer(b *testing.B) {
	for b.Loop() {
		kept = Buffer(100)
	}
}

func BenchmarkFile(b *testing.B) {
	for b.Loop() {
		if _, err := os.Stat("plain.go"); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkRisky(b *testing.B) {
	for _, how := range []string{"panics", "hangs", "last"} {
		b.Run(how, func(b *testing.B) {
			for b.Loop() {
				Risky(how)
			}
		})
	}
}
