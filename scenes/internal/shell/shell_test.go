package shell_test

import (
	"io"
	"log"
	"os"
	"strings"
	"testing"

	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/scenetest"
	"tournament-duel/scenes/internal/shell"
)

// A stopwatch is a screen that counts the time that it is given.
type stopwatch struct {
	*shell.Shell
	seconds float64
}

func (s *stopwatch) Update(dt float64)  { s.seconds += dt }
func (s *stopwatch) Layout(f *ui.Frame) { s.Header(f, shell.Header{Title: "Stopwatch"}) }

func start(t *testing.T, backend store.Backend) (*scenetest.Driver, *stopwatch) {
	d := scenetest.New(t, backend)
	s := &stopwatch{Shell: d.Shell}
	d.Show(s)
	d.Send()
	return d, s
}

func TestMenuPausesAndQuitAsks(t *testing.T) {
	d, s := start(t, store.Memory{})
	d.Key(ui.KeyEscape)
	paused := s.seconds
	d.Press("quit", "cancel", "fullscreen")
	if on, _ := d.Fullscreen(); s.seconds != paused || !on {
		t.Errorf("%v seconds passed in the menu, and fullscreen is %v", s.seconds-paused, on)
	}
	d.Press("quit", "confirm")
	d.Expect("Home")
}

func TestVolumesAreSeparateAndKept(t *testing.T) {
	backend := store.Memory{}
	d, _ := start(t, backend)
	d.Press("menu", "music")
	d.Key(ui.KeyHome)
	d, _ = start(t, backend)
	if d.Wait(2); len(d.Platform.Played) > 0 {
		t.Errorf("with the drums at 0, %v played", d.Platform.Played)
	}
	if d.Press("menu"); len(d.Platform.Played) != 1 {
		t.Errorf("a press played %v", d.Platform.Played)
	}
	d.Press("mute")
	before := len(d.Platform.Played)
	if d.Press("resume"); len(d.Platform.Played) > before {
		t.Error("a press sounded while muted")
	}
}

func TestACrashShowsAMessage(t *testing.T) {
	log.SetOutput(io.Discard)
	defer log.SetOutput(os.Stderr)
	d, _ := start(t, store.Memory{})
	d.MayCrash = true
	d.Show(ui.Still(func(*ui.Frame) { panic(strings.Repeat("out of drums, ", 99)) }))
	d.Send()
	d.Expect("Something broke", "out of drums")
	d.Check("crash")
	d.Key(ui.KeyEnter)
	d.Expect("Home")
}
