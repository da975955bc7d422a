package report

import (
	"testing"

	"github.com/solvebench/solvebench/internal/record"
)

func TestPlacesNameEachFileOnce(t *testing.T) {
	places := []record.Place{
		{File: "a.go", Line: 8}, {File: "b.go", Line: 4}, {File: "a.go", Line: 9}, {File: "a.go", Line: 3}, {File: "a.go", Line: 7},
	}
	if got, want := placesText(places), "a.go:3, 7-9, b.go:4"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
