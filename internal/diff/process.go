package diff

import (
	"cmp"
	"context"
	"encoding/gob"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/solvebench/solvebench/internal/diff/driver"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/run/proc"
)

// A server is the process of one version's program. It is started at the first call, and after each that ends it.
type server struct {
	binary string
	// scratch takes its stdout, and the empty folder that it runs in.
	scratch string
	caps    proc.Caps

	process  *proc.Process
	pipes    *proc.Pipes
	requests *gob.Encoder
	replies  *gob.Decoder
	stderr   *text.Ends
	dir      string
	// atStart has a bit for each changed statement that the initializers ran.
	atStart []byte
}

func (s *server) start(ctx context.Context) (err error) {
	s.dir, err = os.MkdirTemp(s.scratch, "run-")
	if err != nil {
		return err
	}

	stdout, err := os.OpenFile(s.dir+".out", os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer stdout.Close()

	s.stderr = &text.Ends{Each: 2 << 10}
	cmd := exec.Command(s.binary)
	cmd.Dir, cmd.Stdout, cmd.Stderr = s.dir, stdout, s.stderr

	s.pipes, err = proc.NewPipes(cmd)
	if err != nil {
		return err
	}
	defer s.pipes.CloseTheirs()

	// It gets none of the user's variables, which may be secrets, and would show in a result.
	cmd.Env = []string{fmt.Sprint(driver.Pipes, "=", s.pipes.Numbers[0], " ", s.pipes.Numbers[1]), "GOTRACEBACK=none"}
	s.requests, s.replies = gob.NewEncoder(s.pipes.To), gob.NewDecoder(s.pipes.From)

	s.process, err = proc.Start(cmd)
	s.pipes.CloseTheirs()
	if err != nil {
		return err
	}

	var hello driver.Reply
	stop := s.process.Watch(ctx, limit.Loading(s.caps))
	err = s.replies.Decode(&hello)
	if stop(); err != nil {
		return cmp.Or(context.Cause(ctx), fmt.Errorf("the package's initializers do not finish: %s", s.stop()))
	}

	s.atStart = hello.Results[0].Changed
	return stdout.Truncate(0)
}

// stop returns what the process said of its end.
func (s *server) stop() (cause string) {
	if s.process == nil {
		return ""
	}

	end := s.process.Stop()
	s.pipes.Close()
	s.process = nil
	os.RemoveAll(s.dir)
	os.Remove(s.dir + ".out")

	for line := range strings.Lines(s.stderr.String()) {
		if strings.HasPrefix(line, "fatal error: ") || strings.HasPrefix(line, "panic: ") {
			return strings.TrimSpace(line)
		}
	}
	return end.Cause
}

const isStuck = "it does not return"

// run returns the results of the programs, up to one that ends the process.
func (s *server) run(ctx context.Context, request driver.Request, programs []program) (results []driver.Result, _ error) {
	began := time.Now()
	results, crash, err := s.send(ctx, request, programs...)
	if crash == "" || err != nil {
		return results, err
	}

	// A crash has no reply, so the programs are run one by one, and then the steps of that one.
	for _, p := range programs {
		one, crash, err := s.send(ctx, request, p)
		if err != nil {
			return nil, err
		}
		if crash != "" {
			last, err := s.upToCrash(ctx, request, p, crash)
			last.Took, last.EndsProcess = time.Since(began), true
			return append(results, last), err
		}
		results = append(results, one...)
	}
	return results, nil
}

func (s *server) upToCrash(ctx context.Context, request driver.Request, p program, crash string) (last driver.Result, _ error) {
	for length := 1; length < len(p); length++ {
		results, crash, err := s.send(ctx, request, p[:length])
		if err != nil {
			return last, err
		}
		if crash != "" {
			break
		}
		last = results[0]
	}

	end := driver.Step{Ending: driver.Crashed, Summary: crash}
	if crash == isStuck {
		end.Ending, end.Took = driver.RanOut, request.Patience
	}
	last.Steps = append(last.Steps, end)
	return last, nil
}

func (s *server) send(ctx context.Context, request driver.Request, programs ...program) (_ []driver.Result, crash string, _ error) {
	request.Programs = xslices.Map(programs, program.encoded)
	if s.process == nil {
		if err := s.start(ctx); err != nil {
			return nil, "", err
		}
	}

	// The driver keeps the time itself, unless the runtime is stuck, as in clearing gigabytes.
	caps := s.caps
	caps.Time = 2 * (driver.BatchTime + request.Patience)

	var reply driver.Reply
	stop := s.process.Watch(ctx, caps)
	err := cmp.Or(s.requests.Encode(request), s.replies.Decode(&reply))

	switch breach := stop(); {
	case ctx.Err() != nil:
		return nil, "", context.Cause(ctx)
	case breach == proc.OutOfMemory:
		s.stop()
		return nil, "it takes over " + text.Size(caps.Memory), nil
	case breach != proc.None:
		s.stop()
		return nil, isStuck, nil
	case err != nil:
		return nil, s.stop(), nil
	}

	if last := reply.Results[len(reply.Results)-1]; last.EndsProcess {
		s.stop()
	}
	return reply.Results, "", nil
}
