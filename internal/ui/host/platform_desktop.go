//go:build !js

package host

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tournament-duel/internal/art"
	"tournament-duel/internal/ui"
)

// Platform is the desktop that the game's window is on.
type Platform struct {
	input
	reducedMotion bool
	title         string
	// results are the events of work that is done apart from the frames.
	results chan ui.Event
}

// NewPlatform returns the desktop, with no window open yet.
func NewPlatform(sprites art.Library) *Platform {
	ebiten.SetWindowIcon([]image.Image{sprites.Icon(128)})
	return &Platform{reducedMotion: systemReducesMotion(), results: make(chan ui.Event)}
}

func (p *Platform) appendEvents(events []ui.Event, viewport ui.Viewport, dt float64) []ui.Event {
	p.takeDropped()
	p.takePasted()
	select {
	case result := <-p.results:
		events = append(events, result)
	default:
	}
	return p.input.appendEvents(events, viewport, dt)
}

func (p *Platform) prepare() *ebiten.RunGameOptions {
	ebiten.SetWindowTitle("Tournament Duel")
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetWindowSizeLimits(320, 340, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	return &ebiten.RunGameOptions{X11ClassName: "Tournament Duel", X11InstanceName: "tournament-duel"}
}

// present names the screen in the title bar, which is what a desktop's screen
// reader and task switcher can see of it.
func (p *Platform) present(surface *ui.Surface) {
	if title := surface.Title(); title != p.title {
		p.title = title
		ebiten.SetWindowTitle(title)
	}
	shape := ebiten.CursorShapeDefault
	if surface.Hovering() {
		shape = ebiten.CursorShapePointer
	}
	ebiten.SetCursorShape(shape)
}

// Announce does nothing: a window has no way to speak to a screen reader.
func (p *Platform) Announce(string) {}

// ReducedMotion reports whether the system asked for less motion when the game started.
func (p *Platform) ReducedMotion() bool { return p.reducedMotion }

// Fullscreen reports whether the game fills the display, and whether it can.
func (p *Platform) Fullscreen() (on, supported bool) { return ebiten.IsFullscreen(), true }

// SetFullscreen makes the game fill the display, or stop filling it.
func (p *Platform) SetFullscreen(on bool) { ebiten.SetFullscreen(on) }

// Bookmark does nothing: a window never reloads itself.
func (p *Platform) Bookmark(string) {}

// Address returns nothing: a window has none.
func (p *Platform) Address() string { return "" }
