package paint

import "tournament-duel/internal/graphics/geom"

// A Tracing is a copy of some triangles, which is quicker to paint again than whatever made them.
type Tracing struct {
	vertices []Vertex
	indices  []uint32 // counted from its own first vertex
	under    conditions
}

// conditions are all that triangles take from the canvas.
type conditions struct {
	era     int // of the atlas, which is emptied whenever the scale changes
	opacity float64
	offset  geom.Point
}

func (c *Canvas) conditions() conditions { return conditions{c.Atlas.era, c.Opacity, c.Offset} }

// Trace calls draw, and keeps what it paints in t.
func (c *Canvas) Trace(t *Tracing, draw func()) {
	vertex, index := c.nextIndex(), len(c.Indices)
	t.under = c.conditions()
	draw()
	t.vertices, t.indices = append(t.vertices[:0], c.Vertices[vertex:]...), t.indices[:0]
	for _, i := range c.Indices[index:] {
		t.indices = append(t.indices, i-vertex)
	}
}

// Retrace paints a tracing, unless the canvas would now paint it otherwise. It reports whether it did.
func (c *Canvas) Retrace(t *Tracing) bool {
	if t.under != c.conditions() {
		return false
	}
	vertex, index := c.nextIndex(), len(c.Indices)
	c.Vertices, c.Indices = append(c.Vertices, t.vertices...), append(c.Indices, t.indices...)
	for i := range c.Indices[index:] {
		c.Indices[index+i] += vertex
	}
	return true
}
