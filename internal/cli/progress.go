package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/mattn/go-runewidth"
	"golang.org/x/term"

	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/run/proc"
)

// A progressBar tells on stderr what is being done and how long is left: in a bar, or off a
// terminal and under NO_COLOR in a plain line now and then.
type progressBar struct {
	out   io.Writer
	clock func() time.Duration
	isBar bool
	// began is when nothing was done yet, and shown when the last line was written.
	began, shown time.Duration
	doing        string
	percent      int
	width        int // of the bar on the screen
}

func newProgress() *progressBar {
	isBar := term.IsTerminal(int(os.Stderr.Fd())) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	return &progressBar{out: os.Stderr, clock: proc.Awake, isBar: isBar, began: proc.Awake(), shown: proc.Awake()}
}

func (p *progressBar) show(doing string, done float64) {
	const barEvery, lineEvery = 100 * time.Millisecond, 12 * time.Second
	now := p.clock()
	if done <= 0 {
		p.began = now
	}

	p.percent = min(max(int(100*done), p.percent), 99)
	if since := now - p.shown; p.isBar && doing == p.doing && since < barEvery || !p.isBar && since < lineEvery {
		return
	}

	p.shown, p.doing = now, doing
	if line := p.share() + safe.Line(doing) + timeLeft(now-p.began, done); p.isBar {
		p.draw(line)
	} else {
		fmt.Fprintln(p.out, line)
	}
}

// share says nothing at 0%, which is where a job of unknown length stays.
func (p *progressBar) share() string {
	const cells = 16
	switch {
	case p.percent == 0:
		return ""
	case p.isBar:
		return fmt.Sprintf("%3d%% |%-*s| ", p.percent, cells, strings.Repeat("█", p.percent*cells/100))
	}
	return fmt.Sprintf("%3d%% ", p.percent)
}

// timeLeft says nothing while there is too little to go by.
func timeLeft(spent time.Duration, done float64) string {
	if spent < time.Second || !(done >= 0.02 && done < 1) {
		return ""
	}
	seconds := spent.Seconds() * (1 - done) / done
	if seconds > 99 {
		return fmt.Sprintf(", about %.0f min left", seconds/60)
	}
	return fmt.Sprintf(", about %.0f s left", max(seconds, 1))
}

func (p *progressBar) draw(line string) {
	if columns, _, err := term.GetSize(int(os.Stderr.Fd())); err == nil && columns > 0 {
		line = runewidth.Truncate(line, columns-1, "") // a line that wraps cannot be drawn over
	}
	fmt.Fprint(p.out, "\r", runewidth.FillRight(line, p.width))
	p.width = runewidth.StringWidth(line)
}

func (p *progressBar) clear() {
	if p.width > 0 {
		fmt.Fprintf(p.out, "\r%*s\r", p.width, "")
		p.width = 0
	}
}

// waits holds when each wait was last told of.
var waits = struct {
	sync.Mutex
	told map[string]time.Time
}{told: map[string]time.Time{}}

// tellOfWait says on stderr what a long wait is for, but not again each time that it recurs.
func tellOfWait(what string, waited time.Duration) {
	const quiet = 10 * time.Second
	waits.Lock()
	defer waits.Unlock()
	if time.Since(waits.told[what]) < quiet {
		return
	}

	waits.told[what] = time.Now()
	if newProgress().isBar {
		fmt.Fprint(os.Stderr, "\r\x1b[K") // the bar is drawn anew below
	}
	warn("waiting for %s, %.0f s so far", safe.Line(what), waited.Seconds())
}
