//go:build !js

package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"

	"tournament-duel/internal/storage/disk"
)

const extension = ".json"

// A Folder is a Backend with a file for each key. It is made when first written to.
type Folder string

// Open returns the game's folder among the user's settings.
func Open() Backend {
	config, err := os.UserConfigDir()
	if err != nil {
		return Unavailable{disk.Explain(err)}
	}
	folder := Folder(filepath.Join(config, gameName))
	folder.removeDrafts()
	return folder
}

// removeDrafts removes the files that [disk.Replace] leaves if the game is killed as it saves.
// Should another window be saving at this instant, it will try again.
func (f Folder) removeDrafts() {
	drafts, _ := fs.Glob(os.DirFS(string(f)), "*"+extension+disk.DraftSuffix) // the pattern is well formed
	for _, name := range drafts {
		_ = os.Remove(filepath.Join(string(f), name)) // the next start will try again
	}
}

func (f Folder) path(key string) string { return filepath.Join(string(f), key+extension) }

// Keys returns the keys that have a file.
func (f Folder) Keys() ([]string, error) {
	entries, err := os.ReadDir(string(f))
	var keys []string
	for _, entry := range entries {
		if key, ok := strings.CutSuffix(entry.Name(), extension); ok && validKey(key) {
			keys = append(keys, key)
		}
	}
	return keys, unlessMissing(err)
}

// Revision returns when a file was last added, replaced or removed.
func (f Folder) Revision() int64 {
	info, err := os.Stat(string(f))
	if err != nil { // which Keys will report, if it matters
		return 0
	}
	return info.ModTime().UnixNano()
}

// Read returns the text of a key's file.
func (f Folder) Read(key string) (string, error) {
	data, err := robustio.ReadFile(f.path(key))
	return string(data), unlessMissing(err)
}

// Write replaces a key's file in one step, so that a crash leaves the old one or the new.
func (f Folder) Write(key, text string) error {
	if text == "" {
		return disk.Explain(robustio.RemoveAll(f.path(key)))
	}
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return disk.Explain(err)
	}
	return disk.Explain(disk.Replace(f.path(key), text))
}

func unlessMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return disk.Explain(err)
}

// Unavailable is a Backend that always fails with its error.
type Unavailable struct{ Err error }

// Keys fails.
func (u Unavailable) Keys() ([]string, error) { return nil, u.Err }

// Read fails.
func (u Unavailable) Read(string) (string, error) { return "", u.Err }

// Write fails.
func (u Unavailable) Write(string, string) error { return u.Err }
