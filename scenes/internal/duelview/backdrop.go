package duelview

import (
	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/ui"
)

// Backdrop paints the hills, still and a little dimmed, behind a screen that is all panels.
// Night runs from 0, at sunset, to 1.
func Backdrop(f *ui.Frame, night float64) {
	height := min(f.Bounds.H, f.Bounds.W*1.3)
	ground := geom.Rect{Y: f.Bounds.H - height*0.6, W: f.Bounds.W, H: height * 0.72}
	scenery := stage.Scenery{View: stage.Frame(f.Bounds, ground), Night: night}
	scenery.Landscape(f.Canvas)
	f.Fill(f.Bounds.Inset(-1, -1), f.Theme.Shadow.Fade(0.38))
}

// A Banner is a message under a side's emblem.
type Banner struct {
	Side    duel.Side
	Message string
}

// Layout lays out the banner in the middle of some room, and returns a box for so many rows of controls.
func (b Banner) Layout(f *ui.Frame, room geom.Rect, rows int) geom.Rect {
	const rowHeight, bannerHeight, messageHeight = 50, 310, 96
	tribe := stage.TribeOf(b.Side)
	width := ui.Pick(f, 480.0, 600, 400)
	controlsHeight := ui.Stacked(rows, rowHeight, ui.Gap)
	room = f.Panel(room.Limit(width, bannerHeight+controlsHeight), tribe.Palette.Main)
	controls := room.CutBottom(controlsHeight, 10)
	var emblem geom.Rect
	if f.Form == ui.Short {
		emblem = room.CutLeft(room.H, 10)
	} else {
		emblem = room.CutTop(room.H-messageHeight, ui.Gap)
	}
	size := min(emblem.W, emblem.H) * 0.92
	f.Disc(emblem.Center(), size/2, tribe.Palette.Trim)
	f.Ring(geom.Around(emblem.Center(), size*0.9, size*0.9), 2, tribe.Palette.Main)
	f.Icon(tribe.Key, emblem.Center(), size*0.56, stage.Bone)
	f.Text(room, b.Message, f.Regular(ui.BannerText).Center())
	return controls
}
