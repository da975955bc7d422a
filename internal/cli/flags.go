package cli

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/solvebench/solvebench/internal/check"
	"github.com/solvebench/solvebench/internal/job"
	"github.com/solvebench/solvebench/internal/kit/text"
	"github.com/solvebench/solvebench/internal/limit"
	"github.com/solvebench/solvebench/internal/problem"
	"github.com/solvebench/solvebench/internal/settings/tomlfile"

	"github.com/solvebench/solvebench/internal/settings"
)

// flags holds a command's flags. Each command adds those it takes, most of them to the job.
type flags struct {
	job.Job
	rangeName, bench string
	json, showsAll   bool
}

func (f *flags) addBench(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.bench, "bench", "", "take the packages' ordinary Go benchmarks that match this `regexp`, as go test does")
}

func (f *flags) addJSON(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.json, "json", false, "print one JSON document")
}

func (f *flags) addShowAll(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.showsAll, "show-all", false, "list the rows that are otherwise only counted")
}

func (f *flags) addOut(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.Out, "out", check.DefaultOut, "`folder` for records and failures")
}

func (f *flags) addCaps(cmd *cobra.Command, defaultTimeout string) {
	cmd.Flags().Var(duration(&f.Caps.Time), "timeout", "time cap for one solver on one input (default "+defaultTimeout+")")
	cmd.Flags().Var(parsed[uint64]{&f.Caps.Memory, "size", tomlfile.ParseMemory}, "memory",
		"cap on a solver's resident memory (default "+text.Size[uint64](limit.DefaultMemory)+")")
}

// addWork adds the flags of the commands that check and measure.
func (f *flags) addWork(cmd *cobra.Command, budget time.Duration, defaultTimeout string) {
	f.Budget = budget
	cmd.Flags().StringSliceVar(&f.Solvers, "solver", nil, "only the solver of this `name`; repeatable, or several with commas between")
	cmd.Flags().Var(duration(&f.Budget), "budget", "time to spend on each problem")
	cmd.Flags().Uint64Var(&f.Seed, "seed", 1, "seed of the random cases")
	f.addOut(cmd)
	f.addCaps(cmd, defaultTimeout)
	f.addJSON(cmd)
}

func (f *flags) addPool(cmd *cobra.Command) {
	cmd.Flags().Var(parsed[int]{&f.Pool, "N", problem.ParsePool}, "pool",
		"different inputs of a shape to time in turn; 1 repeats one (default: as many as are cheap, up to 256)")
}

func (f *flags) addShard(cmd *cobra.Command) {
	cmd.Flags().Var(&f.Shard, "shard", "do the Ith of N parts of the work; report joins their records")
}

func (f *flags) addInputs(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.Inputs, "input", nil,
		"the file, or the folder of inputs and answers, at this `path` in place of generated inputs; repeatable")
}

func (f *flags) addForm(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.Form, "form", "", "write inputs in the form with this `name`: no-final-newline, or for obstacle spaced")
}

func (f *flags) addPrograms(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.Execs, "exec", nil,
		"a source file, or a program as `NAME=COMMAND`, with the input on stdin and its path in place of {}; repeatable")
	cmd.Flags().StringVar(&f.Wiring.InputName, "input-name", "", "run programs in a scratch folder, with the input as this `file`")
	cmd.Flags().StringVar(&f.Wiring.OutputName, "output-name", "", "run programs in a scratch folder, and take the answer from this `file`")
	cmd.Flags().StringVar(&f.Wiring.Copy, "copy", "", "run programs in a fresh copy of this `folder`")
	cmd.Flags().StringVar(&f.Wiring.Answer, "answer", "", "how to find a program's answer: auto (learnt from the samples), exact, last (each line's last number), stderr (auto, there too) or a `regex` (default: auto for caves, else exact)")
	cmd.Flags().StringVar(&f.Own.Generator, "gen", "",
		"for a problem of your own, the `command` that prints an input; {seed} and {size} are filled in")
	cmd.Flags().StringVar(&f.Own.Reference, "ref", "", "for a problem of your own, the `command` whose answer is the truth")
	cmd.Flags().StringVar(&f.Own.Validator, "validator", "",
		"for a problem of your own, the `command` that exits with 0 or 42 on a valid input")
	cmd.Flags().StringVar(&f.Own.Checker, "checker", "", "the `command` that rules on answers that are not unique")
	cmd.Flags().Var(&choice{&f.Own.CheckerStyle, settings.CheckerStyles}, "checker-style", "how the checker is called (default testlib)")
	cmd.Flags().BoolVar(&f.Own.IgnoreCase, "ignore-case", false, "compare answers without regard to letter case")
	cmd.Flags().BoolVar(&f.Own.StrictSpace, "strict-space", false, "compare the spaces and line breaks of answers too")
	f.addForm(cmd)
}

func (f *flags) addRange(cmd *cobra.Command, defaultRange, usage string) {
	f.rangeName = defaultRange
	cmd.Flags().Var(&choice{&f.rangeName, []string{"judge", "wide"}}, "range", usage)
}

// A parsed is a flag whose text a function reads. Its zero stands for a default, which the help leaves out.
type parsed[T comparable] struct {
	value *T
	kind  string
	parse func(string) (T, error)
}

func duration(value *time.Duration) pflag.Value {
	return parsed[time.Duration]{value, "duration", tomlfile.ParseTime}
}

func (p parsed[T]) Type() string { return p.kind }

func (p parsed[T]) String() string {
	if *p.value == *new(T) {
		return ""
	}
	return fmt.Sprint(*p.value)
}

func (p parsed[T]) Set(value string) (err error) {
	*p.value, err = p.parse(value)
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
