package main

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
)

// Tests build from the source with no Makefile, so this keeps every one of them from the public relay.
func TestOnlyTheMakefileKnowsThePublicRelay(t *testing.T) {
	makefile, err := os.ReadFile("Makefile")
	setting := regexp.MustCompile(`(?m)^RELAY_URL \?= https://(.+)\nunexport RELAY_URL$`).FindSubmatch(makefile)
	if setting == nil {
		t.Fatalf("the Makefile has no default that it keeps to itself: %v", err)
	}
	err = filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err == nil && entry.IsDir() && slices.Contains([]string{".git", ".tools", "node_modules"}, path):
			return fs.SkipDir
		case err != nil || !slices.Contains([]string{".go", ".js"}, filepath.Ext(path)):
			return err
		}
		source, err := os.ReadFile(path)
		if bytes.Contains(source, setting[1]) {
			t.Errorf("%s names %s", path, setting[1])
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
