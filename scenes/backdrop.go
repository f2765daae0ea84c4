package scenes

import (
	"tournament-duel/internal/geom"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/ui"
)

// backdrop paints the hills, still and a little dimmed, behind a screen that is all panels.
func backdrop(f *ui.Frame, night float64) {
	height := min(f.Bounds.H, f.Bounds.W*1.3)
	scenery := stage.Scenery{View: stage.Frame(f.Bounds, geom.Rect{Y: f.Bounds.H - height*0.6, W: f.Bounds.W, H: height * 0.72}), Night: night}
	scenery.Landscape(f.Canvas)
	f.Fill(f.Bounds.Inset(-1, -1), f.Theme.Shadow.Fade(0.38))
}
