package report

import (
	"encoding/json"
	"io"
	"slices"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/results"
)

// JSONVersion is the version of every JSON document.
const JSONVersion = 1

// Encode writes a JSON document.
func Encode[T any](w io.Writer, document T) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(document)
}

// Sources says where a record and its page are, and what to doubt about them.
type Sources struct {
	Record   string   `json:"record"`
	Page     string   `json:"page,omitempty"`
	Warnings []string `json:"warnings,omitempty"`
}

// JSON writes a record's rows with their ratios.
func JSON(w io.Writer, rec *results.Record, sources Sources) error {
	if isRegression(rec) {
		document := newDocument(rec, sources, changeRows(rec))
		document.CouldNotTell = new(slices.ContainsFunc(document.Rows, func(row changeRow) bool { return row.Verdict == analysis.Inconclusive }))
		document.Unmeasured = new(append([]results.Function{}, rec.Unmeasured...))
		return Encode(w, document)
	}
	if record.KindOf(rec) == record.HistoryKind {
		document := newDocument[changeRow](rec, sources, nil)
		document.Steps = stepsJSON(rec)
		return Encode(w, document)
	}

	document := newDocument(rec, sources, rankedRows(rec))
	if record.KindOf(rec) == record.ScaleKind {
		document.Scalings = scalingsJSON(rec)
	}
	return Encode(w, document)
}

type jsonDocument[Row any] struct {
	Format  int    `json:"format"`
	OK      bool   `json:"ok"`
	Finding string `json:"finding"`
	// Settle is the command that the finding gives.
	Settle       string              `json:"settle,omitempty"`
	CouldNotTell *bool               `json:"could_not_tell,omitempty"`
	CutShort     string              `json:"cut_short,omitempty"`
	Unmeasured   *[]results.Function `json:"unmeasured,omitempty"`
	Sources
	Config   map[string]string `json:"config"`
	Rows     []Row             `json:"rows"`
	Failures []results.Failure `json:"failures"`
	Scalings []scalingJSON     `json:"scalings,omitempty"`
	Steps    *[]stepJSON       `json:"steps,omitempty"`
}

func newDocument[Row any](rec *results.Record, sources Sources, rows []Row) jsonDocument[Row] {
	finding := DocumentOf(rec).Finding
	return jsonDocument[Row]{
		Format: JSONVersion, OK: Passes(rec), Finding: finding.String(), Settle: finding.Command, Sources: sources,
		CutShort: rec.Config["cut-short"], Config: rec.Config, Rows: append([]Row{}, rows...), Failures: append([]results.Failure{}, rec.Failures...),
	}
}
