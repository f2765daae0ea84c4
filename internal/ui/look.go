package ui

import (
	"slices"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
)

// A Look is how a control is drawn.
type Look int

const (
	// Plain is an ordinary button, slider or field.
	Plain Look = iota
	// Primary is the one button that leads on.
	Primary
	// Card is a plate on which the screen draws what it likes.
	Card
	// Bare draws nothing but the marks of hover and focus.
	Bare
)

// lip is the thickness of a button, which it loses when pressed.
const lip = 3

func (f *Frame) draw(c *Control, state State) {
	switch {
	case c.Role == RoleSlider:
		f.drawSlider(c, state)
	case c.Role == RoleField:
		f.drawField(c, state)
	case c.Look == Card:
		f.drawCard(c, state)
	case c.Look != Bare:
		f.drawButton(c, state)
	case state.Hovered || state.Pressed:
		f.Slab(c.Box, f.Theme.Text.Fade(0.12))
	}
	if state.Focused {
		f.Border(c.Box.Inset(-4, -4), 5, f.Theme.Shadow)
		f.Border(c.Box.Inset(-3, -3), 2, paint.White)
	}
}

func (f *Frame) drawButton(c *Control, state State) {
	t := f.Theme
	face, ink := t.Raised, t.Text
	if c.Look == Primary || c.Selected {
		face, ink = t.Accent, t.Shadow
	}
	box := c.Box
	box.H -= lip
	switch {
	case c.Disabled:
		face, ink = t.Well, t.Muted.Mix(t.Well, 0.35)
		box = box.Shift(0, lip)
	case state.Pressed:
		box = box.Shift(0, lip)
	default:
		f.Slab(box.Shift(0, lip), face.Mix(t.Shadow, 0.55))
	}
	if state.Hovered {
		face = face.Mix(paint.White, 0.12)
	}
	f.Slab(box, face)
	f.Border(box, 1, face.Mix(paint.White, 0.16))

	style := f.Bold(ItemText).Center().In(ink)
	if c.Look == Primary {
		style = f.Carved(PrimaryText).Center().In(ink)
	}
	label, icon := c.Label, c.Icon
	// Color must not be the only sign of what is selected.
	if c.Selected && icon == "" && box.W > 90 {
		icon = "check"
	} else if c.Selected {
		f.Fill(f.Snap(geom.Around(box.At(0.5, 1).Add(geom.Pt(0, -5)), 22, 3)), ink)
	}
	switch {
	case label == "":
		f.Icon(icon, box.Center(), 20, ink)
		return
	case icon != "" && box.W > 90:
		label = paint.Inline(icon) + "\u00a0" + label
	}
	f.Label(box.Inset(min(box.W/16, 10), 2), label, style)
}

func (f *Frame) drawCard(c *Control, state State) {
	face, edge, width := f.Theme.Panel, f.Theme.Edge, 1.0
	if state.Hovered || state.Pressed || c.Selected {
		face = f.Theme.Raised
	}
	if c.Disabled {
		face, edge = f.Theme.Well, f.Theme.Raised
	}
	if c.Selected || state.Pressed {
		edge, width = f.Theme.Accent, 2
	}
	f.Slab(c.Box.Shift(0, 2), f.Theme.Shadow.Fade(0.7))
	f.Slab(c.Box, face)
	f.Border(c.Box, width, edge)
}

// track returns the line along which a slider's thumb moves.
func track(c *Control) geom.Rect {
	return geom.Rect{X: c.Box.X + 9, Y: c.Box.Center().Y + 7, W: c.Box.W - 18, H: 8}
}

func (f *Frame) drawSlider(c *Control, state State) {
	r, line := c.Range, track(c)
	fraction := func(v int) float64 { return geom.Progress(float64(v), float64(r.Min), float64(r.Max)) }
	color := r.Color
	if c.Disabled {
		color = f.Theme.Edge
	}
	f.Label(geom.Rect{X: c.Box.X + 2, Y: line.Y - 27, W: c.Box.W - 4, H: 18}, c.Label, f.Bold(CaptionText))
	f.Bar(line, fraction(r.Mark), f.Theme.Edge)
	f.Gauge(line, fraction(r.Value), color)
	size := 10.0
	if state.Hovered || state.Pressed {
		size = 12
	}
	thumb := line.At(fraction(r.Value), 0.5)
	f.Diamond(thumb, size+2, f.Theme.Shadow)
	f.Diamond(thumb, size, color.Mix(paint.White, 0.55))
	f.Diamond(thumb, size*0.4, f.Theme.Shadow)
}

