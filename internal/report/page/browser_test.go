package page

import (
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"

	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report"
)

func startBrowser(t *testing.T) *rod.Browser {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		path, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		process := launcher.New().Bin(path).Leakless(false).NoSandbox(os.Geteuid() == 0).Set("host-resolver-rules", "MAP * ~NOTFOUND")
		address, err := process.Launch()
		if err != nil {
			t.Fatal(err)
		}
		browser := rod.New().ControlURL(address).WithPanic(func(failure any) { t.Fatal(failure) })
		t.Cleanup(func() {
			process.Kill()
			process.Cleanup()
		})
		return browser.MustConnect().Timeout(time.Minute)
	}
	t.Skip("no Chromium on PATH")
	return nil
}

// layoutFaults lists what a reader would find wrong, with every table unfolded.
const layoutFaults = `(finding, wantCharts) => {
	const faults = [], all = selector => [...document.querySelectorAll(selector)], box = e => e.getBoundingClientRect()
	all('details').forEach(d => d.open = true)
	if (document.documentElement.scrollWidth > document.documentElement.clientWidth) faults.push('the page scrolls sideways')
	if (!document.body.innerText.trim().startsWith(finding)) faults.push('the finding is not first')
	if (all('script, img, iframe, [onerror], [onload]').length) faults.push('a name became markup')
	if (!document.body.innerText.includes('<img src=x onerror=alert(1)>')) faults.push('a name is not shown as text')
	if (!all('figure svg').some(e => box(e).height > 20)) faults.push('no picture shows')
	const charts = all('.chart svg').filter(e => box(e).width > 300 && box(e).height > 50)
	if (charts.length != wantCharts) faults.push(charts.length + ' charts show')
	for (const svg of [...charts, ...all('.graph')]) {
		const texts = [...svg.querySelectorAll('text')]
		texts.forEach((text, i) => {
			const a = box(text)
			if (a.height < 11) faults.push('tiny: ' + text.textContent)
			if (a.left < box(svg).left - 2 || a.right > box(svg).right + 2) faults.push('cut off: ' + text.textContent)
			for (const other of texts.slice(0, i)) {
				const b = box(other)
				if (a.left < b.right - 2 && b.left < a.right - 2 && a.top < b.bottom - 2 && b.top < a.bottom - 2)
					faults.push(text.textContent + ' overlaps ' + other.textContent)
			}
		})
	}
	return faults.join('\n')
}`

func TestPagesInABrowser(t *testing.T) {
	browser := startBrowser(t)
	for kind, charts := range map[string]int{"compare": 3, "scale": 2, "regress": 2} {
		rec, path := recordOf(t, kind), filepath.Join(t.TempDir(), "page.html")
		if err := os.WriteFile(path, []byte(pageOf(t, rec)), 0o644); err != nil {
			t.Fatal(err)
		}
		address := (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
		tab, requests := browser.MustPage(), 0
		const lastMessage = "the test is over"
		listen := tab.EachEvent(func(e *proto.NetworkRequestWillBeSent) {
			if requests++; e.Request.URL != address {
				t.Errorf("%s requests %s", kind, e.Request.URL)
			}
		}, func(e *proto.LogEntryAdded) {
			t.Errorf("%s logs %s", kind, e.Entry.Text)
		}, func(e *proto.RuntimeExceptionThrown) {
			t.Errorf("%s throws %s", kind, e.ExceptionDetails.Text)
		}, func(e *proto.RuntimeConsoleAPICalled) bool {
			if len(e.Args) > 0 && e.Args[0].Value.Str() == lastMessage {
				return true
			}
			t.Errorf("%s writes to the console", kind)
			return false
		})
		tab.MustNavigate(address).MustWaitLoad()
		for _, width := range []int{375, 1200} {
			tab.MustSetViewport(width, 800, 1, false)
			if faults := tab.MustEval(layoutFaults, safe.Line(report.DocumentOf(rec, report.Brief).Summary.Headline), charts).Str(); faults != "" {
				t.Errorf("%s at %d pixels:\n%s", kind, width, faults)
			}
		}
		// Events come in order, so by this one all the others have been heard.
		tab.MustEval("message => console.log(message)", lastMessage)
		if listen(); requests != 1 {
			t.Errorf("%s makes %d requests, want the file alone", kind, requests)
		}
	}
}

func TestAPageOfManyBenchmarksHasWholeNamesAndUsesItsWidth(t *testing.T) {
	const name = "BenchmarkIsSuperSet/superset,_len=10000,_diff=9999,_strict/and_a_tail_that_needs_another_line/"
	rec := &record.Record{Config: map[string]string{"kind": record.RegressKind, "threshold": "5"}}
	for i := range 1000 {
		row := record.Row{Problem: "example.com/set", Solver: fmt.Sprint(name, i/2), Build: record.BaseBuild, Status: "ok", Includes: record.OwnLoop}
		ns := 100.0
		if i%2 == 1 {
			row.Build, ns = record.NewBuild, float64(100*i)
		}
		row.Samples = slices.Repeat([]record.Sample{{Calls: 1, NsPerOp: ns}}, 8)
		rec.Rows = append(rec.Rows, row)
	}

	tab := startBrowser(t).MustPage()
	tab.MustSetDocumentContent(pageOf(t, rec))

	for _, width := range []int{375, 800, 1400} {
		tab.MustSetViewport(width, 800, 1, false)
		got := tab.MustEval(`() => {
			const svg = [...document.querySelectorAll('.chart svg')].find(e => e.getBoundingClientRect().width > 0)
			const page = document.documentElement
			return {share: svg.getBoundingClientRect().width / page.clientWidth, words: svg.textContent.replaceAll('\n', ''),
				overflows: page.scrollWidth > page.clientWidth, height: page.scrollHeight, rows: document.querySelectorAll('tbody tr').length}
		}`)

		if got.Get("share").Num() < 0.75 || got.Get("overflows").Bool() || got.Get("height").Int() > 6000 || got.Get("rows").Int() < 500 {
			t.Errorf("at %d pixels: %v", width, got)
		}
		if !strings.Contains(got.Get("words").Str(), name+"499") {
			t.Errorf("at %d pixels the worst row's name is not whole", width)
		}
	}
}
