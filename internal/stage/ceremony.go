package stage

import (
	"math"

	"tournament-duel/internal/geom"
	"tournament-duel/internal/ui/paint"
)

// Ceremony paints the arena by night, with the winners crowned and dancing in it.
func Ceremony(c *paint.Canvas, view View, clock float64, winners []Figure) {
	scenery := Scenery{View: view, Night: 0.8, Roar: 0.7, Clock: clock}
	scenery.Arena(c)
	c.Glow(view.box(0, -40, 420, 260), winners[0].Tribe.Palette.Main.Fade(0.3))
	spread := min(view.Reach*0.46, 92)
	for i := range winners {
		across := float64(i) - float64(len(winners)-1)/2
		at := view.at(across*spread, 12-9*math.Abs(across), 0.8).Scale(-math.Copysign(1, across), 1)
		beat := clock + 0.3*float64(i)
		winners[i].Draw(c, at, Cheer.Pose(1, beat), beat)
	}
	crown := view.at(0, -186+3*math.Sin(clock*2), 1.9)
	c.Glow(geom.Around(crown.Origin, 130*view.Space.Unit(), 110*view.Space.Unit()), CoinColor.Fade(0.5))
	c.Sprite("crown", crown, paint.Palette{})
	scenery.Foreground(c)
	petals(c, view.Screen, winners[0].Tribe, clock)
}

// petals paints a shower of a tribe's colors over a box, by the given clock.
func petals(c *paint.Canvas, box geom.Rect, tribe Tribe, clock float64) {
	for i := range 60 {
		fall := math.Mod(geom.Noise(1, i)+clock*(0.1+0.1*geom.Noise(2, i)), 1)
		at := box.At(geom.Noise(3, i), fall).Add(geom.Pt(16*math.Sin(clock*2+float64(i)), 0))
		color := [...]paint.Color{tribe.Palette.Main, CoinColor, Bone}[i%3].Fade(5 - 5*fall)
		c.Sprite("icon.wins", geom.At(at, 0.55).Turn(clock*2+float64(i)).Scale(math.Cos(clock*5+float64(i)), 1), paint.Solid(color))
	}
}
