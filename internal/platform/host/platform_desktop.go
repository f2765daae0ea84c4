//go:build !js

package host

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tournament-duel/internal/graphics/art"
	"tournament-duel/internal/ui"
)

// Platform is the desktop that the game's window is on.
type Platform struct {
	input
	reducedMotion bool
	title         string
	titlePrefix   string
	picture       pictureRequest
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

func (p *Platform) prepare(*engine) *ebiten.RunGameOptions {
	ebiten.SetWindowTitle("Tournament Duel")
	ebiten.SetWindowSizeLimits(320, 340, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	sizeWindow()
	return &ebiten.RunGameOptions{X11ClassName: "Tournament Duel", X11InstanceName: "tournament-duel"}
}

// sizeWindow opens the window at its usual size where that leaves plenty of room for taskbars and docks.
// Elsewhere it is maximized: the engine does not tell the work area, but the system fits that to it exactly.
func sizeWindow() {
	const width, height = 1280, 720
	monitor := ebiten.Monitor()
	if monitor == nil { // with no display, which running the game reports
		return
	}
	screenWidth, screenHeight := monitor.Size()
	roomWidth, roomHeight := screenWidth*4/5, screenHeight*4/5
	ebiten.SetWindowSize(min(width, roomWidth), min(height, roomHeight))
	if roomWidth < width || roomHeight < height {
		ebiten.MaximizeWindow()
	}
}

func (p *Platform) pixelRatio() float64 { return ebiten.Monitor().DeviceScaleFactor() }

// present names the screen in the title bar, which is what a desktop's screen
// reader and task switcher can see of it.
func (p *Platform) present(game Game) {
	surface := game.Surface()
	if title := p.titlePrefix + surface.Title(); title != p.title {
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

// ClearAnnouncements has none to clear.
func (p *Platform) ClearAnnouncements() {}

// ReducedMotion reports whether the system asked for less motion when the game started.
func (p *Platform) ReducedMotion() bool { return p.reducedMotion }

// Fullscreen reports whether the game fills the display, and whether it can.
func (p *Platform) Fullscreen() (on, supported bool) { return ebiten.IsFullscreen(), true }

// SetFullscreen makes the game fill the display, or stop filling it.
func (p *Platform) SetFullscreen(on bool) { ebiten.SetFullscreen(on) }

// CanShare reports false: a desktop has the clipboard.
func (p *Platform) CanShare() bool { return false }

// Share copies the text.
func (p *Platform) Share(text string) { p.Copy(text) }

// HasSilentMode reports false.
func (p *Platform) HasSilentMode() bool { return false }

// KeepStorage does nothing: files stay until someone deletes them.
func (p *Platform) KeepStorage() {}

// Now returns the time on the computer's clock.
func (p *Platform) Now() time.Time { return time.Now() }

// Bookmark does nothing: a window never reloads itself.
func (p *Platform) Bookmark(string) {}

// Address returns nothing: a window has none.
func (p *Platform) Address() string { return "" }

// SetTitlePrefix puts a text before the window's title, from the next picture on.
func (p *Platform) SetTitlePrefix(text string) {
	p.titlePrefix = text
	if text != "" {
		p.titlePrefix += " - "
	}
}

// Waker does nothing: a window gets frames even while it is hidden.
func (p *Platform) Waker(func()) func() { return func() {} }
