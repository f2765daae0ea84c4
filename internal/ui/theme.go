package ui

import (
	"math"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
)

// Color is paint's, named here because every screen needs it.
type Color = paint.Color

// A Theme is the colors of panels and controls.
type Theme struct {
	// Shadow, Well, Panel, Raised and Edge run from the deepest surface to the highest.
	Shadow, Well, Panel, Raised, Edge Color
	Text, Muted                       Color
	// Accent marks the main action and what is selected. Text on it is in Shadow.
	Accent    Color
	Good, Bad Color
}

// Dusk returns the theme of the tournament: plum wood, bone and gold.
func Dusk() Theme {
	return Theme{
		Shadow: 0x140A1CFF, Well: 0x1C0F27FF, Panel: 0x2A1737FF, Raised: 0x43264FFF, Edge: 0x6E4468FF,
		Text: 0xFDF0DAFF, Muted: 0xD9BFCBFF, Accent: 0xFFC65AFF, Good: 0xB4E876FF, Bad: 0xFFA194FF,
	}
}

// chamfer returns the outline of a box with its corners cut off.
func chamfer(r geom.Rect) [8]geom.Point {
	cut := min(8, r.W/3, r.H/3)
	left, top, right, bottom := r.X, r.Y, r.Right(), r.Bottom()
	return [8]geom.Point{
		geom.Pt(left+cut, top), geom.Pt(right-cut, top), geom.Pt(right, top+cut), geom.Pt(right, bottom-cut),
		geom.Pt(right-cut, bottom), geom.Pt(left+cut, bottom), geom.Pt(left, bottom-cut), geom.Pt(left, top+cut),
	}
}

// Slab paints the cut-cornered shape that all panels and controls have.
func (f *Frame) Slab(box geom.Rect, color Color) {
	outline := chamfer(f.Snap(box))
	f.Polygon(color, outline[:]...)
}

// Border paints the edge of a Slab.
func (f *Frame) Border(box geom.Rect, width float64, color Color) {
	outline := chamfer(f.Snap(box))
	f.Outline(color, width, outline[:]...)
}

// Plate paints a plain panel.
func (f *Frame) Plate(box geom.Rect) {
	f.Slab(box, f.Theme.Panel)
	f.Border(box, 1, f.Theme.Edge.Fade(0.7))
}

// Panel paints a carved board with a woven band along its top, and returns the room inside.
func (f *Frame) Panel(box geom.Rect, band Color) geom.Rect {
	f.Slab(box.Shift(0, 4), f.Theme.Shadow.Fade(0.7))
	f.Plate(box)
	f.Weave(geom.Rect{X: box.X + 9, Y: box.Y + 1, W: box.W - 18, H: 6}, band)
	margin := f.PanelMargin()
	return box.Inset(margin.X/2, margin.Y/2).Shift(0, 2)
}

// PanelMargin returns how much wider and taller a Panel is than the room inside it.
func (f *Frame) PanelMargin() geom.Point {
	return Pick(f, geom.Pt(36, 36), geom.Pt(20, 21), geom.Pt(20, 24))
}

// Weave fills a strip with a row of hanging triangles in two shades.
func (f *Frame) Weave(strip geom.Rect, color Color) {
	strip = f.Snap(strip)
	const width, height = 96, 5 // of the sprite
	n := max(1, math.Round(strip.W/strip.H*height/width))
	at := geom.At(strip.At(0, 0), 1).Scale(strip.W/n/width, strip.H/height)
	for i := range int(n) {
		f.Sprite("weave", at.Move(geom.Pt(float64(i)*width, 0)), paint.Palette{Main: color, Trim: color.Fade(0.45)})
	}
}

// Bar paints a gauge that is filled to a fraction.
func (f *Frame) Bar(box geom.Rect, fraction float64, color Color) {
	f.Slab(box, f.Theme.Shadow)
	f.Gauge(box, fraction, color)
}

// Gauge paints only the filled part of a Bar, so that several can share one.
func (f *Frame) Gauge(box geom.Rect, fraction float64, color Color) {
	if fraction > 0 {
		box.W = max(box.W*min(fraction, 1), 3)
		f.Slab(box, color)
	}
}
