// Package files writes and copies files, and finds a module's folder and a judge's tests.
package files

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"syscall"
)

// Write replaces a file in one step, so that an interrupted run leaves no part of one.
func Write(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}

	temp, err := os.CreateTemp(filepath.Dir(path), ".partial-*")
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	_, err = temp.Write(data)
	err = errors.Join(err, temp.Chmod(0o644), temp.Sync(), temp.Close())
	if err != nil {
		return err
	}
	return os.Rename(temp.Name(), path)
}

// ModuleRoot returns the nearest folder, from dir up, that has a go.mod.
func ModuleRoot(dir string) (string, error) {
	dir, err := filepath.Abs(dir)
	for err == nil {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir, nil
		}
		if filepath.Dir(dir) == dir {
			err = errors.New("no go.mod in this folder or above it")
		}
		dir = filepath.Dir(dir)
	}
	return "", err
}

// Copy copies a file to a path that is free.
func Copy(from, to string, mode fs.FileMode) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()

	// A child that is forked meanwhile would hold the file open, and it could not be run.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	target, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Close())
}

// Nearby returns a path from the working folder, if it lies in that.
func Nearby(path string) string {
	here, _ := os.Getwd()
	if inside, err := filepath.Rel(here, path); err == nil && filepath.IsLocal(inside) {
		return inside
	}
	return path
}

// ModulePath returns the path of the module that a folder is in, or "".
func ModulePath(dir string) string {
	root, err := ModuleRoot(dir)
	goMod, _ := os.ReadFile(filepath.Join(root, "go.mod"))
	if match := regexp.MustCompile(`(?m)^\s*module\s+"?([^\s"]+)`).FindSubmatch(goMod); err == nil && match != nil {
		return string(match[1])
	}
	return ""
}
