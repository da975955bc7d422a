package report

import (
	"encoding/json"
	"io"

	"github.com/solvebench/solvebench/internal/analysis"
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
func JSON(w io.Writer, record *results.Record, sources Sources) error {
	if isRegression(record) {
		return Encode(w, newDocument(record, sources, changeRows(record)))
	}
	document := newDocument(record, sources, rankedRows(record))
	if analysis.KindOf(record) == analysis.ScaleKind {
		document.Scalings = scalingsJSON(record)
	}
	return Encode(w, document)
}

type jsonDocument[Row any] struct {
	Format int  `json:"format"`
	OK     bool `json:"ok"`
	Sources
	Config   map[string]string `json:"config"`
	Rows     []Row             `json:"rows"`
	Failures []results.Failure `json:"failures"`
	Scalings []scalingJSON     `json:"scalings,omitempty"`
}

func newDocument[Row any](record *results.Record, sources Sources, rows []Row) jsonDocument[Row] {
	return jsonDocument[Row]{JSONVersion, Passes(record), sources, record.Config, append([]Row{}, rows...), append([]results.Failure{}, record.Failures...), nil}
}
