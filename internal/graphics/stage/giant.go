package stage

import (
	"math"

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

// EntranceTime is the seconds in which a giant arrives in the ring, or leaves it.
const EntranceTime = 1.1

// Entrance paints a giant some seconds into its own way of arriving in the ring.
func (l Land) Entrance(c *paint.Canvas, view View, giant Figure, seconds, clock float64) {
	away := 1 - geom.EaseOut(geom.Progress(seconds, 0, EntranceTime))
	l.giantScene(c, view, &giant, away, giant.pose(Idle, 0, clock), clock)
}

// Downfall paints a giant some seconds into its fall. Its body then goes the way that it came, and leaves its mask.
func (l Land) Downfall(c *paint.Canvas, view View, giant Figure, seconds, clock float64) {
	away := geom.Progress(seconds, EntranceTime, 2*EntranceTime)
	l.giantScene(c, view, &giant, away*away, giant.pose(Fall, min(seconds/2, longestMove), 0), 0)
	if away > 0 {
		trophy := view.at(0, -70*geom.EaseOut(away)+3*math.Sin(2*clock), 1.5*geom.EaseOut(away))
		glowAt(c, trophy, 170, CoinColor.Fade(0.5))
		IdolOf(giant.Name).mask(c, trophy.Turn(-0.2), paint.Clear)
	}
}

// giantScene paints the ring with a giant who is some way, from 0 to 1, from its place in it.
func (l Land) giantScene(c *paint.Canvas, view View, giant *Figure, away float64, p pose, clock float64) {
	idol := IdolOf(giant.Name)
	color, _ := idol.Colors()
	scenery := Scenery{View: view, Land: l, Night: 0.7, Roar: 1 - away, Clock: clock}
	scenery.Arena(c)
	c.Glow(view.box(-80, 420, 320), color.Fade(0.5*(1-away)))
	if away < 1 {
		giant.draw(c, idol.approach(view.at(0, 14, 1.15).Scale(-1, 1), away), p, clock)
	}
	scenery.Foreground(c)
}

// approach returns a giant's place when it is some way, from 0 to 1, from arriving.
func (i Idol) approach(place geom.Transform, away float64) geom.Transform {
	const far = 520
	near := 1 - away
	switch i {
	case "mudmother": // wells up from a puddle
		return place.Scale(1+away, near)
	case "old-tusk": // charges
		return place.Move(geom.Pt(-far*away, 0)).Turn(0.5 * away)
	case "stiltwalker": // strides
		return place.Move(geom.Pt(-far*away, -40*math.Abs(math.Sin(3*math.Pi*away)))).Scale(1, 1+away)
	case "glass-fox": // turns like a mirror
		return place.Scale(math.Cos(2.5*math.Pi*away), 1)
	case "red-queen": // comes from the throne
		return place.Move(geom.Pt(0, -70*away)).Scale(near, near)
	case "cinder-ape": // somersaults
		return place.Move(geom.Pt(far*away, -160*math.Sin(math.Pi*away))).Turn(4 * math.Pi * away)
	case "pale-widow": // lets herself down
		return place.Move(geom.Pt(0, -far*away)).Turn(math.Pi * away)
	case "storm-elk": // strikes like lightning
		return place.Move(geom.Pt(60*away*math.Sin(20*away), 0)).Scale(near, 1+4*away)
	}
	return place.Move(geom.Pt(-far*away, -far*away*away)).Turn(away) // the Carrion King swoops
}
