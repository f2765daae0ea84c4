package paint

import (
	"math"
	"strings"

	"tournament-duel/internal/graphics/art"
	"tournament-duel/internal/graphics/geom"
)

// EdgeWidth is that of a sprite's outline, in the sprite's own units.
const EdgeWidth = 1.1

// finestScale is the most pixels to a unit that sprites get: a 4K screen's worth, which the atlas can just hold.
const finestScale = 3

type sprite struct {
	source art.Sprite
	layers []shape
	edge   shape // empty until it is first drawn
}

func newSprite(source art.Sprite) *sprite {
	s := &sprite{source: source}
	for _, layer := range source {
		s.layers = append(s.layers, shape{Layer: *layer})
	}
	return s
}

// A Palette gives a sprite's inks their colors.
type Palette struct {
	Main, Trim, Dark, Light Color
	// Wash is laid over every layer, as strongly as it is opaque.
	Wash Color
	// Edge, if set, outlines the sprite.
	Edge Color
}

// Solid returns the palette that paints a sprite as a silhouette.
func Solid(color Color) Palette { return Palette{Main: color, Trim: color, Dark: color, Light: color} }

// Color returns what the palette makes of an ink.
func (p *Palette) Color(ink art.Ink) Color {
	color := Color(ink)
	if ink < art.Roles {
		color = [...]Color{art.Main: p.Main, art.Trim: p.Trim, art.Dark: p.Dark, art.Light: p.Light}[ink]
	}
	if p.Wash == Clear {
		return color
	}
	return p.Wash.Over(color)&^0xFF | color&0xFF
}

// Sprite paints a sprite in the given space. A name that the art lacks is a
// fault in the program, and panics.
func (c *Canvas) Sprite(name string, t geom.Transform, palette Palette) {
	if unit := geom.Longer(t.X, t.Y) * c.scale; unit >= 0.05 {
		size := maskSize(unit * c.Growth * c.fineness)
		c.layers(name, c.device(t.Origin), t.X.Mul(c.scale/size), t.Y.Mul(c.scale/size), size, &palette)
	}
}

// SpriteScale returns the pixels to a unit of the screen that sprites are rasterized with.
func (c *Canvas) SpriteScale() float64 { return c.scale * c.fineness }

// maskSize rounds a scale up to one of four to the octave, so that a sprite
// which grows or breathes is not rasterized anew for every frame.
func maskSize(scale float64) float64 {
	const dropped = 1<<(52-2) - 1 // all of the mantissa but its top two bits
	return math.Float64frombits((math.Float64bits(scale) + dropped) &^ dropped)
}

// iconSize is the side of the square, centered on the origin, that icons are drawn in.
const iconSize = 20

// Icon paints the sprite "icon.NAME" in a square, aligned to device pixels.
func (c *Canvas) Icon(name string, center geom.Point, side float64, color Color) {
	palette := Solid(color)
	c.layers("icon."+name, round(c.device(center)), geom.Pt(1, 0), geom.Pt(0, 1), math.Round(side*c.scale)/iconSize, &palette)
}

// layers paints a sprite's masks of one size. One of their pixels spans x and y on the device.
func (c *Canvas) layers(name string, origin, x, y geom.Point, size float64, palette *Palette) {
	sprite, ok := c.sprites[name]
	if !ok {
		panic("paint: no sprite is called " + strings.Clone(name)) // a copy, so that names can stay off the heap
	}
	if palette.Edge != Clear {
		if sprite.edge.Polygons == nil {
			sprite.edge.Polygons = art.Grown(sprite.source.Polygons(), EdgeWidth)
		}
		c.stamp(c.Atlas.cell(&sprite.edge, size, size, 0), origin, x, y, c.ink(palette.Edge))
	}
	for i := range sprite.layers {
		layer := &sprite.layers[i]
		c.stamp(c.Atlas.cell(layer, size, size, 0), origin, x, y, c.ink(palette.Color(layer.Ink)))
	}
}

func round(p geom.Point) geom.Point { return geom.Pt(math.Round(p.X), math.Round(p.Y)) }
