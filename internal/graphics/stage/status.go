package stage

import (
	"math"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
)

// statusBehind paints what powers have left on a figure, where that goes behind its body.
func (f *Figure) statusBehind(c *paint.Canvas, s *skeleton, clock float64) {
	if f.Status.Risen {
		beat := 3.6 + 0.25*math.Sin(3*clock)
		c.Sprite("icon.second-life", s.chest.Move(geom.Pt(-4, -22)).Scale(beat, 4), paint.Solid(ghostColor.Fade(0.6)))
	}
	if f.Status.Boost.Attack > 0 {
		glowAt(c, s.body.Move(s.arms[0][2]), 90, AttackColor)
	}
	if f.Status.Boost.Defense > 0 {
		glowAt(c, s.body.Move(s.arms[1][2]), 90, DefenseColor)
	}
}

// statusInFront paints the rest: a crack for lost defense, bones for gained attack, and the fumes of poison.
func (f *Figure) statusInFront(c *paint.Canvas, s *skeleton, clock float64) {
	if f.Status.Sundered > 0 {
		c.Sprite("crack", s.body.Move(s.arms[1][2]), paint.Palette{Main: DefenseColor, Wash: f.Wash, Edge: shadow})
	}
	if f.Status.Gorged > 0 {
		for _, side := range []float64{-1, 1} {
			at := s.chest.Move(geom.Pt(5*side, 3)).Scale(0.7*side, 0.7)
			c.Sprite("icon.carrion", at, paint.Palette{Main: goreColor, Wash: f.Wash, Edge: shadow})
		}
	}
	if f.Status.Poison > 0 {
		const bubbles = 6
		glowAt(c, s.chest.Move(geom.Pt(0, -16)), 70, venomColor.Fade(0.5))
		for i := range bubbles {
			t := math.Mod(0.45*clock+float64(i)/bubbles, 1)
			at := s.chest.Apply(geom.Pt(50*(geom.Noise(9, i)-0.5), -62*t))
			c.Disc(at, (2+2.5*t)*s.chest.Unit(), venomColor.Fade(1.5*geom.Arc(t)))
		}
	}
}

func glowAt(c *paint.Canvas, at geom.Transform, size float64, color paint.Color) {
	size *= at.Unit()
	c.Glow(geom.Around(at.Origin, size, size), color)
}
