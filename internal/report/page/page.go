// Package page shows records as one HTML file that needs neither a network nor a script.
// It reads nothing but records and knows no problem.
package page

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report"
)

var (
	//go:embed page.html
	pageTemplate string
	//go:embed picture.html
	pictureTemplate string
	//go:embed page.css
	styleSheet string
)

type pageView struct {
	Title    string
	Style    template.CSS
	Records  []recordView
	Warnings []string
	Failures []failureView
	Sections []sectionView
}

type recordView struct {
	About   string
	Summary report.Summary
	Passes  bool
	Method  []string
}

type sectionView struct {
	Title, Lead string
	// About tells records apart, on a page of several.
	About string
	// Guide says how to read the charts.
	Guide   string
	Cards   []card
	Gallery []card
	Table   tableView
	// Folded is set if the charts say what the table does.
	Folded bool
	Notes  []string
}

// A card is a chart with a picture or a legend beside it.
type card struct {
	Title   string
	Chart   *chart
	Picture *pictureView
	Legend  []legendEntry
}

// Write writes the page of any records. The warnings stand under the findings.
func Write(w io.Writer, records []*record.Record, warnings []string) error {
	// Parsing waits until now because every worker process runs this package's init.
	layout, err := template.New("page").Funcs(template.FuncMap{"line": safe.Line}).Parse(pageTemplate + pictureTemplate)
	if err != nil {
		return err
	}

	view := pageView{Title: "No records", Style: template.CSS(styleSheet), Warnings: warnings}
	looks := paletteOf(records...)
	for _, rec := range records {
		view.add(rec, looks, len(records) > 1)
	}

	if len(view.Records) > 0 {
		view.Title = view.Records[0].About
	}
	return layout.Execute(w, view)
}

func (v *pageView) add(rec *record.Record, looks palette, oneOfSeveral bool) {
	document := report.DocumentOf(rec, report.Charted)
	v.Records = append(v.Records, recordView{about(rec), document.Summary, document.OK, document.Method})
	v.Failures = append(v.Failures, xslices.Map(document.Failures, failureOf)...)

	sections := chartedSections(rec, looks)
	for i := range max(len(sections), len(document.Sections)) {
		var section sectionView
		if i < len(sections) {
			section = sections[i]
		}
		if i < len(document.Sections) {
			s := document.Sections[i]
			section.Title = s.Title
			section.Lead = s.Lead
			section.Table = tableOf(s.Table)
			section.Notes = slices.Concat(s.Notes, s.Commands)
		}
		if oneOfSeveral {
			section.About = about(rec)
		}
		v.Sections = append(v.Sections, section)
	}

	if all := allRows(rec); len(all.Rows) > countRows(document) {
		v.Sections = append(v.Sections, sectionView{Title: fmt.Sprintf("All %d rows", len(all.Rows)), Table: tableOf(all), Folded: true})
	}
}

// allRows joins the tables of a regression or a history, which have the same columns.
func allRows(rec *record.Record) (all report.Table) {
	if kind := record.KindOf(rec); kind == record.RegressKind || kind == record.HistoryKind {
		for _, s := range report.DocumentOf(rec, report.Whole).Sections {
			all.Header, all.Rows = s.Table.Header, append(all.Rows, s.Table.Rows...)
		}
	}
	return all
}

func countRows(d report.Document) (count int) {
	for _, s := range d.Sections {
		count += len(s.Table.Rows)
	}
	return count
}

// chartedSections returns the charts and pictures, in the order of the document's sections.
func chartedSections(rec *record.Record, looks palette) (sections []sectionView) {
	switch record.KindOf(rec) {
	case record.CompareKind, record.BenchKind:
		for _, rows := range record.ByProblem(rec) {
			sections = append(sections, rankingSection(rec, rows, looks))
		}
	case record.RegressKind:
		pictured := map[string]bool{}
		for _, group := range report.ChangeGroups(rec, report.Charted) {
			sections = append(sections, changeSection(rec, group, looks, pictured))
		}
	case record.HistoryKind:
		sections = append(sections, historySection(rec, looks))
	case record.ScaleKind:
		for _, scaling := range analysis.Scalings(rec) {
			sections = append(sections, growthSection(rec, scaling, looks))
		}
	}
	return sections
}

// about names the command that made a record, its problem if it has but one, and the time.
func about(rec *record.Record) string {
	text := "solvebench " + record.KindOf(rec)
	if problems := record.ByProblem(rec); len(problems) == 1 {
		text += " " + problems[0][0].Problem
	}
	if date := rec.Config["date"]; date != "" {
		text += " · " + strings.NewReplacer("T", " ", "Z", " UTC").Replace(date)
	}
	return text
}

// cardOf puts a chart beside a picture. With none, the chart takes its room.
func cardOf(title string, picture *pictureView, label string, paint func(width float64) canvas) card {
	if picture == nil {
		return card{Title: title, Chart: fullChartOf(label, paint)}
	}
	return card{Title: title, Chart: chartOf(label, paint), Picture: picture}
}

func inputPictureOf(rec *record.Record, row *record.Row) *pictureView {
	return pictureOf(inputPicture(rec, row), "The input "+row.Input)
}
