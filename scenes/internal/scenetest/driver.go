// Package scenetest plays screens with no display, and checks how they are laid out.
//
// Each [Driver.Press] and [Driver.Key] that changes the screen is repeated, and fails the
// test if that decides anything. After each, what a screen reader would say is checked too.
//
// With SHOTS set to a folder, [Driver.Check] also leaves a picture there for each size.
// SHOTS_MATCHING, a regular expression, picks which by their file names.
package scenetest

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"tournament-duel/internal/graphics/art"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// FrameTime is the seconds that pass in each of a driver's frames.
const FrameTime = 1.0 / 20

// mostFrames is far more than any test needs, and stops one that is stuck in a loop.
const mostFrames = 50_000

// A Driver is a player at a shell.
type Driver struct {
	*shell.Shell
	Platform *Platform
	Viewport ui.Viewport
	// Clock is the time of day, which moves with the frames.
	Clock time.Time
	// Lag moves the clock at every reading too, as if the work since the last one had taken that long.
	Lag time.Duration
	// Drawn counts the frames that made a new picture, and Rasterized the shapes that those added to the atlas.
	Drawn, Rasterized int
	// MayCrash lets a test go on to the screen that tells of a fault.
	MayCrash bool

	t      testing.TB
	atlas  *image.Alpha
	frames int
	// heard counts the announcements that have been checked.
	heard int
}

// New returns a driver whose shell keeps its saves in backend. It has no screen
// yet, and its routes lead to an empty one headed "Home".
func New(t testing.TB, backend store.Backend) *Driver {
	t.Helper()
	sprites, err := art.Embedded()
	if err != nil {
		t.Fatal(err)
	}
	canvas, err := paint.NewCanvas(sprites)
	if err != nil {
		t.Fatal(err)
	}
	d := &Driver{
		Platform: &Platform{Files: map[string]string{}}, Viewport: ui.Viewport{Width: 1280, Height: 720, Ratio: 1},
		Clock: time.Date(2027, time.March, 1, 12, 0, 0, 0, time.UTC), t: t,
	}
	now := func() time.Time {
		d.Clock = d.Clock.Add(d.Lag)
		return d.Clock
	}
	d.Shell = shell.New(shell.Services{
		Version: "v0-test", Platform: d.Platform, Store: store.New(backend, now), Sound: sound.NewPlayer(d.Platform), Rand: rand.New(rand.NewPCG(1, 2)), Now: now,
	}, canvas)
	d.Home = func() {
		d.Show(ui.Still(func(f *ui.Frame) { f.Heading(f.Bounds, "Home", ui.Bold(20)) }))
	}
	return d
}

// Send runs one frame with the given input.
func (d *Driver) Send(events ...ui.Event) {
	d.t.Helper()
	d.step(events, FrameTime)
}

func (d *Driver) step(events []ui.Event, dt float64) {
	d.t.Helper()
	d.Clock = d.Clock.Add(time.Duration(dt * float64(time.Second)))
	if d.Step(d.Viewport, events, dt) {
		d.Drawn++
		d.upload()
	}
	d.frames++
	if d.frames > mostFrames {
		d.t.Fatalf("the test goes on without end. The screen says:\n%s", d.Words())
	}
	if d.Crashed() && !d.MayCrash {
		d.t.Fatal("the game crashed")
	}
}

// Tick runs one frame of a wait for something outside the game, which may take any number of them.
func (d *Driver) Tick() {
	d.t.Helper()
	d.frames--
	d.Send()
}

// Wait runs the frames of so many seconds.
func (d *Driver) Wait(seconds float64) {
	d.t.Helper()
	for ; seconds > 0; seconds -= FrameTime {
		d.Send()
	}
}

// Await runs frames until one of the controls can be used, and returns its ID.
func (d *Driver) Await(ids ...string) string {
	d.t.Helper()
	const patience = 300 / FrameTime
	for range int(patience) {
		d.step(nil, 0)
		if i := slices.IndexFunc(ids, d.Has); i >= 0 {
			return ids[i]
		}
		d.Send()
	}
	d.t.Fatalf("none of %q came. The screen says:\n%s", ids, d.Words())
	return ""
}

// Find returns a control as the page would mirror it.
func (d *Driver) Find(id string) (ui.Node, bool) {
	for _, node := range d.Surface().Mirror(nil) {
		if node.ID == id {
			return node, true
		}
	}
	return ui.Node{}, false
}

// Has reports whether a control is there, and not disabled.
func (d *Driver) Has(id string) bool {
	return slices.ContainsFunc(d.Surface().Controls(), func(c ui.Control) bool { return c.ID == id && d.Surface().Pressable(&c) })
}

// Press waits for each control in turn, and clicks the middle of it.
func (d *Driver) Press(ids ...string) {
	d.t.Helper()
	for _, id := range ids {
		node, _ := d.Find(d.Await(id))
		tap := []ui.Event{{Kind: ui.PointerDown, At: node.Box.Center()}, {Kind: ui.PointerUp, At: node.Box.Center()}}
		resets := d.Surface().Resets()
		d.Send(tap...)
		if d.Surface().Resets() != resets || d.gone(id) {
			d.checkRepeat("a double tap on "+id, tap...)
		}
		d.checkSpeech()
	}
}

// Key presses keys, one to a frame, each as soon as it would count.
func (d *Driver) Key(keys ...ui.Key) {
	d.t.Helper()
	for _, key := range keys {
		for !d.Surface().AcceptsKey(key) {
			d.Send()
		}
		resets, focus := d.Surface().Resets(), d.Surface().Focus()
		d.Send(ui.Event{Kind: ui.KeyPress, Key: key})
		if d.Surface().Resets() != resets || key == ui.KeyEnter && d.Surface().Focus() != focus {
			d.checkKeyRepeats(key)
		}
		d.checkSpeech()
	}
}

// gone reports whether a control has left the screen.
func (d *Driver) gone(id string) bool {
	return !slices.ContainsFunc(d.Surface().Controls(), func(c ui.Control) bool { return c.ID == id })
}

// Type replaces the text of a field.
func (d *Driver) Type(id, text string) {
	d.t.Helper()
	d.Press(id)
	d.Send(ui.Event{Kind: ui.Edit, ID: id, Text: text})
}

// Drop drops a file on the game.
func (d *Driver) Drop(name, text string) {
	d.t.Helper()
	d.Send(ui.Event{Kind: ui.File, ID: name, Text: text})
}

// Words returns all that a screen reader can find on the screen, a line for each control.
func (d *Driver) Words() string {
	var lines []string
	for _, node := range d.Surface().Mirror(nil) {
		lines = append(lines, strings.TrimSpace(node.Name+" "+node.Text+" "+node.Problem))
	}
	return strings.Join(lines, "\n")
}

// Expect fails the test unless the screen says each of the phrases.
func (d *Driver) Expect(phrases ...string) {
	d.t.Helper()
	d.step(nil, 0)
	for _, phrase := range phrases {
		if !strings.Contains(d.Words(), phrase) {
			d.t.Fatalf("the screen does not say %q. It says:\n%s", phrase, d.Words())
		}
	}
}
