package ui

import (
	"math"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
)

// MinTextSize is the smallest that text may be.
const MinTextSize = 14

const headingID = "heading"

// A Style is how text is set. Its zero color is the theme's.
type Style struct {
	Face   paint.Face
	Size   float64
	Color  Color
	anchor geom.Point
}

// Regular returns the style of running text, set left and midway down its box.
func Regular(size float64) Style { return Style{Size: size, anchor: geom.Pt(0, 0.5)} }

// Bold returns the style of labels and numbers.
func Bold(size float64) Style { return Style{Face: paint.Bold, Size: size, anchor: geom.Pt(0, 0.5)} }

// Carved returns the style of titles.
func Carved(size float64) Style {
	return Style{Face: paint.Carved, Size: size, anchor: geom.Pt(0, 0.5)}
}

// In returns the style in a color.
func (s Style) In(color Color) Style { s.Color = color; return s }

// Center returns the style with centered lines.
func (s Style) Center() Style { s.anchor.X = 0.5; return s }

// Right returns the style with lines set against the right.
func (s Style) Right() Style { s.anchor.X = 1; return s }

// Top returns the style set against the top of its box.
func (s Style) Top() Style { s.anchor.Y = 0; return s }

// Text is a piece of text as it was drawn, kept so that tests can check it.
type Text struct {
	Words     string
	Paragraph *paint.Paragraph
	Color     Color
	// Box is what the letters cover.
	Box     geom.Rect
	Clipped bool
	// Passing is [Frame.Passing].
	Passing bool
	// Beneath is how many of the canvas's indices were drawn before it.
	Beneath int
}

// Label draws text that a control or a description already puts into words.
// Text too large for its box is made smaller, down to MinTextSize, and then narrower.
func (f *Frame) Label(box geom.Rect, text string, style Style) {
	if text == "" {
		return
	}
	font := paint.Font{Face: style.Face, Size: style.Size}
	p := f.Typeset(text, font, box.W)
	fits := func() bool { return p.Width <= box.W+0.5 && p.Height() <= box.H+0.5 }
	for !fits() && font.Condense < 0.27 {
		if font.Size > MinTextSize {
			font.Size = max(font.Size-max(1, float64(int(font.Size/10))), MinTextSize)
		} else {
			font.Condense += 0.07
		}
		p = f.Typeset(text, font, box.W)
	}
	if style.Color == paint.Clear {
		style.Color = f.Theme.Text
	}
	beneath := len(f.Indices)
	f.Paragraph(p, box, style.anchor, style.Color)
	corner := box.At(style.anchor.X, style.anchor.Y).Sub(geom.Pt(p.Width*style.anchor.X, p.Height()*style.anchor.Y))
	f.texts = append(f.texts, Text{text, p, style.Color, geom.Rect{X: corner.X, Y: corner.Y, W: p.Width, H: p.Height()}, !fits(), f.Passing, beneath})
}

// Text draws text and mirrors it for screen readers.
func (f *Frame) Text(box geom.Rect, text string, style Style) {
	f.Add(Control{Look: Bare, Box: box, Name: text})
	f.Label(box, text, style)
}

// Heading is Text for the title of a screen or a sheet.
func (f *Frame) Heading(box geom.Rect, text string, style Style) {
	f.Add(Control{ID: headingID, Role: RoleHeading, Look: Bare, Box: box, Name: text})
	f.Label(box, text, style)
}

// TextHeight returns the room that text needs at a given width.
func (f *Frame) TextHeight(text string, style Style, width float64) float64 {
	return f.Typeset(text, paint.Font{Face: style.Face, Size: style.Size}, width).Height()
}

// TextWidth returns the width of text that is not wrapped.
func (f *Frame) TextWidth(text string, style Style) float64 {
	return f.Typeset(text, paint.Font{Face: style.Face, Size: style.Size}, math.Inf(1)).Width
}

// Shout draws carved words with a dark edge around a point. They are rasterized for their full size, and may be drawn at any other.
func (f *Frame) Shout(text string, center geom.Point, fullSize, size float64, color Color) {
	p := f.Typeset(text, paint.Font{Face: paint.Carved, Size: 1}, math.Inf(1))
	center.X = geom.Clamp(center.X, p.Width*size/2+TightGap, f.Bounds.W-p.Width*size/2-TightGap)
	f.texts = append(f.texts, Text{Words: text, Paragraph: p, Color: color, Box: geom.Around(center, p.Width*size, size), Passing: true})
	f.Lettering(text, paint.Carved, fullSize, geom.At(center, size), color, f.Theme.Shadow)
}
