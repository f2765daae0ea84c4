package stage

import (
	"math"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
)

// An effect is drawn from its age alone, so it needs no updating and looks the same at any speed.
type effect struct {
	on          duel.FighterID
	since, life float64
	draw        func(moment)
}

// A moment is one frame of an effect.
type moment struct {
	*paint.Canvas
	view          View
	place         func(duel.FighterID) geom.Transform
	at            geom.Transform // the place of the fighter that it is on
	t             float64        // from 0 to 1
	reducedMotion bool
}

func sparks(force float64, blocked bool, seed int) func(moment) {
	return func(m moment) {
		at := m.at.Move(geom.Pt(18, -58))
		color := firelight
		if blocked {
			color = DefenseColor
		}
		if flash := 1 - m.t/0.3; flash > 0 && !m.reducedMotion {
			size := (0.6 + force) * (1.3 - 0.5*flash)
			m.Glow(geom.Around(at.Origin, 150*size*at.Unit(), 150*size*at.Unit()), color.Fade(0.6*flash))
			m.Growth = 1.5 / size
			m.Sprite("burst", at.Turn(float64(seed)).Scale(size, size), paint.Solid(Bone.Fade(1.5*flash)))
			m.Growth = 1
		}
		for i := range 6 + int(22*force) {
			throw := geom.Polar(math.Pi+0.4+4*(geom.Noise(seed, i)-0.5), (30+90*force)*(0.4+geom.Noise(seed+1, i)))
			path := func(t float64) geom.Point { return at.Apply(throw.Mul(geom.EaseOut(t)).Add(geom.Pt(0, 30*t*t))) }
			m.Line(path(max(0, m.t-0.13)), path(m.t+0.02), 0.4*at.Unit(), 3*(1-m.t)*at.Unit(), color.Mix(Bone, geom.Noise(seed+2, i)))
		}
	}
}

func flyingCoins(count int) func(moment) {
	return func(m moment) {
		chief := m.view.Space.Apply(geom.Pt(0, horizon-50))
		unit := m.at.Unit()
		for i := range count {
			delay := 0.35 * float64(i) / float64(count)
			if t := geom.Progress(m.t, delay, delay+0.65); t > 0 && t < 1 {
				at := chief.Lerp(m.at.Apply(geom.Pt(0, -45)), t).Sub(geom.Pt(0, (34+26*geom.Noise(1, i))*unit*geom.Arc(t)))
				m.Sprite("coin", geom.At(at, unit*0.9).Scale(math.Cos(t*11+float64(i)), 1), paint.Palette{})
			}
		}
	}
}

func aura(color paint.Color) func(moment) {
	return func(m moment) {
		unit := m.at.Unit()
		m.Glow(geom.Around(m.at.Apply(geom.Pt(0, -50)), 150*unit, 200*unit), color.Fade(0.55*geom.Arc(m.t)))
		wave := (40 + 80*geom.EaseOut(m.t)) * unit
		m.Ring(geom.Around(m.at.Origin, wave, wave/4), 2*unit, color.Fade(1-m.t))
		for i := range 12 {
			rise := m.at.Move(geom.Pt(76*(geom.Noise(2, i)-0.5), -(30+90*geom.Noise(3, i))*geom.EaseOut(m.t)))
			m.Sprite("star", rise.Scale(0.5, 0.5), paint.Solid(color.Fade(2-2*m.t)))
		}
	}
}

// trail paints the mark that a strike leaves in the air, t seconds into it.
func trail(c *paint.Canvas, at geom.Transform, sprite string, t float64) {
	age := geom.Progress(t, ImpactTime-0.03, ImpactTime+0.12)
	switch palette := paint.Solid(Bone.Fade(0.85 * (1 - age))); {
	case age == 0 || age == 1:
	case sprite == streak:
		c.Sprite(sprite, at.Move(geom.Pt(84+16*age, -46)), palette)
	default:
		c.Sprite(sprite, at.Move(geom.Pt(38, -58)).Turn(0.5*age), palette)
	}
}

func snores(c *paint.Canvas, at geom.Transform, clock float64) {
	for i := range 3 {
		t := math.Mod(clock*0.5+float64(i)/3, 1)
		size := 26 * at.Unit()
		c.Lettering("Z", paint.Carved, size, geom.At(at.Apply(geom.Pt(22+22*t, -72-44*t)), size*(0.5+t/2)), Bone.Fade(geom.Arc(t)), paint.Clear)
	}
}
