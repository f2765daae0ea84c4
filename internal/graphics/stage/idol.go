package stage

import (
	"math"
	"strings"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/match/roster"
)

// An Idol is the great mask of a boss, by the boss's key. The empty Idol is none.
type Idol string

// IdolOf returns the mask of one of [roster.Giants].
func IdolOf(giant roster.Name) Idol {
	return Idol(strings.ReplaceAll(strings.ToLower(giant.Key()), " ", "-"))
}

// Colors returns the mask's two.
func (i Idol) Colors() (main, trim paint.Color) {
	switch i {
	case "mudmother":
		return 0x9DB844FF, 0x4C6A2AFF
	case "old-tusk":
		return 0xC8A284FF, 0x6A4638FF
	case "stiltwalker":
		return 0xDCE8F0FF, 0x4C8CA0FF
	case "cinder-ape":
		return 0xFF7A30FF, 0x7A5A60FF
	case "storm-elk":
		return 0x8CA8E8FF, 0x40508CFF
	case "glass-fox":
		return 0x9CE8F2FF, 0x4C9CC8FF
	case "red-queen":
		return 0xF0404CFF, 0x8C1838FF
	case "pale-widow":
		return 0xD8C8F5FF, 0x8870B8FF
	}
	return 0x6C70C8FF, 0x34306EFF // the Carrion King
}

// Draw paints the mask as large as a box allows, under a wash.
func (i Idol) Draw(c *paint.Canvas, box geom.Rect, wash paint.Color) {
	const size = 84 // in the art's units
	i.mask(c, geom.At(box.Center(), min(box.W, box.H)/size), wash)
}

func (i Idol) mask(c *paint.Canvas, at geom.Transform, wash paint.Color) {
	main, trim := i.Colors()
	c.Sprite("idol."+string(i), at, paint.Palette{Main: main, Trim: trim, Dark: shadow, Light: Bone, Wash: wash, Edge: shadow})
}

// loom paints the boss in its cloak, on a seat. It rears up as the crowd roars.
func (i Idol) loom(c *paint.Canvas, seat geom.Transform, cloak paint.Color, clock, roar float64) {
	main, trim := i.Colors()
	head := seat.Move(geom.Pt(0, -52+2*math.Sin(clock*1.2)-8*roar)).Turn(0.04 * math.Sin(clock*0.7))
	glowAt(c, head, 190, main.Fade(0.35+0.3*roar))
	c.Sprite("cloak", seat, paint.Palette{Main: trim, Dark: cloak})
	i.mask(c, head, paint.Clear)
}
