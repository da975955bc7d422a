package page

import (
	"encoding/xml"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/results"
	"github.com/solvebench/solvebench/solvers"
)

func recordOf(t *testing.T, kind string) *record.Record {
	file, err := os.Open(filepath.Join("testdata", kind+".txt"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	rec, err := results.Read(file)
	if err != nil {
		t.Fatal(err)
	}
	return (*record.Record)(rec)
}

func pageOf(t *testing.T, records ...*record.Record) string {
	var out strings.Builder
	if err := Write(&out, records, []string{"The machines differ."}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestAPageGoesFromTheFindingToTheMethod(t *testing.T) {
	page := pageOf(t, recordOf(t, "compare"), recordOf(t, "scale"), recordOf(t, "regress"))
	rest := page
	for _, part := range []string{
		"failed the check", "The gate fails", "The machines differ.", "Failures", "wanted", "got", "replay", `class="board"`,
		"1,000,000×", "timeout: no answer within 1s", `class="graph"`, "<table>", "fastest", "× timeout at 9", "Memory", "±5%", "SLOWER", "Machine and method",
	} {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("want %q next", part)
		}
	}
	if page != pageOf(t, recordOf(t, "compare"), recordOf(t, "scale"), recordOf(t, "regress")) {
		t.Error("the same records gave another page")
	}
}

func TestOtherKindsHaveTablesAndFailuresOnly(t *testing.T) {
	rec := recordOf(t, "compare")
	rec.Config["kind"] = "check"
	if page := pageOf(t, rec); strings.Contains(page, `class="chart"`) || !strings.Contains(page, "<details open>") || !strings.Contains(page, "replay") {
		t.Error("want open tables and the failure, and no chart")
	}
}

func TestTheChartStandsAlone(t *testing.T) {
	var out strings.Builder
	if err := Chart(&out, recordOf(t, "compare")); err != nil {
		t.Fatal(err)
	}
	var svg struct {
		Texts []string `xml:"text"`
	}
	if err := xml.Unmarshal([]byte(out.String()), &svg); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"caves", "recursive", "<img src=x"} {
		if !strings.Contains(strings.Join(svg.Texts, "\n"), want) {
			t.Errorf("want %q in %q", want, svg.Texts)
		}
	}
	if Chart(io.Discard, &record.Record{}) == nil || Chart(io.Discard, recordOf(t, "regress")) == nil {
		t.Error("want an error without a comparison")
	}
}

func TestANameKeepsItsLookUnlessARivalHasIt(t *testing.T) {
	lookOf := func(names ...string) palette {
		var rec record.Record
		for _, name := range names {
			rec.Rows = append(rec.Rows, record.Row{Solver: name})
		}
		return paletteOf(&rec)
	}
	if lookOf("auto")["auto"].colour != lookOf("stack", "subsets", "auto", "frontier")["auto"].colour {
		t.Error("auto changed its colour")
	}
	crowd := lookOf(append(strings.Fields("a b c d e f g"), usualNames...)...)
	colours, markers := map[rgb]bool{}, map[marker]bool{}
	for _, l := range crowd {
		colours[l.colour], markers[l.marker] = true, true
	}
	if len(colours) != len(crowd) || len(markers) != len(crowd) {
		t.Errorf("%d solvers have %d colours and %d markers", len(crowd), len(colours), len(markers))
	}
}

func oneOf[T any](random *rand.Rand, values ...T) T { return values[random.IntN(len(values))] }

// damage keeps the figures within the bounds that results.Read holds a record to.
func damage(random *rand.Rand, rec *record.Record) {
	figure := func() float64 { return oneOf(random, 2e-9, 0.01, 1, 9e17) }
	index := func() int { return oneOf(random, 0, 1, 2, -1, 1000, math.MaxInt, math.MinInt) }
	rec.Config["kind"] = oneOf(random, rec.Config["kind"], "compare", "scale", "regress", "bench")
	rec.Config["threshold"] = oneOf(random, "5", "1e-300", "9e17", "")
	rec.Rows = rec.Rows[:oneOf(random, 0, 1, 2, len(rec.Rows), len(rec.Rows))]
	for i := range rec.Rows {
		switch row := &rec.Rows[i]; random.IntN(8) {
		case 0:
			row.Samples = row.Samples[:min(len(row.Samples), random.IntN(2))]
		case 1:
			row.Samples = []record.Sample{{NsPerOp: figure()}, {NsPerOp: figure()}}
		case 2:
			row.Size, row.Bytes, row.SetUpNs = index(), figure(), figure()
		case 3:
			row.Solver, row.Status = oneOf(random, "", "\x00\xff\u202e", row.Solver), oneOf(random, "", "ok", "crash")
		}
	}
	for i := range rec.Inputs {
		p := &rec.Inputs[i].Picture
		p.Nodes, p.Links = p.Nodes[:random.IntN(len(p.Nodes)+1)], append(p.Links, [2]int{index(), index()})
		p.Boards = append(p.Boards, solvers.Board{Cols: index(), Cells: oneOf(random, "", "\x00\xff<"), Route: []int{index(), index()}, Marked: []int{index()}})
	}
}

func TestDamagedRecordsMakeCleanPages(t *testing.T) {
	unclean := regexp.MustCompile(`NaN|\bInf|%!|ZgotmplZ|[\x00-\x08\x0b-\x1f\x{202e}]`)
	pageOf(t)
	pageOf(t, &record.Record{})
	for seed := range uint64(90) {
		random := rand.New(rand.NewPCG(seed, 0))
		rec := recordOf(t, oneOf(random, "compare", "scale", "regress"))
		damage(random, rec)
		var chart strings.Builder
		Chart(&chart, rec)
		out := pageOf(t, rec) + chart.String()
		if at := unclean.FindStringIndex(out); at != nil {
			t.Errorf("seed %d: %q", seed, out[max(0, at[0]-80):min(len(out), at[1]+20)])
		}
	}
}

func TestALargeBoardStaysCompact(t *testing.T) {
	const side = 255
	random, cells := rand.New(rand.NewPCG(1, 0)), make([]byte, side*side)
	for i := range cells {
		cells[i] = oneOf[byte](random, '.', '#')
	}
	rec := recordOf(t, "regress")
	rec.Inputs[0].Picture = solvers.Picture{Blank: ".", Solid: "#", Boards: []solvers.Board{{Cols: side, Cells: string(cells)}}}
	if size := len(pageOf(t, rec)); size > 150_000 {
		t.Errorf("the page has %d bytes", size)
	}
}

func TestAGraphShowsItsDirectionsAndWeights(t *testing.T) {
	p := &solvers.Picture{Nodes: []solvers.Node{{Name: "1"}, {Name: "2"}}, Links: [][2]int{{0, 1}, {1, 0}}}
	if plain := graphOf(p); plain.Arrows != "" || plain.Weights != nil {
		t.Errorf("a plain graph is drawn as %+v", plain)
	}

	p.Directed, p.Weights = true, []string{"5", "7"}
	view := graphOf(p)
	if strings.Count(view.Arrows, "Z") != 2 || len(view.Weights) != 2 || view.Weights[0].X == view.Weights[1].X && view.Weights[0].Y == view.Weights[1].Y {
		t.Errorf("want two arrows and two weights apart in %+v", view)
	}
}

func TestAHistoryWithNoStepHasItsCharts(t *testing.T) {
	rec := record.New(record.HistoryKind, "new")
	rec.Config["threshold"] = "5"
	for _, build := range []string{record.BaseBuild, record.NewBuild} {
		rec.Rows = append(rec.Rows, record.Row{
			Problem: "maze", Input: "open", Solver: "tiles", Build: build, Status: "ok", Span: &record.Span{To: 1, Rows: 1},
			Samples: []record.Sample{{NsPerOp: 100}, {NsPerOp: 101}, {NsPerOp: 99}},
		})
	}

	page := pageOf(t, rec)
	for _, want := range []string{"No step was found.", "The time of maze: tiles on open over the commits"} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %q", want)
		}
	}
}
