//go:build unix

package cli

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"tournament-duel/internal/match/record"
)

func recordTo(path string) (status int, stderr string) {
	status, _, stderr = run("", "console", "--team1", "novice", "--team2", "novice", "--seed", "1", "--record", path)
	return status, stderr
}

func TestRecordWritesThroughLinksAndPipes(t *testing.T) {
	dir := t.TempDir()
	target, link, pipe := filepath.Join(dir, "target"), filepath.Join(dir, "link"), filepath.Join(dir, "pipe")
	err := errors.Join(os.WriteFile(target, []byte(strings.Repeat("old ", 999)), 0o644), os.Symlink(target, link), syscall.Mkfifo(pipe, 0o600))
	if err != nil {
		t.Fatal(err)
	}
	piped := make(chan []byte)
	go func() {
		text, _ := os.ReadFile(pipe) // a failure shows as the wrong text
		piped <- text
	}()
	for path, kind := range map[string]os.FileMode{link: os.ModeSymlink, pipe: os.ModeNamedPipe} {
		status, stderr := recordTo(path)
		if info, err := os.Lstat(path); status != exitOK || err != nil || info.Mode().Type() != kind {
			t.Fatalf("%s: status %d, %s, and it is now %v", path, status, stderr, info)
		}
	}
	written, err := os.ReadFile(target)
	if err != nil || !strings.HasPrefix(string(written), record.Prefix) || strings.Contains(string(written), "old ") {
		t.Errorf("the link's target holds %q: %v", written, err)
	}
	if got := <-piped; len(got) != len(written) {
		t.Errorf("the pipe got %q, and the file %q", got, written)
	}
}

func TestRecordRefusesWhatCannotBeWrittenByItsName(t *testing.T) {
	dir := t.TempDir()
	paths := []string{dir, filepath.Join(dir, "no", "folder")}
	if os.Geteuid() != 0 { // who may write anything
		paths = append(paths, filepath.Join(dir, "read-only"))
		if err := os.WriteFile(paths[2], nil, 0o444); err != nil {
			t.Fatal(err)
		}
	}
	for _, path := range paths {
		if status, stderr := recordTo(path); status != exitFailed || !strings.Contains(stderr, path+": ") {
			t.Errorf("%s: status %d, %s", path, status, stderr)
		}
	}
	if status, stderr := recordTo(""); status != exitUsage {
		t.Errorf("with no name: status %d, %s", status, stderr)
	}
	unplayed := filepath.Join(dir, "unplayed")
	run("", "console", "--record", unplayed)
	if _, err := os.Stat(unplayed); err == nil {
		t.Error("a match that never began left a file")
	}
}

// An interrupter presses Ctrl-C when it is first written to.
type interrupter struct{ pressed bool }

func (i *interrupter) Write(text []byte) (int, error) {
	if i.pressed {
		return len(text), nil
	}
	i.pressed = true
	return len(text), syscall.Kill(os.Getpid(), syscall.SIGINT)
}

func TestCtrlCOnSimulateReportsWhatWasPlayed(t *testing.T) {
	var stdout, stderr strings.Builder
	program := Program{Stdout: &stdout, Stderr: io.MultiWriter(&stderr, &interrupter{})}
	status := program.Run(strings.Fields("simulate --rules masks --a random --b random --teams mirror --games 20000"))
	if status != exitInterrupted || !strings.Contains(stdout.String(), "Team 1") || !strings.Contains(stderr.String(), "interrupted after") {
		t.Errorf("status %d, with:\n%s%s", status, &stdout, &stderr)
	}
}
