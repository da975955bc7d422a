package proc

// DeepenStacks does nothing, since on Windows the linker sets a program's stack.
func DeepenStacks() uint64 { return 0 }
