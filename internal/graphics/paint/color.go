package paint

import (
	"tournament-duel/internal/graphics/geom"
)

// A Color is 0xRRGGBBAA, not premultiplied.
type Color uint32

// Plain colors.
const (
	Clear Color = 0
	White Color = 0xFFFFFFFF
	Black Color = 0x000000FF
)

func (c Color) channel(shift int) float64 { return float64(c >> shift & 0xFF) }

// Fade multiplies the opacity by k, from 0 to 1.
func (c Color) Fade(k float64) Color { return c&^0xFF | Color(c.channel(0)*geom.Clamp(k, 0, 1)+0.5) }

// Mix returns the color a fraction t of the way to d.
func (c Color) Mix(d Color, t float64) Color {
	k := uint64(geom.Clamp(t, 0, 1)*256 + 0.5)
	// With each channel in 16 bits of its own, one sum mixes all four.
	const lanes, halves = 0x00FF_00FF_00FF_00FF, 0x0080_0080_0080_0080
	spread := func(c Color) uint64 { return uint64(c&0x00FF00FF) | uint64(c&0xFF00FF00)<<24 }
	mixed := (spread(c)*(256-k) + spread(d)*k + halves) >> 8 & lanes
	return Color(mixed | mixed>>24)
}

// Over returns what shows when c is painted on an opaque background.
func (c Color) Over(background Color) Color { return background.Mix(c|0xFF, c.channel(0)/255) }

// Brightness returns roughly how light the color looks, from 0 to 1.
func (c Color) Brightness() float64 {
	return (0.3*c.channel(24) + 0.59*c.channel(16) + 0.11*c.channel(8)) / 255
}
