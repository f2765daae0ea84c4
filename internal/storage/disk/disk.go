// Package disk replaces files safely.
package disk

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
)

// DraftSuffix is the pattern that follows a file's name while its replacement is being written.
const DraftSuffix = ".*.tmp"

// Replace writes a file in one step, so that a crash leaves the old text or the new. It keeps the
// file's permissions, and on Windows it waits for a virus scanner that is holding the file.
func Replace(path, text string) error {
	draft, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+DraftSuffix)
	if err != nil {
		return err
	}
	_, err = draft.WriteString(text)
	if old, statErr := os.Stat(path); statErr == nil {
		err = errors.Join(err, draft.Chmod(old.Mode()))
	}
	err = errors.Join(err, draft.Sync(), draft.Close())
	if err == nil {
		err = robustio.Rename(draft.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(draft.Name()))
	}
	return nil
}
