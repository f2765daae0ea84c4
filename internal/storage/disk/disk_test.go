package disk_test

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"tournament-duel/internal/storage/disk"
)

func TestReplaceKeepsPermissionsAndLeavesNoDraft(t *testing.T) {
	dir := t.TempDir()
	path, folder := filepath.Join(dir, "save"), filepath.Join(dir, "folder")
	if err := os.WriteFile(path, []byte("old"), 0o640); err != nil {
		t.Fatal(err)
	}
	if err := os.MkdirAll(filepath.Join(folder, "inner"), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := disk.Replace(path, "new"); err != nil {
		t.Fatal(err)
	}
	if text, err := os.ReadFile(path); string(text) != "new" {
		t.Errorf("the file holds %q: %v", text, err)
	}
	if info, err := os.Stat(path); err != nil || info.Mode() != 0o640 && runtime.GOOS != "windows" {
		t.Errorf("the file is now %v: %v", info, err)
	}
	if disk.Replace(folder, "new") == nil {
		t.Error("a folder was replaced")
	}
	if entries, err := os.ReadDir(dir); len(entries) != 2 {
		t.Errorf("what is left is %v: %v", entries, err)
	}
}
