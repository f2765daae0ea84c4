package host

import (
	"github.com/hajimehoshi/ebiten/v2"

	"tournament-duel/internal/art"
	"tournament-duel/internal/page"
	"tournament-duel/internal/ui"
)

// Platform is the page that the game runs in.
type Platform struct {
	*page.Page
	nodes []ui.Node
}

// NewPlatform connects to the page's script. The page has its own icon.
func NewPlatform(art.Library) *Platform { return &Platform{Page: page.Connect()} }

// prepare leaves the focus to the mirror: the engine's canvas would swallow every key.
func (p *Platform) prepare() *ebiten.RunGameOptions {
	return &ebiten.RunGameOptions{InitUnfocused: true}
}

func (p *Platform) appendEvents(events []ui.Event, _ ui.Viewport, _ float64) []ui.Event {
	return p.AppendEvents(events)
}

func (p *Platform) present(surface *ui.Surface) {
	p.nodes = surface.Mirror(p.nodes[:0])
	p.Mirror(p.nodes, surface.Focus())
}
