package cli

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/solvebench/solvebench/internal/kit/files"
	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report"
	"github.com/solvebench/solvebench/internal/report/page"
	"github.com/solvebench/solvebench/results"
)

// finish saves a record with its page, and shows it. If it cannot be saved it is still shown.
func finish(cmd *cobra.Command, f *flags, rec *results.Record) error {
	noteArguments(cmd, f, rec)
	saved, err := save(rec, f.out)
	if w := cmd.OutOrStdout(); f.json {
		err = errors.Join(err, report.JSON(w, rec, saved))
	} else {
		err = errors.Join(err, report.TextAfter(w, rec, saved, f.shown))
	}

	switch {
	case err != nil:
		return err
	case !report.Passes(rec):
		return errFinding
	case len(rec.Rows) == 0 && f.shard.N == 0, report.AllDeclined(rec):
		return errors.New("nothing to compare: every input was declined")
	}
	return nil
}

// noteArguments records what a finding needs to give the command that settles it. That
// command has its own solvers and budget, and is a whole run for a person to read.
func noteArguments(cmd *cobra.Command, f *flags, rec *results.Record) {
	var words []string
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		values := []string{flag.Value.String()}
		if list, ok := flag.Value.(pflag.SliceValue); ok {
			values = list.GetSlice()
		}

		for _, value := range values {
			switch {
			case slices.Contains([]string{"solver", "budget", "shard", "json", "out"}, flag.Name):
			case flag.NoOptDefVal == "":
				words = append(words, "--"+flag.Name, value)
			case value == flag.NoOptDefVal:
				words = append(words, "--"+flag.Name)
			}
		}
	})

	if forTests := testArguments(cmd); len(forTests) > 0 {
		words = slices.Concat(words, []string{"--"}, forTests)
	}

	const longest = 4096 // nobody would copy more, and benchstat reads no line of 64 KiB
	if len(safe.Command(words...)) > longest {
		return
	}

	command := slices.Concat(invocation(), []string{cmd.Name()})
	if in := commanded(); in != nil {
		command = append(command, in.Argument)
	}
	if f.hasFolder {
		command, rec.Config["problems"] = append(command, f.named...), record.InCommand
	}

	rec.Config["command"], rec.Config["budget"] = safe.Command(command...), f.budget.String()
	if len(words) > 0 {
		rec.Config["flags"] = safe.Command(words...)
	}
}

func testArguments(cmd *cobra.Command) []string {
	if in := commanded(); in != nil {
		return in.ForTests
	}
	_, forTests := atDash(cmd, cmd.Flags().Args())
	return forTests
}

func save(rec *results.Record, out string) (saved report.Sources, err error) {
	path, err := saveRecord(rec, out)
	if err != nil {
		return saved, err
	}

	saved.Record, path = path, strings.TrimSuffix(path, ".txt")+".html"
	records, warnings := record.Merge([]*results.Record{rec})
	var html bytes.Buffer
	err = page.Write(&html, records, warnings)
	if err == nil {
		err = files.Write(path, html.Bytes())
	}
	if err != nil {
		return saved, fmt.Errorf("the page could not be saved: %w", err)
	}
	saved.Page = path
	return saved, nil
}

func saveRecord(rec *results.Record, out string) (string, error) {
	path, err := record.Save(rec, out)
	if err != nil {
		return "", fmt.Errorf("the record could not be saved: %w", err)
	}
	return path, nil
}
