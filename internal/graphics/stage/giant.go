package stage

import (
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
)

// GiantScale is how much taller a boss stands than a fighter of its build.
const GiantScale = 1.3

// greatMaskScale fits a boss's mask, which is drawn 84 across, on a head.
const greatMaskScale = 0.72

// asGiant returns the figure in its boss's colors, and the space that it fills.
func (f *Figure) asGiant(at geom.Transform) (*Figure, geom.Transform) {
	giant := *f
	giant.Tribe.Palette.Main, giant.Tribe.Palette.Trim = IdolOf(f.Name).Colors()
	return &giant, at.Scale(GiantScale, GiantScale)
}

// face paints the figure's mask on a head: a boss's great one, or a fighter's before the headdress of its level.
func (f *Figure) face(c *paint.Canvas, head geom.Transform, palette paint.Palette) {
	if f.Name.IsGiant() {
		IdolOf(f.Name).mask(c, head.Move(geom.Pt(0, -4)).Scale(greatMaskScale, greatMaskScale), f.Wash)
		return
	}
	if f.Raises > 0 {
		headdress := [...]string{"headdress.plumes", "headdress.sun"}[min(f.Raises, 2)-1]
		c.Sprite(headdress, head, paint.Palette{Main: CoinColor, Trim: palette.Main, Light: Bone, Wash: f.Wash, Edge: f.Wash.Over(shadow)})
	}
	c.Sprite("mask."+f.Name.Key(), head, palette)
}
