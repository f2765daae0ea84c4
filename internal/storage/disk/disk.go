// Package disk replaces files safely, and words the system's errors for players.
package disk

import (
	"errors"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"syscall"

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

// Explain logs an error of the file system, and returns one in a player's words. Nil stays nil.
func Explain(err error) error {
	if err == nil {
		return nil
	}
	log.Print(err)
	switch {
	case errors.Is(err, syscall.ENOSPC):
		return errors.New("the disk is full")
	case errors.Is(err, fs.ErrPermission):
		return errors.New("this computer does not allow it")
	}
	return errors.New("the disk or the folder cannot be used")
}
