package measure

import (
	"cmp"
	"context"
	"errors"
	"os"
	"time"

	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/status"
)

// A Profiling takes a CPU profile of the same work in each build, for about a second.
type Profiling func(ctx context.Context) (base, now []byte, _ error)

// The profiler looks a hundred times a second, so it needs far longer than a sample.
const profileTime = time.Second

func (b *benchmark) profile(ctx context.Context) (base, now []byte, _ error) {
	f := b.function
	if b.method == whole && b.sides[0].first.Parent != "" {
		return nil, nil, errors.New("it runs as it does only after its siblings")
	}

	var profiles [2][]byte
	err := f.inEachBuild(f.canRunTogether(), func(build int, r run.BenchRun) error {
		path := f.Builds[build].Binary.Path + ".pprof"
		r.Benchtime, r.Flags = cmp.Or(b.benchtime, profileTime.String()), []string{"-test.cpuprofile=" + path}

		got, err := b.runAlone(ctx, b.sides[build], r)
		if err != nil || got.Status != status.OK {
			return cmp.Or(err, errors.New(got.Detail))
		}

		profiles[build], err = os.ReadFile(path)
		return err
	})
	return profiles[0], profiles[1], err
}

// profile is for the new build's cell.
func (c *cell) profile(ctx context.Context) (base, now []byte, err error) {
	base, err = c.twin.profileAlone(ctx)
	if err != nil {
		return nil, nil, err
	}

	now, err = c.profileAlone(ctx)
	return base, now, err
}

func (c *cell) profileAlone(ctx context.Context) ([]byte, error) {
	timer := c.solver.Timer(-1)
	defer timer.Close()

	taker, ok := timer.(run.Profiler)
	if !ok {
		return nil, errors.New("only Go code is profiled")
	}

	size, last := len(c.work.Pool), c.row.Samples[len(c.row.Samples)-1]
	passes := max(1, int(min(1e9, float64(profileTime)/last.NsPerOp))/size)

	outcome, err := timer.Load(ctx, c.work)
	if err == nil && outcome.Status == status.OK {
		outcome, err = taker.Profile(ctx, size*passes)
	}
	if err != nil || outcome.Status != status.OK {
		return nil, errors.New("a build gives no profile, as one with an older solvebench cannot")
	}
	return []byte(outcome.Answer), nil
}
