package proc

import (
	"io"
	"os"
	"os/exec"
	"time"
)

// A capture copies what a process writes to a pipe. The copy of os/exec would wait for as long as
// any descendant holds the pipe.
type capture struct {
	read, write *os.File
	done        chan struct{}
}

// captures are those of one process.
type captures []*capture

// captureOutput puts pipes in the place of a command's writers that are no files.
func captureOutput(cmd *exec.Cmd) (all captures, _ error) {
	isShared := cmd.Stdout == cmd.Stderr
	for _, stream := range []*io.Writer{&cmd.Stdout, &cmd.Stderr} {
		into := *stream
		if _, isFile := into.(*os.File); isFile || into == nil {
			continue
		}

		read, write, err := os.Pipe()
		if err != nil {
			all.finish()
			return nil, err
		}
		c := &capture{read, write, make(chan struct{})}
		go c.copy(into)

		all = append(all, c)
		*stream = write
		if isShared {
			cmd.Stderr = write
		}
	}
	return all, nil
}

func (c *capture) copy(into io.Writer) {
	defer close(c.done)
	var buffer [4096]byte
	// Hiding the file's WriteTo keeps the copy in this small buffer.
	_, _ = io.CopyBuffer(into, struct{ io.Reader }{c.read}, buffer[:])
}

// finish takes the rest of the output of a process that has ended.
func (all captures) finish() {
	for _, c := range all {
		c.write.Close()
		if !c.endsWithin(10 * time.Millisecond) {
			// A descendant that left the group may still hold the pipe.
			killWriters(c.read)
			c.endsWithin(time.Second)
		}
		c.read.Close()
		<-c.done
	}
}

func (c *capture) endsWithin(wait time.Duration) bool {
	select {
	case <-c.done:
		return true
	case <-time.After(wait):
		return false
	}
}
