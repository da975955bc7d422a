// Day12 solves both parts of Advent of Code 2021, day 12. It has no test and imports nothing of
// solvebench, which is all that solvebench diff needs.
package main

import (
	"fmt"
	"io"
	"log"
	"os"
	"strings"
)

func main() {
	input, err := io.ReadAll(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}

	fmt.Println(routes(string(input), false))
	fmt.Println(routes(string(input), true))
}

// A state is all that the number of routes from here on depends on.
type state struct {
	cave  string
	seen  uint64
	twice bool
}

// routes counts those from start to end. With twice, one small cave may be visited again.
func routes(input string, twice bool) int {
	links, bits := parse(input)
	memo := map[state]int{}

	var count func(cave string, seen uint64, twice bool) int
	count = func(cave string, seen uint64, twice bool) (sum int) {
		if cave == "end" {
			return 1
		}

		key := state{cave, seen, twice}
		if known, ok := memo[key]; ok {
			return known
		}

		for _, next := range links[cave] {
			switch isNew := seen&bits[next] == 0; {
			case next == "start":
			case isNew:
				sum += count(next, seen|bits[next], twice)
			case twice:
				sum += count(next, seen, false)
			}
		}

		memo[key] = sum
		return sum
	}
	return count("start", 0, twice)
}

// parse gives each small cave a bit.
func parse(input string) (links map[string][]string, bits map[string]uint64) {
	links, bits = map[string][]string{}, map[string]uint64{}

	for _, line := range strings.Fields(input) {
		from, to, isLink := strings.Cut(line, "-")
		if !isLink || from == "" || to == "" {
			log.Fatalf("%q is no link", line)
		}

		links[from] = append(links[from], to)
		links[to] = append(links[to], from)

		for _, cave := range []string{from, to} {
			if cave == strings.ToLower(cave) && bits[cave] == 0 {
				bits[cave] = 1 << len(bits)
			}
		}
	}
	return links, bits
}
