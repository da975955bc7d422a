package results_test

import (
	"errors"
	"io"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report"
	"github.com/solvebench/solvebench/internal/report/page"
)

// Records pass between machines, so no text in one is trusted, not even a verdict.
func TestEveryTextOfARecordStaysText(t *testing.T) {
	const hostile = "\x1b[2J\r<blink>"
	for _, kind := range []string{"compare", "scale", "regress", "check"} {
		fresh := func() *record.Record {
			_, rec := load(t, filepath.Join("testdata", "format-1-"+kind+".txt"))
			return (*record.Record)(rec)
		}
		fields := map[string]bool{}
		editTexts(reflect.ValueOf(fresh()), "", func(field, text string) string {
			fields[field] = true
			return text
		})
		if kind == "check" && !fields[".Failures.Replay"] {
			t.Fatal("the record of a check holds no failure")
		}
		for _, field := range slices.Sorted(maps.Keys(fields)) {
			rec := fresh()
			editTexts(reflect.ValueOf(rec), "", func(name, text string) string {
				if name == field {
					return text + hostile
				}
				return text
			})
			var shown, html strings.Builder
			err := errors.Join(show(&shown, rec), page.Write(&html, []*record.Record{rec}, nil))
			if err != nil {
				t.Errorf("%s%s: %v", kind, field, err)
			}
			if strings.ContainsAny(shown.String(), "\x1b\r") {
				t.Errorf("%s%s reaches the terminal unescaped", kind, field)
			}
			if strings.Contains(strings.ToLower(html.String()), "<blink") {
				t.Errorf("%s%s reaches the page as markup", kind, field)
			}
		}
	}
}

// editTexts replaces every string within v. The items of a list share one field name.
func editTexts(v reflect.Value, field string, edit func(field, text string) string) {
	switch v.Kind() {
	case reflect.String:
		v.SetString(edit(field, v.String()))
	case reflect.Pointer:
		editTexts(v.Elem(), field, edit)
	case reflect.Slice:
		for i := range v.Len() {
			editTexts(v.Index(i), field, edit)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			editTexts(v.Field(i), field+"."+v.Type().Field(i).Name, edit)
		}
	case reflect.Map:
		for _, key := range v.MapKeys() {
			v.SetMapIndex(key, reflect.ValueOf(edit(field+"."+key.String(), v.MapIndex(key).String())))
		}
	}
}

// show writes a record in each format that may reach a terminal.
func show(w io.Writer, rec *record.Record) error {
	d := report.DocumentOf(rec, report.Brief)
	return errors.Join((&report.Terminal{Out: w}).Print(d), report.Markdown(w, d), report.CSV(w, rec))
}
