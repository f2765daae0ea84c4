package e2e

import (
	"bufio"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tournament-duel/internal/library"
	"tournament-duel/internal/record"
	"tournament-duel/internal/store"
)

// eventually waits for a condition outside the browser.
func eventually(t testing.TB, what string, condition func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !condition(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("never true:", what)
		}
	}
}

// background starts a program that ends with the test.
func background(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() }) // both report the killing, which is no news
}

func TestDesktopWindow(t *testing.T) {
	t.Parallel()
	for _, tool := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") == "true" {
			t.Fatal(err)
		} else if err != nil {
			t.Skip(err)
		}
	}
	home := t.TempDir()
	program := filepath.Join(home, "tournament-duel")
	if output, err := exec.Command("go", "build", "-o", program, "../..").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	// This leaves the game no display, no sound server and no folder of its own source.
	environment := []string{"HOME=" + home, "PATH=" + os.Getenv("PATH")}
	command := func(name string, args ...string) *exec.Cmd {
		cmd := exec.Command(name, args...)
		cmd.Env, cmd.Dir = environment, home
		return cmd
	}
	if output, err := command(program).CombinedOutput(); err == nil || !strings.Contains(string(output), "tournament-duel console") {
		t.Errorf("with no display: %v, %s", err, output)
	}

	server := command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp")
	pipe, pipeErr := server.StdoutPipe()
	background(t, server)
	display, err := bufio.NewReader(pipe).ReadString('\n')
	if err := errors.Join(pipeErr, err); err != nil {
		t.Fatal(err)
	}
	environment = append(environment, "DISPLAY=:"+strings.TrimSpace(display))
	xdotool := func(args ...string) bool { return command("xdotool", args...).Run() == nil }
	awaitTitle := func(title string) {
		eventually(t, "a window is called "+title, func() bool {
			return xdotool("search", "--onlyvisible", "--name", title, "windowsize", "400", "600", "windowfocus")
		})
	}

	saves := store.New(store.Folder(filepath.Join(home, ".config", "tournament-duel")), time.Now)
	saves.Achieve(store.Bests{"lesson": 1})
	game := command(program)
	background(t, game)
	awaitTitle("^Tournament Duel$")
	var finished int
	// Enter takes the main button of every screen.
	eventually(t, "a match is finished", func() bool {
		xdotool("key", "Return")
		finished = slices.IndexFunc(library.Saves(saves), func(save *library.Save) bool { return save.Value.Finished() })
		return finished >= 0
	})
	if err := game.Process.Kill(); err != nil {
		t.Fatal(err)
	}

	games := library.Saves(saves)
	finished = slices.IndexFunc(games, func(save *library.Save) bool { return save.Value.Finished() })
	background(t, command(program, "open", record.Link{Purpose: record.Replay, Record: games[finished].Value.Record}.At("https://example.org/")))
	awaitTitle("^Replay")
}
