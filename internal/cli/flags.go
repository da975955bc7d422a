package cli

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/measure"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/record"
	"github.com/solvebench/solvebench/internal/record/shard"
	"github.com/solvebench/solvebench/internal/report"
	"github.com/solvebench/solvebench/internal/run"
	"github.com/solvebench/solvebench/internal/run/proc"
	"github.com/solvebench/solvebench/internal/settings"
	"github.com/solvebench/solvebench/results"
)

// flags holds the flags that several commands share. Each command adds those it takes.
type flags struct {
	solvers, execs, inputs []string
	wiring                 run.Wiring
	form, bench            string
	own                    settings.Flags
	// checksOnly leaves out the reference, and the folder's programs if others are given.
	checksOnly bool
	// sanitizes asks for those builds too.
	sanitizes bool
	// named holds the arguments that name problems. unnamed is set if nothing says which is
	// meant, and hasFolder if one is not built in.
	named              []string
	unnamed, hasFolder bool
	// shown counts the tables that were printed as they became ready.
	shown     int
	caps      proc.Caps
	budget    time.Duration
	rangeName string
	shard     shard.Shard
	seed      uint64
	pool      poolSize
	out       string
	json      bool
}

func (f *flags) addJSON(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.json, "json", false, "print one JSON document")
}

func (f *flags) addOut(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.out, "out", check.DefaultOut, "`folder` for records and failures")
}

func (f *flags) addCaps(cmd *cobra.Command, defaultTimeout string) {
	f.caps.Memory = limit.DefaultMemory
	cmd.Flags().Var((*positiveDuration)(&f.caps.Time), "timeout", "time cap for one solver on one input (default "+defaultTimeout+")")
	cmd.Flags().Var((*byteSize)(&f.caps.Memory), "memory", "cap on a solver's resident memory")
}

// addWork adds the flags of the commands that check and measure.
func (f *flags) addWork(cmd *cobra.Command, budget time.Duration, defaultTimeout string) {
	f.budget = budget
	cmd.Flags().StringSliceVar(&f.solvers, "solver", nil, "only the solver of this `name`; repeatable, or several with commas between")
	cmd.Flags().Var((*positiveDuration)(&f.budget), "budget", "time to spend on each problem")
	cmd.Flags().Uint64Var(&f.seed, "seed", 1, "seed of the random cases")
	f.addOut(cmd)
	f.addCaps(cmd, defaultTimeout)
	f.addJSON(cmd)
}

func (f *flags) addPool(cmd *cobra.Command) {
	cmd.Flags().Var(&f.pool, "pool", "different inputs of a shape to time in turn; 1 repeats one (default: as many as are cheap, up to 256)")
}

func (f *flags) addShard(cmd *cobra.Command) {
	cmd.Flags().Var(&f.shard, "shard", "do the Ith of N parts of the work; report joins their records")
}

// noteShard names the shard in its record, with a hash of all that decides what is dealt.
func (f *flags) noteShard(rec *results.Record, problems []string, cases int) {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q %s %d %d %d", problems, f.solvers, f.execs, f.inputs, f.rangeName, f.seed, cases, f.shard.N))
	if f.own.Given() {
		sum = sha256.Sum256(fmt.Appendf(sum[:], "%#v", f.own))
	}
	rec.Config["shard"], rec.Config["work"] = f.shard.String(), hex.EncodeToString(sum[:6])
}

func (f *flags) addInputs(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.inputs, "input", nil, "the file, or the folder of inputs and answers, at this `path` in place of generated inputs; repeatable")
}

func (f *flags) addForm(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.form, "form", "", "write inputs in the form with this `name`: no-final-newline, or for obstacle spaced")
}

func (f *flags) addPrograms(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.execs, "exec", nil, "a source file, or a program as `NAME=COMMAND`, with the input on stdin and its path in place of {}; repeatable")
	cmd.Flags().StringVar(&f.wiring.InputName, "input-name", "", "run programs in a scratch folder, with the input as this `file`")
	cmd.Flags().StringVar(&f.wiring.OutputName, "output-name", "", "run programs in a scratch folder, and take the answer from this `file`")
	cmd.Flags().StringVar(&f.wiring.Copy, "copy", "", "run programs in a fresh copy of this `folder`")
	cmd.Flags().StringVar(&f.wiring.Answer, "answer", "", "how to find a program's answer: auto (learnt from the samples), exact, last (each line's last number), stderr (auto, there too) or a `regex` (default: auto for caves, else exact)")
	cmd.Flags().StringVar(&f.own.Generator, "gen", "", "for a problem of your own, the `command` that prints an input; {seed} and {size} are filled in")
	cmd.Flags().StringVar(&f.own.Reference, "ref", "", "for a problem of your own, the `command` whose answer is the truth")
	cmd.Flags().StringVar(&f.own.Validator, "validator", "", "for a problem of your own, the `command` that exits with 0 or 42 on a valid input")
	cmd.Flags().StringVar(&f.own.Checker, "checker", "", "the `command` that rules on answers that are not unique")
	cmd.Flags().Var(&choice{&f.own.CheckerStyle, settings.CheckerStyles}, "checker-style", "how the checker is called (default testlib)")
	cmd.Flags().BoolVar(&f.own.IgnoreCase, "ignore-case", false, "compare answers without regard to letter case")
	cmd.Flags().BoolVar(&f.own.StrictSpace, "strict-space", false, "compare the spaces and line breaks of answers too")
	f.addForm(cmd)
}

func (f *flags) addRange(cmd *cobra.Command, defaultRange, usage string) {
	f.rangeName = defaultRange
	cmd.Flags().Var(&choice{&f.rangeName, []string{"judge", "wide"}}, "range", usage)
}

func (a app) measureOptions(f *flags, bar *progress) measure.Options {
	learnt := func(c record.Coverage) {
		bar.clear()
		warn("%s", report.Learnt(c))
	}
	return measure.Options{Check: a.checkOptions(f), Budget: f.budget, Pool: int(f.pool), Learnt: learnt, Progress: bar.show}
}

func (a app) checkOptions(f *flags) check.Options {
	return check.Options{
		References: a.self, Wide: f.rangeName == "wide", Seed: f.seed, Budget: f.budget, Caps: f.caps, Out: f.out, Command: invocation(),
	}
}

type positiveDuration time.Duration

func (d *positiveDuration) Type() string { return "duration" }

func (d *positiveDuration) String() string {
	if *d == 0 {
		return ""
	}
	return time.Duration(*d).String()
}

func (d *positiveDuration) Set(value string) error {
	parsed, err := proc.ParseTime(value)
	*d = positiveDuration(parsed)
	return err
}

type poolSize int

func (p *poolSize) Type() string { return "N" }

func (p *poolSize) String() string { return strconv.Itoa(int(*p)) }

func (p *poolSize) Set(value string) error {
	size, err := problem.ParsePool(value)
	*p = poolSize(size)
	return err
}

type byteSize uint64

func (b *byteSize) Type() string { return "size" }

func (b *byteSize) String() string { return humanize.IBytes(uint64(*b)) }

func (b *byteSize) Set(value string) error {
	parsed, err := proc.ParseMemory(value)
	*b = byteSize(parsed)
	return err
}

type choice struct {
	value   *string
	options []string
}

func (c *choice) Type() string { return strings.Join(c.options, "|") }

func (c *choice) String() string { return *c.value }

func (c *choice) Set(value string) error {
	if !slices.Contains(c.options, value) {
		return fmt.Errorf("want one of %s", strings.Join(c.options, ", "))
	}
	*c.value = value
	return nil
}
