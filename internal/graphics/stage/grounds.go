package stage

import (
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
)

// Beyond returns the view in which the chief and the crowd fill a strip of sky, and leave the ground below it bare.
func Beyond(screen, sky geom.Rect) View {
	const height, width, leastUnit = 128, 290, 0.55
	unit := max(min(sky.H/height, sky.W/width), leastUnit)
	origin := sky.At(0.5, 1).Sub(geom.Pt(0, horizon*unit))
	return View{Screen: screen, Space: geom.At(origin, unit), Reach: min(sky.W/2/unit, 420)}
}

// Grounds paints the arena without its ring, for fighters who stand in a [Scenery.Pit] of their own.
func (s *Scenery) Grounds(c *paint.Canvas) {
	s.distance(c)
	// The ground stays lit to the foot of the screen, or dark fighters would be lost on it.
	ground := s.Screen
	ground.CutTop(s.Space.Apply(geom.Pt(0, horizon)).Y+18*s.Space.Unit()-ground.Y, 0)
	lit := s.haze().Mix(s.silhouette(), 0.2)
	c.Gradient(ground.CutTop(20, 0), lit.Fade(0), lit)
	c.Gradient(ground, lit, s.shade(0x4A1C3CFF, 0x261838FF))
	s.standards(c)
	s.weather(c)
}

// Pit paints a ring of sand that fills a box. A small one has no stones and no pattern.
func (s *Scenery) Pit(c *paint.Canvas, box geom.Rect) {
	const depth, above, rim, leastDetailed = 95, 12, 64, 48 // the first three of the ring, with its stones
	if box.H < leastDetailed {
		c.Sprite("patch", geom.At(box.Center(), 1).Scale(box.W/42, box.H/11), paint.Solid(s.shade(0xE2834FFF, 0xAC6051FF)))
		return
	}
	unit := box.H / depth
	pit := *s
	pit.Space = geom.At(box.Center().Add(geom.Pt(0, above*unit)), unit)
	pit.Reach = (box.W/unit - rim) / (2 * 0.86)
	pit.ring(c)
}

// A Bearing is how a fighter holds itself between moves.
type Bearing int

// The bearings.
const (
	// OnGuard waits for a duel.
	OnGuard Bearing = iota
	// Doomed is about to fall.
	Doomed
	// Lifted hangs from the player's finger.
	Lifted
	// Seated has duelled already.
	Seated
	// Asleep sits the round out.
	Asleep
	// Fallen lies where it fell.
	Fallen
)

// Stand paints the figure with a bearing, on the origin of a space and facing along its x axis. The clock drives breathing.
func (f *Figure) Stand(c *paint.Canvas, at geom.Transform, bearing Bearing, clock float64) {
	p := f.pose(Idle, longestMove, clock)
	switch bearing {
	case OnGuard:
	case Fallen:
		p = f.pose(Fall, longestMove, clock)
	case Doomed:
		p = p.lerp(f.pose(Slump, 0.2, clock), 0.5)
	case Lifted:
		p = p.lerp(f.pose(Enter, 0.13, clock), 0.7)
	case Seated, Asleep:
		p = f.pose(Nap, longestMove, clock)
	}
	f.draw(c, at, p, clock)
	if bearing == Asleep {
		snores(c, at, clock)
	}
}
