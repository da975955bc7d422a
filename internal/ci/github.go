package ci

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/solvebench/solvebench/internal/kit/safe"
	"github.com/solvebench/solvebench/internal/report"
)

// OnGitHub reports whether this is a step of GitHub Actions.
func OnGitHub() bool { return os.Getenv("GITHUB_ACTIONS") == "true" }

// StopCommands has the runner take all that follows for text, such as the name of a benchmark, until resume is called.
func StopCommands(log io.Writer) (resume func()) {
	token := rand.Text()
	fmt.Fprintf(log, "::stop-commands::%s\n", token)
	return func() { fmt.Fprintf(log, "\n::%s::\n", token) }
}

// Annotate has the runner show the documents' findings, each at its line if that is in the repository.
func Annotate(log io.Writer, top string, documents []report.Document) {
	for _, d := range documents {
		for _, mark := range d.Marks {
			level, place := "error", ""
			if mark.IsHint {
				level = "notice"
			}

			path, _ := filepath.Abs(mark.File)
			if inside, err := filepath.Rel(top, path); mark.File != "" && err == nil && filepath.IsLocal(inside) {
				place = fmt.Sprintf("file=%s,line=%d,", property(filepath.ToSlash(inside)), mark.Line)
			}
			fmt.Fprintf(log, "::%s %stitle=%s::%s\n", level, place, property(safe.Line(mark.Title)), message(safe.Text(mark.Text)))
		}
	}
}

func message(text string) string {
	return strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A").Replace(text)
}

func property(text string) string {
	return strings.NewReplacer(":", "%3A", ",", "%2C").Replace(message(text))
}

// Summarize adds the documents to the summary of the job.
func Summarize(documents []report.Document) error {
	path := os.Getenv("GITHUB_STEP_SUMMARY")
	if path == "" {
		return nil
	}

	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}

	for _, d := range documents {
		err = errors.Join(err, report.Markdown(file, d))
		fmt.Fprintln(file)
	}
	return errors.Join(err, file.Close())
}
