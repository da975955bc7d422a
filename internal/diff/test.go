package diff

import (
	"fmt"
	"go/format"
	"strconv"
	"strings"

	"github.com/solvebench/solvebench/internal/diff/driver"
)

// testHelpers are what the expressions of observations may need, each with its name in a report.
var testHelpers = []struct{ placeholder, shown, code string }{
	{driver.Sorted, "sorted", `
func NAME(list interface{}) (texts []string) {
	for i := 0; i < <reflect>.ValueOf(list).Len(); i++ {
		texts = append(texts, <fmt>.Sprint(<reflect>.ValueOf(list).Index(i).Interface()))
	}
	<sort>.Strings(texts)
	return texts
}`},
	{driver.Firsts + "1", "slices.Collect", `
func NAME[T any](items func(func(T) bool)) []T {
	all := []T{}
	items(func(item T) bool { all = append(all, item); return len(all) < MOST })
	return all
}`},
	{driver.Firsts + "2", "keys", `
func NAME[K, V any](items func(func(K, V) bool)) []K {
	all := []K{}
	items(func(key K, _ V) bool { all = append(all, key); return len(all) < MOST })
	return all
}`},
	{driver.Seconds + "2", "values", `
func NAME[K, V any](items func(func(K, V) bool)) []V {
	all := []V{}
	items(func(_ K, value V) bool { all = append(all, value); return len(all) < MOST })
	return all
}`},
	{driver.IgnoresStop + "1", "goesOnAfterBreak", `
func NAME[T any](items func(func(T) bool)) bool {
	if items == nil {
		return false
	}
	first, second := 0, 0
	items(func(T) bool { first++; return first < MOST })
	items(func(T) bool { second++; return false })
	return second > 1
}`},
	{driver.IgnoresStop + "2", "goesOnAfterBreak", `
func NAME[K, V any](items func(func(K, V) bool)) bool {
	if items == nil {
		return false
	}
	first, second := 0, 0
	items(func(K, V) bool { first++; return first < MOST })
	items(func(K, V) bool { second++; return false })
	return second > 1
}`},
}

const testFunction = `
// Test%s passes on %.12s.
func Test%[1]s(<t> *<testing>.T) {
%[3]s
}
`

// testOf returns a file that passes on the base and fails now.
func (c *catalog) testOf(d *difference, name, base string) string {
	w := c.newWriter(c.isInside, "")
	l := w.listingOf(d.program, d.seen.Expr)

	letters := []rune(strings.ReplaceAll(name, ".", ""))
	name = strings.ToUpper(string(letters[0])) + string(letters[1:]) + "AsBefore"

	var helpers string
	body := l.testBody(d)
	for _, helper := range testHelpers {
		if own := helper.placeholder[1:] + "For" + name; strings.Contains(body, helper.placeholder+"(") {
			body = strings.ReplaceAll(body, helper.placeholder+"(", own+"(")
			helpers += strings.NewReplacer("NAME", own, "MOST", fmt.Sprint(driver.MostItems)).Replace(w.expanded(helper.code)) + "\n"
		}
	}

	if d.isOccasional {
		body = l.code("// It differs on some runs only.\nfor run := 0; run < 1000 && !<t>.Failed(); run++ {\nfunc() {\n%s\n}()\n}", body)
	}
	declarations := l.code(testFunction, name, base, body) + helpers

	head := "package " + c.pkg.Name()
	if strings.Contains(helpers, " any]") {
		head = "//go:build go1.18\n\n" + head
	}
	if !c.isInside {
		head += "_test"
	}

	code := head + "\n\n" + w.importBlock() + declarations
	if formatted, err := format.Source([]byte(code)); err == nil {
		return string(formatted)
	}
	return code
}

// code puts the user's in some of ours.
func (l *listing) code(ours string, args ...any) string {
	return fmt.Sprintf(l.expanded(ours), args...)
}

const timedCalls = `const limit = %[2]d * <time>.Microsecond
for try := 0; try < 3; try++ {
took := make(chan <time>.Duration, 1)
go func() {
began := <time>.Now()
%[1]s
took <- <time>.Since(began)
}()

select {
case duration := <-took:
if duration < limit {
return
}
case <-<time>.After(<time>.Second + limit):
<t>.Fatal("it does not return")
}
}
<t>.Error("it takes too long")`

const printingCalls = `file, _ := <os>.Create(<t>.TempDir() + "/stdout")
stdout := <os>.Stdout
<os>.Stdout = file
%s
<os>.Stdout = stdout
file.Close()

printed, _ := <os>.ReadFile(file.Name())
%s`

const checkOfText = `if got, want := <fmt>.Sprintf(%q, %s), %s; got != want {
<t>.Errorf("got %%s, want %%s", got, want)
}`

func (l *listing) testBody(d *difference) string {
	calls := strings.Join(l.lines, "\n")
	check := func(expr string) string { return l.code(checkOfText, d.seen.Verb, expr, backquoted(d.seen.Text)) }

	switch {
	case d.limit > 0:
		return l.code(timedCalls, calls, d.limit.Microseconds())
	case l.seen == driver.Cause:
		return l.code("defer func() {\n%s\n}()\n\n%s", check(l.expanded("<fmt>.Sprint(recover())")), calls)
	case l.seen == driver.Printed:
		return l.code(printingCalls, calls, check("string(printed)"))
	case d.base.Ending == driver.Panicked:
		return l.code("defer func() {\nif recover() == nil {\n<t>.Error(\"it did not panic\")\n}\n}()\n\n%s", calls)
	case l.seen == "":
		return calls
	}
	return calls + "\n\n" + check(l.seen)
}

func backquoted(s string) string {
	if strconv.CanBackquote(s) && strings.Contains(s, `"`) {
		return "`" + s + "`"
	}
	return strconv.Quote(s)
}
