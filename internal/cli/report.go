package cli

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/job"
	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report"
	"github.com/solvebench/solvebench/internal/report/page"
	"github.com/solvebench/solvebench/results"
)

func (a app) report() *cobra.Command {
	var f flags
	format := "table"
	cmd := &cobra.Command{
		Use:   "report RECORD...",
		Short: "Show records again, joined, in any format",
		Long:  "Show records again, joined, in any format. A record may also be the output of go test -bench, and - is stdin.",
		Example: `  solvebench report results/baseline.txt --format markdown
  solvebench report shards/runs/*.txt --format html > report.html
  go test -bench . -count 6 | solvebench report -`,
		Args: a.takes(1, math.MaxInt),
		RunE: func(cmd *cobra.Command, args []string) error {
			var records []*record.Record
			for _, path := range args {
				rec, err := readRecord(cmd.Context(), path)
				if err != nil {
					return err
				}
				records = append(records, rec)
			}

			records, warnings := record.Merge(records)
			for _, warning := range warnings {
				warn("warning: %s", safe.Line(warning))
			}
			return show(cmd.OutOrStdout(), format, records, warnings, args[0], f.showsAll)
		},
	}
	cmd.Flags().Var(&choice{&format, []string{"table", "markdown", "csv", "json", "html"}}, "format", "what to write")
	f.addShowAll(cmd)
	return cmd
}

func readRecord(ctx context.Context, path string) (*record.Record, error) {
	name, data, err := job.ReadInput(ctx, path)
	if err != nil {
		return nil, err
	}
	rec, err := results.Read(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return (*record.Record)(rec), nil
}

func show(w io.Writer, format string, records []*record.Record, warnings []string, path string, showsAll bool) error {
	switch {
	case format == "html":
		buffered := bufio.NewWriter(w)
		return errors.Join(page.Write(buffered, records, warnings), buffered.Flush())
	case len(records) > 1 && (format == "json" || format == "csv"):
		return fmt.Errorf("these records are of %d different kinds or runs, and %s holds one; give each its own call", len(records), format)
	case format == "json":
		sources := record.Sources{Record: path, Warnings: warnings}
		return report.JSON(w, report.Of(record.Result{Record: records[0], ShowsAll: true, Sources: sources}))
	case format == "csv":
		return report.CSV(w, records[0])
	}

	write := func(w io.Writer, d report.Document) error { return (&report.Terminal{Out: w}).Print(d) }
	if format == "markdown" {
		write = report.Markdown
		for _, warning := range warnings {
			fmt.Fprintf(w, "> %s\n\n", safe.Markdown(warning))
		}
	}

	for i, rec := range records {
		if i > 0 {
			fmt.Fprintln(w)
		}
		if err := write(w, report.Of(record.Result{Record: rec, ShowsAll: showsAll})); err != nil {
			return err
		}
	}
	return nil
}
