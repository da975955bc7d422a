//go:build unix

package proc

import (
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// running holds the groups to pass Ctrl-Z on to, since a terminal stops only its foreground group.
var running = groupSet{members: map[group]bool{}}

// starting is read-locked for the start of a group, and locked while all are stopped.
var starting sync.RWMutex

type groupSet struct {
	mu      sync.Mutex
	members map[group]bool
}

func (s *groupSet) add(g group) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.members[g] = true
}

func (s *groupSet) remove(g group) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.members, g)
}

func (s *groupSet) signal(sig syscall.Signal) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for g := range s.members {
		_ = syscall.Kill(-int(g), sig)
	}
}

// marker is harmless, and has a higher number than SIGCONT, so it is handled after one that is pending.
const marker = syscall.SIGWINCH

var markerSeen = make(chan struct{}, 1)

func followJobControl() {
	signals := make(chan os.Signal, 16)
	signal.Notify(signals, syscall.SIGCONT, marker)

	// No shell would continue the group that leads its session, so there the system ignores Ctrl-Z.
	if session, _ := unix.Getsid(0); session != syscall.Getpgrp() && os.Getpid() != 1 {
		signal.Notify(signals, syscall.SIGTSTP)
	}

	go func() {
		stopped := false
		for sig := range signals {
			switch {
			case sig == marker:
				select {
				case markerSeen <- struct{}{}:
				default:
				}
			case sig == syscall.SIGCONT:
				life.notePause()
				if stopped {
					running.signal(syscall.SIGCONT)
					starting.Unlock()
				}
				stopped = false
			case !stopped:
				stopAll()
				stopped = true
			}
		}
	}()
}

// stopAll leaves starting locked.
func stopAll() {
	for !starting.TryLock() {
		// Ctrl-Z also stops a child that has yet to leave our group, and its start waits for it.
		continueChildren()
		time.Sleep(time.Millisecond)
	}
	running.signal(syscall.SIGSTOP)
	// Go cannot give SIGTSTP its default action back.
	_ = syscall.Kill(os.Getpid(), syscall.SIGSTOP)
}

var oneMarker sync.Mutex

// awaitSignals returns once the signals that came before the call have been handled.
func awaitSignals() {
	oneMarker.Lock()
	defer oneMarker.Unlock()
	select {
	case <-markerSeen: // the window was resized
	default:
	}

	_ = syscall.Kill(os.Getpid(), marker)
	select {
	case <-markerSeen:
	case <-time.After(longestWait):
	}
}
