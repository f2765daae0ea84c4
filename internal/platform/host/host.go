// Package host runs a [ui.Surface] on Ebitengine, in a window or in a page.
package host

import (
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tournament-duel/internal/ui"
)

// maxStep is the most seconds that one frame may stand for. A hidden tab gets
// no frames, and must not make up for them when it returns.
const maxStep = 0.25

// A Game is what the host runs.
type Game interface {
	// Step is [ui.Surface.Step] for whichever screen the game is showing.
	Step(viewport ui.Viewport, events []ui.Event, dt float64) bool
	Surface() *ui.Surface
	// CanGoBack reports whether the game has a use for a [ui.Back] event.
	CanGoBack() bool
}

type engine struct {
	game     Game
	platform *Platform
	renderer *renderer
	gamepads gamepads
	viewport ui.Viewport
	events   []ui.Event
	last     time.Time
	changed  bool
}

// Run plays the game until its window is closed.
func (p *Platform) Run(game Game) error {
	renderer, err := newRenderer()
	if err != nil {
		return err
	}
	// A still screen keeps its picture, and then the engine makes no draw calls.
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	e := &engine{game: game, platform: p, renderer: renderer, last: time.Now()}
	return ebiten.RunGameWithOptions(e, p.prepare(e))
}

func (e *engine) Update() error {
	now := time.Now()
	dt := min(now.Sub(e.last).Seconds(), maxStep)
	e.last = now
	e.step(dt)
	return nil
}

// step gives the game its input, and lets dt seconds pass.
func (e *engine) step(dt float64) {
	e.events = e.platform.appendEvents(e.events[:0], e.viewport, dt)
	e.events = e.gamepads.appendEvents(e.events, dt)
	if e.game.Step(e.viewport, e.events, dt) {
		e.changed = true
		e.platform.present(e.game)
	}
}

func (e *engine) Draw(screen *ebiten.Image) {
	if e.changed {
		e.renderer.draw(screen, e.game.Surface().Canvas())
		e.changed = false
	}
	e.takePicture(screen)
}

// LayoutF asks for one pixel of screen for each of the device's. It rounds
// down, as the engine does for its own buffer, or the picture would be resampled.
func (e *engine) LayoutF(width, height float64) (float64, float64) {
	e.viewport = ui.Viewport{Width: width, Height: height, Ratio: e.platform.pixelRatio()}
	pixels := func(length float64) float64 { return max(1, math.Floor(length*e.viewport.Ratio+1e-6)) }
	return pixels(width), pixels(height)
}

// Layout is required of every game, though the engine calls LayoutF instead.
func (e *engine) Layout(width, height int) (int, int) { return width, height }

// A repeater turns a held key or button into repeated presses.
type repeater struct {
	key  ui.Key
	wait float64
}

func (r *repeater) press(events []ui.Event, key ui.Key) []ui.Event {
	r.key, r.wait = key, 0.4
	return append(events, ui.Event{Kind: ui.KeyPress, Key: key})
}

// repeat presses the last key again, if it is still held and enough time has passed.
func (r *repeater) repeat(events []ui.Event, held bool, dt float64) []ui.Event {
	if r.wait -= dt; !held || r.wait > 0 {
		return events
	}
	r.wait = 0.07
	return append(events, ui.Event{Kind: ui.KeyPress, Key: r.key, Repeat: true})
}
