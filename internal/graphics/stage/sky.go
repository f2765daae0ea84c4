package stage

import (
	"math"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
)

func (s *Scenery) sky(c *paint.Canvas) {
	sky := s.Screen.Inset(-20, -20)
	sky.H = s.Space.Apply(geom.Pt(0, horizon)).Y - sky.Y + 1
	stops := [...]paint.Color{
		s.airShade(0x2C1650FF, 0x0B0A26FF), s.airShade(0x6A2668FF, 0x191545FF), s.airShade(0xC8456AFF, 0x33205CFF),
		s.airShade(0xFF8A55FF, 0x662F66FF), s.airShade(0xFFC070FF, 0xB04C5CFF),
	}
	for i := range len(stops) - 1 {
		c.Gradient(c.Snap(sky.Row(i, len(stops)-1, 0)), stops[i], stops[i+1])
	}
	for i := range 70 {
		height := geom.Noise(2, i)
		shine := (0.45 + s.Night - 1.5*height) * (0.75 + 0.25*math.Sin(s.Clock*2+float64(i)))
		if size := (0.1 + 0.2*geom.Noise(3, i)*geom.Noise(4, i)) * s.Space.Unit(); shine > 0 {
			c.Sprite("star", geom.At(sky.At(geom.Noise(1, i), height*0.75), size), paint.Solid(Bone.Fade(shine)))
		}
	}
}

func (s *Scenery) sun(c *paint.Canvas) {
	y := horizon - 62 + 46*s.Night
	sun := s.airShade(0xFFE3A0FF, 0xF2685AFF)
	for i := 0; i < 18 && s.Rays > 0; i++ {
		beam := s.at(0, y, 1).Turn(s.Clock*0.02 + float64(i)*math.Pi/9)
		c.Beam(beam.Origin, beam.Apply(geom.Pt(440, -34)), beam.Apply(geom.Pt(440, 34)), sun.Fade(0.26*s.Rays))
	}
	c.Oval(s.box(y, 236, 236), sun.Fade(0.1))
	c.Oval(s.box(y, 192, 192), sun.Fade(0.18))
	c.Oval(s.box(y, 156, 156), sun)
}

func (s *Scenery) clouds(c *paint.Canvas) {
	wrap := 2*s.span() + 200
	for i := range 6 {
		x := math.Mod(geom.Noise(5, i)*wrap+s.Clock*(1+2*geom.Noise(6, i)), wrap) - wrap/2
		cloud := s.at(x, horizon-78-20*float64(i), 0.7+0.6*geom.Noise(7, i)).Scale(1, 0.6)
		c.Sprite("cloud", cloud, paint.Solid(s.airShade(0xFF9C80FF, 0x5A3572FF).Fade(0.5-0.06*float64(i))))
	}
	for i := range 4 {
		n := float64(i)
		x := math.Mod(wrap*0.62+s.Clock*7+n*17, wrap) - wrap/2
		bird := s.at(x, horizon-128+9*math.Abs(n-1.6), 0.5).Scale(1, 0.2+math.Sin(s.Clock*6+n*2))
		c.Sprite("bird", bird, paint.Solid(s.silhouette().Fade(1-2*s.Night)))
	}
}

// peaks returns the height of a mountain range, from 0 to 1, in straight slopes.
func peaks(seed int, x float64) float64 {
	cell := math.Floor(x)
	height := func(i int) float64 { return 0.55*geom.Noise(seed, i) + 0.45*float64(i&1) }
	return geom.Lerp(height(int(cell)), height(int(cell)+1), x-cell)
}

// valley returns how high the hills may stand: low in the middle, to leave room for the sun.
func valley(x float64) float64 {
	return 0.25 + 0.75*geom.Smooth(geom.Progress(math.Abs(x), 30, 260))
}

func (s *Scenery) hills(c *paint.Canvas) {
	climate := s.Land.climate()
	mountains := func(x float64) float64 {
		return 22 + 84*climate.relief*valley(x)*(0.82*peaks(11, x/60)+0.18*peaks(12, x/20))
	}
	downs := func(x float64) float64 { return 20 + valley(x)*(24+11*math.Sin(x/52+1)+5*math.Sin(x/23)) }
	s.ridge(c, mountains, s.airShade(0xB8476BFF, 0x3B2760FF), s.airShade(0xF2805EFF, 0x7A3866FF))
	near := s.shade(0x83305CFF, 0x2A1D4CFF)
	for i := -int(s.span() / 46); i <= int(s.span()/46); i++ {
		x := (float64(i) + 0.6*geom.Noise(13, i)) * 46
		luck := geom.Noise(14, i)
		if math.Abs(x) > 100 && luck < 0.8 {
			c.Sprite(climate.flora[int(luck*5)], s.at(x, horizon-downs(x)+1, 0.4+0.3*geom.Noise(15, i)), paint.Palette{Main: near, Trim: firelight})
		}
	}
	s.ridge(c, downs, near, s.shade(0xB84A5AFF, 0x452854FF))
}

func (s *Scenery) ridge(c *paint.Canvas, height func(x float64) float64, top, bottom paint.Color) {
	const step = 10
	reach := math.Ceil(s.span()/step) * step
	line := make([]geom.Point, 0, 128)
	for x := -reach; x <= reach; x += step {
		line = append(line, s.Space.Apply(geom.Pt(x, horizon-height(x))))
	}
	c.Skyline(line, s.Space.Apply(geom.Pt(0, horizon)).Y+1, top, bottom)
}
