// Solvebench checks search solvers against each other and compares their speed.
package main

import "github.com/solvebench/solvebench"

func main() { solvebench.Main() }
