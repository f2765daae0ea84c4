package lineup

import (
	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
)

// glideTime is the seconds that everyone takes to get from one shot to the next.
const glideTime = 0.28

// A spot is where a fighter stands, how large it is, and where its plate goes. One of no size is off the stage.
type spot struct {
	feet  geom.Point
	unit  float64
	plate geom.Rect
}

// A shot is where everything on the stage is.
type shot struct {
	spots [2 * duel.TeamSize]spot
	pits  [duel.TeamSize]geom.Rect
}

// A camera glides from one shot to the next, which is why there is no cut between an order and its battle.
type camera struct {
	from, to, now shot
	// left is the seconds until it gets there.
	left float64
	// bounds are those of the last picture. There is no gliding from a picture of another size.
	bounds geom.Rect
}

// aim sets where everything is to go, and works out where it is now.
func (c *camera) aim(f *ui.Frame, goal shot) {
	if goal != c.to {
		c.from, c.to, c.left = c.now, goal, glideTime
	}
	if f.Bounds != c.bounds || f.ReducedMotion {
		c.bounds, c.left = f.Bounds, 0
	}
	c.now = c.to
	if !c.gliding() {
		return
	}
	f.Animate()
	t := geom.Smooth(1 - c.left/glideTime)
	for i, from := range c.from.spots {
		if to := c.to.spots[i]; from.unit > 0 && to.unit > 0 {
			c.now.spots[i] = spot{from.feet.Lerp(to.feet, t), geom.Lerp(from.unit, to.unit, t), from.plate.Lerp(to.plate, t)}
		}
	}
	for i, from := range c.from.pits {
		if to := c.to.pits[i]; from.W > 0 && to.W > 0 {
			c.now.pits[i] = from.Lerp(to, t)
		}
	}
}

func (c *camera) gliding() bool { return c.left > 0 }

// place returns where a fighter stands, with the x axis toward its rival.
func (c *camera) place(id duel.FighterID) geom.Transform {
	s := c.now.spots[id-1]
	return geom.At(s.feet, s.unit).Scale(-outward(id.Side()), 1)
}

// growth returns how many times larger than now a fighter is to be rasterized: for the larger end of the glide, so that it needs
// no new masks on the way, but never so finely that eight fighters would overflow the atlas of a 4K screen.
func (c *camera) growth(f *ui.Frame, id duel.FighterID) float64 {
	const mostPixels = 4.5 // to one of the stage's units
	unit := c.to.spots[id-1].unit
	if c.gliding() {
		unit = max(unit, c.from.spots[id-1].unit)
	}
	return min(unit, mostPixels/f.SpriteScale()) / c.now.spots[id-1].unit
}
