package duelview

import (
	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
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
	// Picture, if set, takes the place of the emblem.
	Picture func(f *ui.Frame) ui.Block
}

// Layout lays out the banner in the middle of some room, over some controls.
func (b Banner) Layout(f *ui.Frame, room geom.Rect, controls ui.Block) {
	const emblemSize = 150
	tribe := stage.TribeOf(b.Side)
	emblem := func(box geom.Rect) {
		size := min(box.W, box.H)
		f.Disc(box.Center(), size/2, tribe.Palette.Trim)
		f.Ring(geom.Around(box.Center(), size*0.9, size*0.9), 2, tribe.Palette.Main)
		f.Icon(tribe.Key, box.Center(), size*0.56, stage.Bone)
	}
	message := f.TextBlock(b.Message, f.Regular(ui.BannerText).Center())
	content := f.Illustrated(geom.Pt(emblemSize, emblemSize), emblem, message, controls)
	if b.Picture != nil {
		content = ui.Stack(ui.WideGap, b.Picture(f), message, controls)
	}
	f.PanelBlock(tribe.Palette.Main, content).Center(room.Limit(shell.WideSheet, room.H))
}