// Diamond paints a square standing on its corner.
func (f *Frame) Diamond(center geom.Point, radius float64, color Color) {
	box := geom.Around(center, 2*radius, 2*radius)
	f.Polygon(color, box.At(0.5, 0), box.At(1, 0.5), box.At(0.5, 1), box.At(0, 0.5))
}

func (f *Frame) drawField(c *Control, state State) {
	edit := &f.router.edit
	text, edge, ink := edit.text(c), f.Theme.Edge, f.Theme.Text
	editing := f.router.focus == c.ID && !c.Disabled
	switch {
	case c.Disabled:
		edge, ink = f.Theme.Raised, f.Theme.Muted
	case editing && edit.problem != "":
		edge = f.Theme.Bad
	case editing || state.Hovered:
		edge = f.Theme.Accent
	}
	f.Slab(c.Box, f.Theme.Shadow)
	f.Border(c.Box, 1.5, edge)
	inside := c.Box.Inset(6, 2)
	// A long text shows its end, where the typing goes on, or else its start.
	font := paint.Font{Face: paint.Bold, Size: 18}
	runes := []rune(paint.Literal(text))
	keep := func(n int) {
		n = min(n, len(runes))
		if c.readOnly() {
			runes = runes[:n]
		} else {
			runes = runes[len(runes)-n:]
		}
	}
	for keep(60); f.Typeset(string(runes), font, 1e6).Width > inside.W*1.2; {
		keep(len(runes) - 1)
	}
	if editing && edit.id == c.ID {
		runes = append(runes, '|')
	}
	f.Label(inside, string(runes), Bold(font.Size).Center().In(ink))
}

// Tip paints a few words in a box of their own, beside what they are about.
func (f *Frame) Tip(anchor geom.Rect, hint string) {
	const margin, padding = 6, 9
	p := f.Typeset(hint, paint.Font{Size: f.Size(TipText)}, min(320, f.Bounds.W-2*margin)-2*padding)
	box := geom.Around(anchor.Center(), p.Width+2*padding, p.Height()+2*padding)
	box = f.placeTip(box, anchor, margin)
	f.Slab(box, f.Theme.Shadow)
	f.Border(box, 1.5, f.Theme.Accent)
	f.Paragraph(p, box.Inset(padding, padding), geom.Point{}, f.Theme.Text)
	f.texts = append(f.texts, Text{Words: hint, Paragraph: p, Color: f.Theme.Text, Box: box, Passing: true})
}

// placeTip moves a tip's box next to what it is about: above, where no finger hides it, or else wherever it hides no field.
func (f *Frame) placeTip(box, anchor geom.Rect, margin float64) geom.Rect {
	box.X = geom.Clamp(box.X, margin, f.Bounds.W-margin-box.W)
	above, below := anchor.Y-box.H-margin, anchor.Bottom()+margin
	var places []geom.Rect
	for _, corner := range []geom.Point{
		{X: box.X, Y: above}, {X: anchor.X, Y: above}, {X: box.X, Y: below}, {X: anchor.Right() + margin, Y: box.Y}, {X: anchor.X - margin - box.W, Y: box.Y},
	} {
		place := box
		place.X = geom.Clamp(corner.X, margin, f.Bounds.W-margin-box.W)
		place.Y = geom.Clamp(corner.Y, margin, f.Bounds.H-margin-box.H)
		if !place.Overlaps(anchor) {
			places = append(places, place)
		}
	}
	for _, place := range places {
		if !slices.ContainsFunc(f.controls, func(c Control) bool { return c.Role == RoleField && c.Box.Overlaps(place) }) {
			return place
		}
	}
	return append(places, box)[0]
}
