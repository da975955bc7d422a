package cli

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/kit/files"
	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/report"
	"github.com/solvebench/solvebench/internal/report/page"
)

// save writes the result's record with its page. A check leaves a record only for a shard, and no page.
func (s *session) save() (err error) {
	r := &s.result
	rec := r.Record
	if r.Kind == record.CheckKind && s.Shard.N > 0 && !r.Interrupted {
		rec = record.OfChecks(r.Checks)
	}
	if rec == nil {
		return nil
	}

	if rec.Config["commit"] == record.Unknown {
		rec.Config["commit"] = cmp.Or(revision.Current(), record.Unknown)
	}
	if r.Interrupted {
		rec.Config["cut-short"] = record.Interrupted
	}
	if s.Shard.N > 0 {
		rec.Config["shard"], rec.Config["work"] = s.Shard.String(), s.workHash()
	}
	if r.Record != nil {
		s.noteArguments(rec)
	}
	if r.Kind == record.RegressKind && !s.isDiffNext {
		rec.Config["diff"] = s.diffCommand()
	}

	r.Sources.Record, err = report.Save(rec, s.Out)
	if err != nil {
		r.Sources.Record = ""
		return fmt.Errorf("the record could not be saved: %w", err)
	}
	if r.Record == nil {
		return nil
	}

	path := strings.TrimSuffix(r.Sources.Record, ".txt") + ".html"
	if err := savePage(rec, path); err != nil {
		return fmt.Errorf("the page could not be saved: %w", err)
	}
	r.Sources.Page = path
	return nil
}

func savePage(rec *record.Record, path string) error {
	var html bytes.Buffer
	records, warnings := record.Merge([]*record.Record{rec})
	if err := page.Write(&html, records, warnings); err != nil {
		return err
	}
	return files.Write(path, html.Bytes())
}

// workHash is the same for the shards of one run: it covers all that decides what is dealt.
func (s *session) workHash() string {
	own := s.Own
	own.Timeout = 0

	work := fmt.Appendf(nil, "%q %q %q %q %q %#v", s.Package, s.Names, s.Solvers, s.Execs, s.Inputs, own)
	work = fmt.Append(work, s.benchmarks, s.Wide, s.Seed, s.Cases, s.Exhaustive, s.Shard.N)
	sum := sha256.Sum256(work)
	return hex.EncodeToString(sum[:6])
}

// noteArguments records what a finding needs to give the command that settles it. That
// command has its own solvers and budget, and is a whole run for a person to read.
func (s *session) noteArguments(rec *record.Record) {
	var words []string
	s.cmd.Flags().Visit(func(flag *pflag.Flag) {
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

	if _, forTests := atDash(s.cmd, s.cmd.Flags().Args()); len(forTests) > 0 {
		words = slices.Concat(words, []string{"--"}, forTests)
	}

	const longest = 4096 // nobody would copy more, and benchstat reads no line of 64 KiB
	if len(safe.Command(words...)) > longest {
		delete(rec.Config, "budget")
		return
	}

	command := slices.Concat(s.Invocation, []string{s.cmd.Name()})
	if s.Package != "" {
		command = append(command, s.Package)
	}
	if own, _ := atDash(s.cmd, s.cmd.Flags().Args()); s.benchmarks != nil {
		command = append(command, own...)
		rec.Config["problems"] = record.InCommand
	}
	if s.usesSettings {
		command = append(command, s.Names...)
		rec.Config["problems"] = record.InCommand
	}

	rec.Config["command"] = safe.Command(command...)
	rec.Config["budget"] = cmp.Or(rec.Config["budget"], s.Budget.String())
	if len(words) > 0 {
		rec.Config["flags"] = safe.Command(words...)
	}
}

// diffCommand compares the answers of the same two versions.
func (s *session) diffCommand() string {
	words := slices.Concat(s.Invocation, []string{record.DiffKind})

	// From a folder inside the module, the changes may lie outside it.
	here, _ := os.Getwd()
	root, _ := files.ModuleRoot(here)
	if up, err := filepath.Rel(here, root); err == nil && up != "." {
		words = append(words, filepath.ToSlash(up)+"/...")
	}

	for _, name := range []string{"base", "prepare"} {
		if flag := s.cmd.Flag(name); flag != nil && flag.Value.String() != "" {
			words = append(words, "--"+name, flag.Value.String())
		}
	}
	return safe.Command(words...)
}
