package main

import (
	"testing"

	"github.com/solvebench/solvebench/props"
)

func TestButtons(t *testing.T) { props.Test(t, buttons()) }
