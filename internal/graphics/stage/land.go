package stage

import (
	"math"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
)

// A Land is a country in which a ring can stand.
type Land int

// The lands.
const (
	Plains Land = iota
	Marsh
	Ashes
	Heights
)

// A climate is how a land differs from the plains.
type climate struct {
	// air recolors the sky and the far mountains, and earth all that is nearer.
	air, earth ramp
	// flora stands on the nearer hills.
	flora [4]string
	// relief scales the mountains.
	relief float64
	// heavens is painted behind the mountains, and weather in front of the crowd.
	heavens, weather func(*Scenery, *paint.Canvas)
}

func (l Land) climate() climate {
	switch l {
	case Marsh:
		return climate{
			air:   ramp{0x040F16FF, 0x10384AFF, 0x2C7468FF, 0x8DB866FF, 0xE2E48CFF, 0xFDFFDCFF},
			earth: ramp{0x040B0CFF, 0x122C28FF, 0x3F5A34FF, 0x939450FF, 0xD2C878FF, 0xF6F0C0FF},
			flora: [...]string{"willow", "reeds", "stilts", "willow"}, relief: 0.3,
			weather: (*Scenery).fireflies,
		}
	case Ashes:
		return climate{
			air:   ramp{0x0A0408FF, 0x2E0E16FF, 0x82181CFF, 0xDC4220FF, 0xFF9430FF, 0xFFE08AFF},
			earth: ramp{0x080608FF, 0x241A20FF, 0x54424AFF, 0x9A847EFF, 0xD0B09AFF, 0xFFE8C8FF},
			flora: [...]string{"snag", "spire", "spire", "snag"}, relief: 1,
			heavens: (*Scenery).volcano, weather: (*Scenery).embers,
		}
	case Heights:
		return climate{
			air:   ramp{0x03051AFF, 0x101E52FF, 0x2E4C96FF, 0x6C98D4FF, 0xC4DEF6FF, 0xFFFFFFFF},
			earth: ramp{0x060818FF, 0x1A2248FF, 0x4C62A0FF, 0xA8BEE4FF, 0xE4EEFCFF, 0xFFFFFFFF},
			flora: [...]string{"pine", "pine", "cairn", "pine"}, relief: 1.6,
			heavens: (*Scenery).aurora, weather: (*Scenery).snow,
		}
	}
	return climate{flora: [...]string{"tree.flat", "tree.tall", "hut", "tree.flat"}, relief: 1}
}

// A ramp runs from a land's darkest color to its lightest.
type ramp [6]paint.Color

// recolor returns the ramp's color that is as bright as one of the plains. The zero ramp changes nothing.
func (r ramp) recolor(plain paint.Color) paint.Color {
	if r == (ramp{}) {
		return plain
	}
	along := plain.Brightness() * float64(len(r)-1)
	step := min(int(along), len(r)-2)
	return r[step].Mix(r[step+1], along-float64(step))
}

// volcano smokes on the horizon, to one side of the sun.
func (s *Scenery) volcano(c *paint.Canvas) {
	const puffs, lava = 9, paint.Color(0xFFA23AFF)
	cone := s.at(-min(s.span()*0.62, 250), horizon, 1)
	crater := cone.Move(geom.Pt(0, -124))
	for i := range puffs {
		age := math.Mod(s.Clock*0.04+float64(i)/puffs, 1)
		puff := crater.Apply(geom.Pt(90*age*age+14*geom.Noise(40, i)-7, -110*age))
		c.Disc(puff, (12+30*age)*cone.Unit(), shadow.Fade(0.5*geom.Arc(math.Sqrt(age))))
	}
	glowAt(c, crater, 150, lava.Fade(0.6+0.1*math.Sin(s.Clock*2)))
	c.Sprite("volcano", cone, paint.Palette{Main: s.airShade(0x6A2668FF, 0x33205CFF), Trim: lava})
}

// aurora hangs curtains of light in the sky.
func (s *Scenery) aurora(c *paint.Canvas) {
	const step = 14
	for band, color := range [...]paint.Color{0x5CF2B0FF, 0xB08CFFFF} {
		n := float64(band)
		var hem []geom.Point
		for x := -s.span() - step; x < s.span()+step; x += step {
			wave := 20*math.Sin(x/70+2*n+s.Clock*0.25) + 7*math.Sin(x/27-s.Clock*0.4)
			hem = append(hem, s.Space.Apply(geom.Pt(x, horizon-135-45*n+wave)))
		}
		c.Skyline(hem, s.Space.Apply(geom.Pt(0, horizon-50-45*n)).Y, color.Fade(0.4), color.Fade(0))
	}
}

func (s *Scenery) fireflies(c *paint.Canvas) {
	const mist, glow paint.Color = 0xD8F0B8FF, 0xEEFF7AFF
	bank := s.box(horizon-14, 2*s.span(), 36)
	c.Gradient(bank, mist.Fade(0), mist.Fade(0.2))
	c.Gradient(bank.Shift(0, bank.H), mist.Fade(0.2), mist.Fade(0))
	for i := range 22 {
		n := float64(i)
		drift := geom.Pt(16*math.Sin(s.Clock*0.5+n), 10*math.Sin(s.Clock*0.8+2*n))
		at := s.at((2*geom.Noise(41, i)-1)*s.span(), horizon+40-150*geom.Noise(42, i), 1).Move(drift)
		shine := math.Sin(s.Clock*1.5 + 3*n)
		glowAt(c, at, 20, glow.Fade(0.7*shine))
		c.Disc(at.Origin, 1.3*at.Unit(), glow.Fade(2*shine))
	}
}

func (s *Scenery) embers(c *paint.Canvas) { s.flakes(c, 36, -0.07, 0xFFA23AFF) }

func (s *Scenery) snow(c *paint.Canvas) { s.flakes(c, 70, 0.06, paint.White) }

// flakes paints specks that sink through the screen, or rise, by a part of its height each second.
func (s *Scenery) flakes(c *paint.Canvas, count int, sink float64, color paint.Color) {
	for i := range count {
		near := 0.5 + geom.Noise(43, i)
		way := geom.Noise(44, i) + s.Clock*sink*near
		way -= math.Floor(way)
		at := s.Screen.At(geom.Noise(45, i), way).Add(geom.Pt(14*math.Sin(s.Clock+float64(i)), 0))
		c.Disc(at, 1.5*near, color.Fade(geom.Arc(way)))
	}
}
