package stage

import (
	"math"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
)

// Ceremony paints the arena by night, with the winners dancing in it under a crown and a few words.
// Their fallen sit at its edge.
func (l Land) Ceremony(c *paint.Canvas, view View, clock float64, winners, fallen []Figure, words string) {
	scenery := Scenery{View: view, Land: l, Night: 0.8, Roar: 0.7, Clock: clock}
	scenery.Arena(c)
	c.Glow(view.box(-40, 420, 260), winners[0].Tribe.Palette.Main.Fade(0.3))
	spread := view.spread()
	for i, figure := range fallen {
		side := float64(2*(i%2) - 1)
		figure.Wash = scenery.haze().Fade(0.4)
		figure.Stand(c, view.at(side*spread*(1.65-0.7*float64(i/2)), -22, 0.56).Scale(-side, 1), Seated, 0)
	}
	for i := range winners {
		beat := clock + 0.3*float64(i)
		winners[i].act(c, view.abreast(i, len(winners)), Cheer, 1, beat)
	}
	scenery.Foreground(c)
	petals(c, view.Screen, winners[0].Tribe, clock)

	banner := view.at(0, -184+2*math.Sin(clock*2), 1)
	size := min(34, 1.7*view.Reach/c.Typeset(words, paint.Font{Face: paint.Carved, Size: 1}, math.Inf(1)).Width)
	c.Glow(view.box(-194, 300, 120), CoinColor.Fade(0.3))
	c.Sprite("crown", banner.Move(geom.Pt(0, -size*0.45-6)).Scale(1.3, 1.3), paint.Palette{})
	c.Lettering(words, paint.Carved, size*banner.Unit(), banner.Scale(size, size), Bone, shadow)
}

// Defeat paints the arena at dead of night, with a beaten team sitting in it, under any boss that beat it.
func (l Land) Defeat(c *paint.Canvas, view View, clock float64, fallen []Figure, victor Idol) {
	const gloom = 0.45
	scenery := Scenery{View: view, Land: l, Idol: victor, Night: 1, Clock: clock}
	scenery.Arena(c)
	c.Fill(view.Screen, shadow.Fade(gloom))
	for i, figure := range fallen {
		figure.Wash = shadow.Fade(gloom / 2)
		figure.Stand(c, view.abreast(i, len(fallen)), Seated, 0)
	}
	scenery.Foreground(c)
}

// spread returns the distance between neighbors who stand abreast in the ring.
func (v View) spread() float64 { return min(v.Reach*0.46, 92) }

// abreast returns the place of one of them, who faces the middle.
func (v View) abreast(i, count int) geom.Transform {
	across := float64(i) - float64(count-1)/2
	return v.at(across*v.spread(), 12-9*math.Abs(across), 0.8).Scale(-math.Copysign(1, across), 1)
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
