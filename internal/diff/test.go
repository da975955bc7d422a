package diff

import (
	"fmt"
	"go/format"
	"strconv"
	"strings"

	"github.com/solvebench/solvebench/internal/diff/driver"
)

// testHelpers are what the expressions of observations may need, each with the packages that it uses.
var testHelpers = []struct{ placeholder, imports, code string }{
	{driver.Sorted, "fmt reflect sort", `
func NAME(list interface{}) (texts []string) {
	for i := 0; i < reflect.ValueOf(list).Len(); i++ {
		texts = append(texts, fmt.Sprint(reflect.ValueOf(list).Index(i).Interface()))
	}
	sort.Strings(texts)
	return texts
}`},
	{driver.Firsts + "1", "", `
func NAME[T any](items func(func(T) bool)) []T {
	all := []T{}
	items(func(item T) bool { all = append(all, item); return len(all) < MOST })
	return all
}`},
	{driver.Firsts + "2", "", `
func NAME[K, V any](items func(func(K, V) bool)) []K {
	all := []K{}
	items(func(key K, _ V) bool { all = append(all, key); return len(all) < MOST })
	return all
}`},
	{driver.Seconds + "2", "", `
func NAME[K, V any](items func(func(K, V) bool)) []V {
	all := []V{}
	items(func(_ K, value V) bool { all = append(all, value); return len(all) < MOST })
	return all
}`},
}

const testFile = `%spackage %s

%s
// Test%s passes on %.12s.
func Test%[4]s(t *testing.T) {
%[6]s
}
%[7]s
`

// testOf returns a file that passes on the base and fails now.
func (c *catalog) testOf(d *difference, name, base string) string {
	w := c.newWriter(c.isInside, "")
	w.standard("testing")

	l := w.listingOf(d.program, d.seen.Expr)
	name = strings.ReplaceAll(name, ".", "")
	name = strings.ToUpper(name[:1]) + name[1:] + "AsBefore"

	var helpers string
	for _, helper := range testHelpers {
		if !strings.Contains(l.seen, helper.placeholder) {
			continue
		}

		own := helper.placeholder[1:] + "For" + name
		l.seen = strings.ReplaceAll(l.seen, helper.placeholder, own)
		helpers += strings.NewReplacer("NAME", own, "MOST", fmt.Sprint(driver.MostItems)).Replace(helper.code) + "\n"
		for _, path := range strings.Fields(helper.imports) {
			w.standard(path)
		}
	}

	body := l.testBody(d)
	if d.isOccasional {
		body = "// It differs on some runs only.\nfor run := 0; run < 1000 && !t.Failed(); run++ {\nfunc() {\n" + body + "\n}()\n}"
	}

	constraint, pkg := "", c.pkg.Name()
	if strings.Contains(helpers, " any]") {
		constraint = "//go:build go1.18\n\n"
	}
	if !c.isInside {
		pkg += "_test"
	}

	code := fmt.Sprintf(testFile, constraint, pkg, w.importBlock(), name, base, body, helpers)
	if formatted, err := format.Source([]byte(code)); err == nil {
		return string(formatted)
	}
	return code
}

func (l *listing) testBody(d *difference) string {
	calls := strings.Join(l.lines, "\n")
	check := func(got string) string {
		return fmt.Sprintf("if got, want := %s, %s; got != want {\nt.Errorf(\"got %%s, want %%s\", got, want)\n}", got, backquoted(d.seen.Text))
	}
	formatted := func(expr string) string {
		return fmt.Sprintf("%s.Sprintf(%q, %s)", l.standard("fmt"), d.seen.Verb, expr)
	}

	switch {
	case d.limit > 0:
		return fmt.Sprintf(`for try := 0; try < 3; try++ {
done := make(chan bool)
go func() {
defer close(done)
%s
}()

select {
case <-done:
return
case <-%s.After(%d * time.Microsecond):
}
}
t.Error("it takes too long")`, calls, l.standard("time"), d.limit.Microseconds())

	case l.seen == driver.Cause:
		return "defer func() {\n" + check(formatted("fmt.Sprint(recover())")) + "\n}()\n\n" + calls
	case l.seen == driver.Printed:
		return fmt.Sprintf(`file, _ := %s.Create(t.TempDir() + "/stdout")
stdout := os.Stdout
os.Stdout = file
%s
os.Stdout = stdout
file.Close()

printed, _ := os.ReadFile(file.Name())
%s`, l.standard("os"), calls, check(formatted("string(printed)")))

	case d.base.Ending == driver.Panicked:
		return "defer func() {\nif recover() == nil {\nt.Error(\"it did not panic\")\n}\n}()\n\n" + calls
	case l.seen == "":
		return calls
	}
	return calls + "\n\n" + check(formatted(l.seen))
}

func backquoted(s string) string {
	if strconv.CanBackquote(s) && strings.Contains(s, `"`) {
		return "`" + s + "`"
	}
	return strconv.Quote(s)
}
