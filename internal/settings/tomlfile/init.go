package tomlfile

import (
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/solvebench/solvebench/internal/settings"
)

//go:embed template.toml
var template []byte

// Init writes settings to edit, and never over those that are there.
func Init(dir string) (path string, err error) {
	path = filepath.Join(dir, settings.FileName)
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return "", err
	}

	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return "", fmt.Errorf("%s is there already; edit it, or remove it first", path)
	} else if err != nil {
		return "", err
	}
	_, err = file.Write(template)
	return path, errors.Join(err, file.Close())
}
