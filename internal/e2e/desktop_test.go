//go:build unix

package e2e

import (
	"fmt"
	"image"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/storage/progress"

	duelplay "tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/store"
)

// install builds the desktop program into a desk's home, far from its source, and returns its path.
func (d *desk) install(buildFlags ...string) string {
	d.t.Helper()
	program := filepath.Join(d.home, "tournament-duel")
	arguments := slices.Concat([]string{"build", "-o", program}, buildFlags, []string{"../.."})
	if output, err := exec.Command("go", arguments...).CombinedOutput(); err != nil {
		d.t.Fatalf("%v: %s", err, output)
	}
	return program
}

// title returns the title of the window with the focus.
func (d *desk) title() string { return d.ask("getactivewindow", "getwindowname") }

// awaitTitle waits until the window with the focus has a title that begins so.
func (d *desk) awaitTitle(title string) {
	d.t.Helper()
	eventually(d.t, "the window is called "+title, func() bool { return strings.HasPrefix(d.title(), title) })
}

func TestDesktopWindow(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	program := d.install()
	if output, err := d.command(program).CombinedOutput(); err == nil || !strings.Contains(string(output), "tournament-duel console") {
		t.Errorf("with no display: %v, %s", err, output)
	}

	d.switchOn(image.Pt(400, 680), "default")
	saves := store.New(store.Folder(filepath.Join(d.home, ".config", "tournament-duel")), time.Now)
	progress.Load(saves).Learn("lesson")
	library.Matches(saves).New(duelplay.Versus(duel.Advanced.Rules(), bot.Warrior, roster.Team{})).Write() // for Continue
	stop := d.start(d.command(program))
	d.awaitTitle("Tournament Duel")
	var finished *library.SavedMatch
	// Either key takes the main button of every screen. One alone, repeated, would count only once.
	eventually(t, "a match is finished", func() bool {
		d.work("key", "Return", "space")
		games := library.Matches(saves).All()
		if i := slices.IndexFunc(games, func(save *library.SavedMatch) bool { return save.Value.Finished() }); i >= 0 {
			finished = games[i]
		}
		return finished != nil
	})
	stop()

	d.start(d.command(program, "open", record.Link{Purpose: record.Replay, Record: finished.Value.Record}.At("https://example.org/")))
	d.awaitTitle("Replay")
}

func TestDesktopWindowFitsTheWorkArea(t *testing.T) {
	t.Parallel()
	// The first is 1080p at 150%.
	for _, screen := range []image.Point{{1280, 720}, {1920, 1080}} {
		d := newDesk(t)
		d.switchOn(screen, "default")
		stop := d.start(d.command(d.install()))
		d.awaitTitle("Tournament Duel")
		eventually(t, fmt.Sprintf("the window is as large as fits a screen of %v", screen), func() bool {
			var id, width, height, x, y int
			geometry := strings.Fields(d.ask("getactivewindow", "getwindowgeometry", "--shell"))
			_, err := fmt.Sscanf(strings.Join(geometry, " "), "WINDOW=%d X=%d Y=%d WIDTH=%d HEIGHT=%d", &id, &x, &y, &width, &height)
			return err == nil && width == 1280 && height > 600 && height <= screen.Y-taskbar
		})
		stop()
	}
}
