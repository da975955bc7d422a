package gopkg

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
)

// Overlay returns the flag by which a build gets files that are not on the disk. Its own files go in a scratch folder.
func Overlay(scratch string, sources map[string]string) (flag string, err error) {
	replace := map[string]string{}
	for path, source := range sources {
		replace[path] = filepath.Join(scratch, rand.Text()+".go")
		err = errors.Join(err, os.WriteFile(replace[path], []byte(source), 0o600))
	}

	overlay := filepath.Join(scratch, rand.Text()+".json")
	data, _ := json.Marshal(struct{ Replace map[string]string }{replace})
	return "-overlay=" + overlay, errors.Join(err, os.WriteFile(overlay, data, 0o600))
}
