package paint

import (
	"cmp"
	"math"
	"slices"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"tournament-duel/internal/graphics/geom"
)

const (
	// LineHeight is the distance between baselines, in ems.
	LineHeight = 1.26
	iconWidth  = 1.12 // in ems
)

// A Font is a face at a size.
type Font struct {
	Face Face
	Size float64
	// Condense narrows the letters by this fraction.
	Condense float64
}

// A Paragraph is text broken into lines.
type Paragraph struct {
	Font  Font
	Width float64 // of the longest line
	// Missing is a character that the fonts have nothing like, or zero.
	Missing rune
	lines   []line
}

type line struct {
	marks []mark
	width float64
}

// A mark is a token and its place in a line.
type mark struct {
	token
	glyph *glyph
	x     float64
}

type layoutKey struct {
	text            string
	font            Font
	width, lengthen float64
}

// Lines returns the number of lines.
func (p *Paragraph) Lines() int { return len(p.lines) }

// Colors returns every color that the paragraph has when it is painted in the given one.
func (p *Paragraph) Colors(color Color) []Color {
	var colors []Color
	for _, line := range p.lines {
		for _, m := range line.marks {
			colors = append(colors, cmp.Or(m.color, color))
		}
	}
	return slices.Compact(colors)
}

// Height returns the room that the lines need.
func (p *Paragraph) Height() float64 {
	return p.Font.Size * (1 + LineHeight*float64(len(p.lines)-1))
}

// Missing returns a character of a text that the fonts have nothing like, or zero.
func (c *Canvas) Missing(text string) rune {
	return c.Typeset(text, Font{Face: Bold, Size: 1}, math.Inf(1)).Missing
}

// Typeset breaks text at spaces so that, where it can, no line exceeds width.
func (c *Canvas) Typeset(text string, font Font, width float64) *Paragraph {
	key := layoutKey{text, font, width, c.Lengthen}
	if p, ok := c.layouts[key]; ok {
		return p
	}
	if len(c.layouts) > 1000 { // text with changing numbers would pile up for ever
		clear(c.layouts)
	}
	p := &Paragraph{Font: font}
	var marks []mark
	x, lastSpace := 0.0, -1
	endLine := func(end int, lineWidth float64) {
		p.lines, p.Width = append(p.lines, line{marks[:end], lineWidth}), max(p.Width, lineWidth)
		marks, lastSpace = marks[min(end+1, len(marks)):], -1
		shift := x
		if len(marks) > 0 {
			shift = marks[0].x
		}
		for i := range marks {
			marks[i].x -= shift
		}
		x -= shift
	}
	tokens(norm.NFC.String(text), func(t token) { // so that a letter and its accent are one glyph
		m, advance := mark{token: t, x: x}, iconWidth
		switch {
		case t.char == '\n':
			endLine(len(marks), x)
			return
		case t.icon == "":
			m.glyph = c.fonts.glyph(font.Face, t.char)
			if advance = m.glyph.advance; m.glyph.missing {
				p.Missing = t.char
			}
			if c.Lengthen > 0 && !unicode.IsNumber(t.char) {
				advance *= 1 + c.Lengthen
			}
		}
		marks, x = append(marks, m), x+advance*font.Size*(1-font.Condense)
		if t.char == ' ' {
			lastSpace = len(marks) - 1
		} else if x > width && lastSpace > 0 {
			endLine(lastSpace, marks[lastSpace].x)
		}
	})
	endLine(len(marks), x)
	c.layouts[key] = p
	return p
}

// Paragraph paints text in a box. Each part of anchor runs from 0 (left or
// top) to 1 (right or bottom).
func (c *Canvas) Paragraph(p *Paragraph, box geom.Rect, anchor geom.Point, color Color) {
	font := p.Font
	pixels := font.Size * c.scale
	// Small letters need quarter-pixel places to look evenly spaced.
	places := 1.0
	if pixels < 24 {
		places = 4
	}
	middle := box.Y + (box.H-p.Height())*anchor.Y + font.Size/2
	for _, line := range p.lines {
		left := box.X + (box.W-line.width)*anchor.X
		for _, m := range line.marks {
			ink := cmp.Or(m.color, color)
			if m.icon != "" {
				side := font.Size * (1 - font.Condense)
				c.Icon(m.icon, geom.Pt(left+m.x+side/2, middle), side, ink)
				continue
			}
			at := c.device(geom.Pt(left+m.x, middle+font.Size*capHeight/2))
			x := math.Round(at.X*places) / places
			cell := c.Atlas.cell(&m.glyph.shape, pixels*(1-font.Condense), pixels, x-math.Floor(x))
			c.stamp(cell, geom.Pt(math.Floor(x), math.Round(at.Y)), geom.Pt(1, 0), geom.Pt(0, 1), c.ink(ink))
		}
		middle += font.Size * LineHeight
	}
}

// Lettering paints one line centered on the origin of a space, which is one em
// high. Unlike a Paragraph it can turn and grow; size is the largest it gets.
func (c *Canvas) Lettering(text string, face Face, size float64, t geom.Transform, color, edge Color) {
	p := c.Typeset(text, Font{Face: face, Size: 1}, math.Inf(1))
	const mostPixels = 256 // beyond which a few letters would crowd the fighters out of the atlas
	pixels := min(math.Exp2(math.Ceil(math.Log2(size*c.scale)*2)/2), mostPixels)
	draw := func(s *shape, x, drop float64, color Color) {
		origin := c.device(t.Apply(geom.Pt(x-p.Width/2, capHeight/2+drop)))
		c.stamp(c.Atlas.cell(s, pixels, pixels, 0), origin, t.X.Mul(c.scale/pixels), t.Y.Mul(c.scale/pixels), c.ink(color))
	}
	if edge != Clear {
		for _, m := range p.lines[0].marks {
			draw(m.glyph.outline(), m.x, 0.02, edge)
		}
	}
	for _, m := range p.lines[0].marks {
		draw(&m.glyph.shape, m.x, 0, color)
	}
}
