package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/solvebench/solvebench/internal/analysis"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
)

// JSONVersion is the version of every JSON document.
const JSONVersion = 1

// A field is one of a JSON document.
type field struct {
	key   string
	value any
}

func (d *Document) set(key string, value any) { d.fields = append(d.fields, field{key, value}) }

func (d *Document) setIf(condition bool, key string, value any) {
	if condition {
		d.set(key, value)
	}
}

// list keeps an empty list from being null.
func list[T any](items []T) []T { return append([]T{}, items...) }

// describe adds the fields of a record.
func (d *Document) describe(rec *record.Record) {
	d.set("finding", d.Summary.String())
	d.setIf(d.Summary.Settle.Command != "", "settle", d.Summary.Settle.Command)
	d.setIf(d.Summary.Diff.Command != "", "diff", d.Summary.Diff.Command)
	d.setIf(rec.Config["cut-short"] != "", "cut_short", rec.Config["cut-short"])
	d.set("config", rec.Config)

	switch record.KindOf(rec) {
	case record.RegressKind:
		rows := changeRows(rec)
		d.set("could_not_tell", slices.ContainsFunc(rows, func(row changeRow) bool { return row.Verdict == analysis.Inconclusive }))
		d.set("unmeasured", list(rec.Unmeasured))
		d.set("rows", list(rows))
	case record.HistoryKind:
		d.set("rows", []changeRow{})
		d.set("steps", list(stepsJSON(rec)))
	case record.ScaleKind:
		d.set("rows", list(rankedRows(rec)))
		d.setIf(len(rec.Rows) > 0, "scalings", scalingsJSON(rec))
	default:
		d.set("rows", list(rankedRows(rec)))
	}
	d.set("failures", list(rec.Failures))
}

// JSON writes one document for any number of packages: lists are joined, cases are added up, and all
// must be ok. Of any other field, the first that is not ok, or else the last, has the say.
func JSON(w io.Writer, documents ...Document) error {
	var keys []string
	values := map[string]json.RawMessage{}
	hasFailed := false

	for _, d := range documents {
		d.fields = slices.Concat([]field{{"format", JSONVersion}, {"ok", d.OK}}, d.fields)
		d.setIf(d.Sources.Record != "", "record", d.Sources.Record)
		d.setIf(d.Sources.Page != "", "page", d.Sources.Page)
		d.setIf(len(d.Sources.Warnings) > 0, "warnings", d.Sources.Warnings)

		for _, f := range d.fields {
			value, err := marshal(f.value)
			if before := values[f.key]; before != nil && err == nil {
				value, err = join(f.key, before, value, hasFailed)
			}
			if err != nil {
				return err
			}
			keys = xslices.AppendNew(keys, f.key)
			values[f.key] = value
		}
		hasFailed = hasFailed || !d.OK
	}

	members := xslices.Map(keys, func(key string) string { return fmt.Sprintf("%q:%s", key, values[key]) })

	var out bytes.Buffer
	if err := json.Indent(&out, []byte("{"+strings.Join(members, ",")+"}\n"), "", "  "); err != nil {
		return err
	}
	_, err := out.WriteTo(w)
	return err
}

func join(key string, before, next json.RawMessage, hasFailed bool) (json.RawMessage, error) {
	var items, more []json.RawMessage
	var sum, term int

	switch {
	case json.Unmarshal(before, &items) == nil && json.Unmarshal(next, &more) == nil:
		return marshal(append(items, more...))
	case key == "cases" && json.Unmarshal(before, &sum) == nil && json.Unmarshal(next, &term) == nil:
		return marshal(sum + term)
	case hasFailed, key == "could_not_tell" && string(before) == "true":
		return before, nil
	}
	return next, nil
}

func marshal(value any) (json.RawMessage, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return bytes.TrimSpace(out.Bytes()), err
}
