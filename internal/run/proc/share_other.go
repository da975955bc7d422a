//go:build !linux

package proc

// moveToHalf leaves the choice of cores to the system.
func (p *Process) moveToHalf(int) {}
