//go:build unix

package proc

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"time"
)

// A Forker is a runtime that has started, and forks a copy of itself for each run.
//
// Its file 3 is a socket, on which it first writes a line. A request holds the folder and the
// arguments, with NULs between them, and brings the three standard files. The forker puts the
// copy in a group of its own, and writes one line with its id and another with its wait status,
// peak and microseconds of CPU. File 4 is a pipe that stays open for as long as this process lives.
type Forker struct {
	process          *Process
	socket, lifeline *os.File
	replies          *bufio.Reader
}

// StartForker waits, under the caps, until the command is ready.
func StartForker(ctx context.Context, cmd *exec.Cmd, caps Caps) (*Forker, error) {
	ours, theirs, err := socketPair()
	if err != nil {
		return nil, err
	}

	watched, lifeline, err := os.Pipe()
	f := &Forker{socket: ours, lifeline: lifeline, replies: bufio.NewReader(ours)}
	if err == nil {
		cmd.ExtraFiles = []*os.File{theirs, watched}
		f.process, err = Start(cmd)
	}
	theirs.Close()
	watched.Close()

	if err == nil {
		stop := f.process.Watch(ctx, caps)
		_, err = f.replies.ReadString('\n')
		stop()
	}
	if err != nil {
		f.Close()
		return nil, err
	}
	return f, nil
}

func socketPair() (a, b *os.File, err error) {
	// The lock keeps the two from a child that starts before they are marked.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()

	pair, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
	if err != nil {
		return nil, nil, err
	}
	syscall.CloseOnExec(pair[0])
	syscall.CloseOnExec(pair[1])
	return os.NewFile(uintptr(pair[0]), "socket"), os.NewFile(uintptr(pair[1]), "socket"), nil
}

// Run has a copy do what a command would, with these arguments for the script. After an error the forker is of no more use.
func (f *Forker) Run(ctx context.Context, cmd *exec.Cmd, args []string, caps Caps) (end Ending, _ error) {
	output, err := captureOutput(cmd)
	if err != nil {
		return end, err
	}
	defer output.finish()

	files := syscall.UnixRights(int(cmd.Stdin.(*os.File).Fd()), int(cmd.Stdout.(*os.File).Fd()), int(cmd.Stderr.(*os.File).Fd()))
	request := cmd.Dir + "\x00" + strings.Join(args, "\x00")
	began := Now()

	var pid int
	err = syscall.Sendmsg(int(f.socket.Fd()), []byte(request), files, nil, 0)
	if err == nil {
		_, err = fmt.Fscanln(f.replies, &pid)
	}
	if err != nil || pid <= 1 {
		return end, errors.Join(errors.New("the forker made no copy"), err)
	}

	fork := &Process{group: group(pid)}
	running.add(fork.group)
	stop := fork.Watch(ctx, caps)

	var status syscall.WaitStatus
	_, err = fmt.Fscanln(f.replies, &status, &end.Peak, &end.CPU)
	end.Wall, end.Breach = Now()-began, stop()
	fork.Kill()
	fork.group.release()

	end.CPU *= time.Microsecond
	if runtime.GOOS != "darwin" {
		end.Peak <<= 10
	}
	end.Exit = status.ExitStatus()
	end.Cause = fmt.Sprint("exit status ", status.ExitStatus())
	if status.Signaled() {
		end.Cause = "signal: " + status.Signal().String()
	}
	return end, err
}

// Close ends the forker.
func (f *Forker) Close() {
	if f.process != nil {
		f.process.Stop()
	}
	f.socket.Close()
	f.lifeline.Close()
}
