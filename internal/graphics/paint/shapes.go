package paint

import (
	"math"
	"slices"

	"tournament-duel/internal/graphics/geom"
)

// Fill paints a box.
func (c *Canvas) Fill(r geom.Rect, color Color) { c.Gradient(r, color, color) }

// Gradient paints a box that shades from top to bottom.
func (c *Canvas) Gradient(r geom.Rect, top, bottom Color) {
	first, upper, lower := c.nextIndex(), c.ink(top), c.ink(bottom)
	c.vertex(c.device(r.At(0, 0)), upper)
	c.vertex(c.device(r.At(1, 0)), upper)
	c.vertex(c.device(r.At(1, 1)), lower)
	c.vertex(c.device(r.At(0, 1)), lower)
	c.quad(first, first+1, first+2, first+3)
}

// Quad paints four corners with no smoothing, so that two which share an edge show no seam.
func (c *Canvas) Quad(color Color, p, q, r, s geom.Point) {
	first, ink := c.nextIndex(), c.ink(color)
	for _, corner := range [...]geom.Point{p, q, r, s} {
		c.vertex(c.device(corner), ink)
	}
	c.quad(first, first+1, first+2, first+3)
}

// Beam paints a triangle that fades away from its first corner.
func (c *Canvas) Beam(source, left, right geom.Point, color Color) {
	first := c.nextIndex()
	c.vertex(c.device(source), c.ink(color))
	c.vertex(c.device(left), rgba{})
	c.vertex(c.device(right), rgba{})
	c.Indices = append(c.Indices, first, first+1, first+2)
}

// Polygon paints a polygon whose every corner can be seen from the first.
// Its edge fades over one device pixel, which is all the smoothing it needs.
func (c *Canvas) Polygon(color Color, points ...geom.Point) {
	ink := c.ink(color)
	first := c.bands(points, band{-0.5, ink}, band{0.5, rgba{}})
	for i := range uint32(len(points) - 2) {
		c.Indices = append(c.Indices, first, first+2*(i+1), first+2*(i+2))
	}
}

// Outline paints a border of the given width just inside a polygon.
func (c *Canvas) Outline(color Color, width float64, points ...geom.Point) {
	ink, w := c.ink(color), max(math.Round(width*c.scale), 1)
	c.bands(points, band{-w - 0.5, rgba{}}, band{-w + 0.5, ink}, band{-0.5, ink}, band{0.5, rgba{}})
}

// A band is a color at a distance, in device pixels, outside a polygon's edge.
type band struct {
	offset float64
	ink    rgba
}

// bands shades from each band to the next all around a polygon, and returns
// the index of the first vertex. Each corner has one vertex for each band.
func (c *Canvas) bands(points []geom.Point, bands ...band) uint32 {
	first, n, stride := c.nextIndex(), len(points), uint32(len(bands))
	outward := math.Copysign(1, geom.Area(points))
	before := points[0].Sub(points[n-1]).Normal()
	for i, p := range points {
		following := (i + 1) % n
		after := points[following].Sub(p).Normal()
		at, miter := c.device(p), geom.Miter(before, after).Mul(outward)
		here, next := first+uint32(i)*stride, first+uint32(following)*stride
		before = after
		for j, b := range bands {
			c.vertex(at.Add(miter.Mul(b.offset)), b.ink)
			if j := uint32(j); j > 0 {
				c.quad(here+j-1, here+j, next+j, next+j-1)
			}
		}
	}
	return first
}

func (c *Canvas) oval(box geom.Rect) []geom.Point {
	sides := geom.Clamp(int(3.4*math.Sqrt(max(box.W, box.H, 0)*c.scale)), 8, 96)
	c.scratch = geom.AppendOval(c.scratch[:0], box.Center(), geom.Pt(box.W/2, box.H/2), sides)
	return c.scratch
}

// Oval paints the ellipse that fits a box.
func (c *Canvas) Oval(box geom.Rect, color Color) { c.Polygon(color, c.oval(box)...) }

// Ring paints the border of the ellipse that fits a box.
func (c *Canvas) Ring(box geom.Rect, width float64, color Color) {
	c.Outline(color, width, c.oval(box)...)
}

// Disc paints a circle.
func (c *Canvas) Disc(center geom.Point, radius float64, color Color) {
	c.Oval(geom.Around(center, 2*radius, 2*radius), color)
}

// Line paints a straight stroke that tapers from one width to another.
func (c *Canvas) Line(from, to geom.Point, fromWidth, toWidth float64, color Color) {
	normal := to.Sub(from).Normal()
	a, b := normal.Mul(fromWidth/2), normal.Mul(toWidth/2)
	// Only its long sides are smoothed, which needs no miters: there are hundreds of these in a frame.
	first, ink, fringe := c.nextIndex(), c.ink(color), normal.Mul(0.5)
	for _, end := range [...][2]geom.Point{{from.Add(a), from.Sub(a)}, {to.Add(b), to.Sub(b)}} {
		left, right := c.device(end[0]), c.device(end[1])
		c.vertex(left.Add(fringe), rgba{})
		c.vertex(left.Sub(fringe), ink)
		c.vertex(right.Add(fringe), ink)
		c.vertex(right.Sub(fringe), rgba{})
	}
	for i := first; i < first+3; i++ {
		c.quad(i, i+1, i+5, i+4)
	}
}

// Glow adds light that is brightest in the middle of a box and gone at its edge.
func (c *Canvas) Glow(box geom.Rect, color Color) {
	ink := c.ink(color)
	ink.a = 0 // a premultiplied color with no alpha adds to what is behind it
	c.stamp(c.Atlas.glowCell(), c.device(box.Center()), geom.Pt(box.W*c.scale/(2*glowRadius), 0), geom.Pt(0, box.H*c.scale/(2*glowRadius)), ink)
}

// Skyline paints the land under a ridge that runs left to right, down to floor.
func (c *Canvas) Skyline(ridge []geom.Point, floor float64, top, bottom Color) {
	first, peak := c.nextIndex(), geom.Bounds(ridge).Y
	for i, p := range ridge {
		edge := c.device(p)
		c.vertex(edge.Sub(geom.Pt(0, 1.2)), rgba{})
		c.vertex(edge, c.ink(top.Mix(bottom, geom.Progress(p.Y, peak, floor))))
		c.vertex(c.device(geom.Pt(p.X, max(floor, p.Y))), c.ink(bottom))
		if here := first + 3*uint32(i); i > 0 {
			c.quad(here-3, here, here+1, here-2)
			c.quad(here-2, here+1, here+2, here-1)
		}
	}
}

// Ribbon paints the strip between two edges that have the same number of points.
func (c *Canvas) Ribbon(left, right []geom.Point, color Color) {
	c.scratch = append(c.scratch[:0], left...)
	for _, p := range slices.Backward(right) {
		c.scratch = append(c.scratch, p)
	}
	first := c.bands(c.scratch, band{-0.5, c.ink(color)}, band{0.5, rgba{}})
	last := first + 2*uint32(len(c.scratch)-1)
	for i := uint32(0); i < 2*uint32(len(left)-1); i += 2 {
		c.quad(first+i, first+i+2, last-i-2, last-i)
	}
}
