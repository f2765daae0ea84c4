// Package paint turns shapes, sprites and text into one list of triangles.
//
// Sprites and glyphs are rasterized once, at the device's resolution, into one
// atlas of masks that are tinted as they are drawn. A whole frame is therefore
// a single draw call. The package never touches the GPU, so screens can be
// laid out and checked in tests with no display.
package paint

import (
	"math"
	"slices"

	"tournament-duel/internal/graphics/art"
	"tournament-duel/internal/graphics/geom"
)

// A Vertex is a corner of a triangle.
type Vertex struct {
	X, Y       float32 // in device pixels
	U, V       float32 // in atlas pixels; negative for a plain color
	R, G, B, A float32 // premultiplied
}

// A Canvas collects one frame. Positions are in the screen's own units.
type Canvas struct {
	Vertices []Vertex
	Indices  []uint32
	Atlas    Atlas

	// Opacity and Offset apply to everything drawn while they are set.
	Opacity float64
	Offset  geom.Point
	// Growth is how many times larger the sprites being drawn are about to get.
	// They are rasterized for that size, and so need no new masks on the way.
	Growth float64
	// Lengthen makes words this fraction longer, as a translation might. Layout checks set it.
	Lengthen float64

	scale float64 // device pixels to a unit
	// fineness is the part of that resolution which sprites get.
	fineness float64
	sprites  map[string]*sprite
	fonts    *fonts
	layouts  map[layoutKey]*Paragraph
	scratch  []geom.Point
}

// NewCanvas returns a canvas that draws the given sprites.
func NewCanvas(sprites art.Library) (*Canvas, error) {
	fonts, err := newFonts(sprites)
	if err != nil {
		return nil, err
	}
	c := &Canvas{sprites: map[string]*sprite{}, fonts: fonts, layouts: map[layoutKey]*Paragraph{}}
	for name, source := range sprites {
		c.sprites[name] = newSprite(source)
	}
	return c, nil
}

// Record replaces the frame with what draw paints, at scale device pixels to a
// unit. If the atlas fills up meanwhile, it is emptied, enlarged if it can be, and draw runs again.
func (c *Canvas) Record(scale float64, draw func()) {
	if scale != c.scale {
		c.scale, c.fineness = scale, min(1, finestScale/scale)
		c.Atlas.reset(minAtlasSize)
	}
	for attempt := 0; ; attempt++ {
		c.Vertices, c.Indices = c.Vertices[:0], c.Indices[:0]
		c.Opacity, c.Offset, c.Growth = 1, geom.Point{}, 1
		draw()
		if !c.Atlas.full || attempt == 2 {
			return
		}
		c.Atlas.reset(min(2*c.Atlas.Size, maxAtlasSize))
	}
}

// Raise moves the finished frame up by some device pixels.
func (c *Canvas) Raise(pixels float64) {
	for i := range c.Vertices {
		c.Vertices[i].Y -= float32(math.Round(pixels))
	}
}

// rgba is a premultiplied color, ready for a vertex.
type rgba struct{ r, g, b, a float32 }

func (c *Canvas) ink(color Color) rgba {
	a := float32(color&0xFF) * float32(c.Opacity) * (1.0 / 255)
	k := a * (1.0 / 255)
	return rgba{float32(color>>24) * k, float32(color>>16&0xFF) * k, float32(color>>8&0xFF) * k, a}
}

func (c *Canvas) device(p geom.Point) geom.Point { return p.Add(c.Offset).Mul(c.scale) }

// Snap moves a box's edges to whole device pixels, which keeps them sharp.
func (c *Canvas) Snap(r geom.Rect) geom.Rect {
	snap := func(v float64) float64 { return math.Round(v*c.scale) / c.scale }
	x, y := snap(r.X), snap(r.Y)
	return geom.Rect{X: x, Y: y, W: snap(r.Right()) - x, H: snap(r.Bottom()) - y}
}

// set fills a vertex in place, which is much quicker than building one and copying it.
func (v *Vertex) set(p geom.Point, u, w float32, ink rgba) {
	v.X, v.Y, v.U, v.V, v.R, v.G, v.B, v.A = float32(p.X), float32(p.Y), u, w, ink.r, ink.g, ink.b, ink.a
}

// extend adds n vertices, and returns them to be set.
func (c *Canvas) extend(n int) []Vertex {
	first := len(c.Vertices)
	if first+n > cap(c.Vertices) {
		c.Vertices = slices.Grow(c.Vertices, n)
	}
	c.Vertices = c.Vertices[:first+n]
	return c.Vertices[first:]
}

// vertex adds a corner of plain color at a device position.
func (c *Canvas) vertex(p geom.Point, ink rgba) { c.extend(1)[0].set(p, -1, -1, ink) }

func (c *Canvas) nextIndex() uint32 { return uint32(len(c.Vertices)) }

func (c *Canvas) quad(p, q, r, s uint32) { c.Indices = append(c.Indices, p, q, r, p, r, s) }

// stamp draws an atlas cell. One of its pixels spans x and y on the device.
func (c *Canvas) stamp(cell *cell, origin, x, y geom.Point, ink rgba) {
	if cell.w == 0 {
		return
	}
	first := c.nextIndex()
	corner := origin.Add(x.Mul(float64(cell.left))).Add(y.Mul(float64(cell.top)))
	across, down := x.Mul(float64(cell.w)), y.Mul(float64(cell.h))
	left, top, right, bottom := float32(cell.x), float32(cell.y), float32(cell.x+cell.w), float32(cell.y+cell.h)
	v := (*[4]Vertex)(c.extend(4))
	v[0].set(corner, left, top, ink)
	v[1].set(corner.Add(across), right, top, ink)
	v[2].set(corner.Add(across).Add(down), right, bottom, ink)
	v[3].set(corner.Add(down), left, bottom, ink)
	c.quad(first, first+1, first+2, first+3)
}
