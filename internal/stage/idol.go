package stage

import (
	"math"

	"tournament-duel/internal/geom"
	"tournament-duel/internal/ui/paint"
)

// An Idol is the great mask of a boss. The zero Idol is none.
type Idol struct {
	// Key names it in the art.
	Key        string
	Main, Trim paint.Color
}

// Draw paints the mask as large as a box allows, under a wash.
func (i Idol) Draw(c *paint.Canvas, box geom.Rect, wash paint.Color) {
	const size = 84 // in the art's units
	i.mask(c, geom.At(box.Center(), min(box.W, box.H)/size), wash)
}

func (i Idol) mask(c *paint.Canvas, at geom.Transform, wash paint.Color) {
	c.Sprite("idol."+i.Key, at, paint.Palette{Main: i.Main, Trim: i.Trim, Dark: shadow, Light: Bone, Wash: wash, Edge: shadow})
}

// loom paints the boss in its cloak, on a seat. It rears up as the crowd roars.
func (i Idol) loom(c *paint.Canvas, seat geom.Transform, cloak paint.Color, clock, roar float64) {
	head := seat.Move(geom.Pt(0, -52+2*math.Sin(clock*1.2)-8*roar)).Turn(0.04 * math.Sin(clock*0.7))
	glowAt(c, head, 190, i.Main.Fade(0.35+0.3*roar))
	c.Sprite("cloak", seat, paint.Palette{Main: i.Trim, Dark: cloak})
	i.mask(c, head, paint.Clear)
}
