package host

import (
	"github.com/hajimehoshi/ebiten/v2"

	"tournament-duel/internal/graphics/art"
	"tournament-duel/internal/platform/page"
	"tournament-duel/internal/ui"
)

// Platform is the page that the game runs in.
type Platform struct {
	*page.Page
	nodes   []ui.Node
	picture pictureRequest
}

// NewPlatform connects to the page's script. The page has its own icon.
func NewPlatform(art.Library) *Platform { return &Platform{Page: page.Connect()} }

func (p *Platform) prepare(e *engine) *ebiten.RunGameOptions {
	// A press is handled at once, and not in the next frame, so that whatever it does is part of the gesture.
	p.OnGesture(func() { e.step(0) })
	// The focus is left to the mirror: the engine's canvas would swallow every key.
	return &ebiten.RunGameOptions{InitUnfocused: true}
}

func (p *Platform) saveImage(name string, png []byte) { p.SaveImage(name, png) }

// pixelRatio asks the page, because the engine reads the ratio once and so misses a zoom.
func (p *Platform) pixelRatio() float64 { return p.FitCanvas() }

func (p *Platform) appendEvents(events []ui.Event, _ ui.Viewport, _ float64) []ui.Event {
	return p.AppendEvents(events)
}

func (p *Platform) present(game Game) {
	surface := game.Surface()
	p.nodes = surface.Mirror(p.nodes[:0])
	p.KeepBack(game.CanGoBack())
	p.Mirror(p.nodes, surface.Focus())
}
