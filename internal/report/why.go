package report

import (
	"fmt"
	"strings"

	"github.com/solvebench/solvebench/internal/analysis"
)

// whyNotes says what the profiles of a slower row showed.
func whyNotes(c analysis.Change) (notes, commands []string) {
	if c.New == nil || c.New.Profiled == nil {
		return nil, nil
	}

	found := c.New.Profiled
	name := RowName(c.New)
	if found.Trouble != "" {
		return []string{fmt.Sprintf("%s was not profiled: %s.", name, found.Trouble)}, nil
	}

	var gains []string
	for _, gain := range found.Why {
		words := placed(gain.Function, gain.File, gain.Line) + " +" + Duration(gain.NsPerOp)
		if gain.Changed {
			words += ", changed"
		}
		gains = append(gains, words)
	}

	if gains == nil {
		return []string{fmt.Sprintf("The profiles of %s show nothing clear.", name)}, []string{found.Command}
	}
	return []string{fmt.Sprintf("Why %s is slower: %s.", name, strings.Join(gains, "; "))}, []string{found.Command}
}

// placed leaves the folders out of a function's name.
func placed(function, file string, line int) string {
	return fmt.Sprintf("%s (%s:%d)", function[strings.LastIndexByte(function, '/')+1:], file, line)
}

func editNote(c analysis.Change) string {
	if c.Row().Edited {
		return "its own code changed"
	}
	return ""
}
