package stage

import (
	"math"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
)

// horizon is where the ground ends, behind the ring.
const horizon = -66

// A View places the stage on the screen.
type View struct {
	// Screen is all that the scenery must cover.
	Screen geom.Rect
	// Space has its origin in the middle of the ring.
	Space geom.Transform
	// Reach is how far to each side of that there is room for fighters.
	Reach float64
}

// Frame returns the view that fits the ring, and the chief above it, into a box of the screen.
func Frame(screen, box geom.Rect) View {
	const width, above, below = 290, 212, 26
	unit := min(box.W/width, box.H/(above+below))
	spare := box.H - (above+below)*unit
	origin := geom.Pt(box.Center().X, box.Bottom()-below*unit-spare*0.25)
	return View{Screen: screen, Space: geom.At(origin, unit), Reach: min(box.W/2/unit, 300)}
}

func (v View) at(x, y, scale float64) geom.Transform {
	return v.Space.Move(geom.Pt(x, y)).Scale(scale, scale)
}

// box returns a box whose middle is above or below that of the ring.
func (v View) box(y, w, h float64) geom.Rect {
	return geom.Around(v.Space.Apply(geom.Pt(0, y)), w*v.Space.Unit(), h*v.Space.Unit())
}

// span returns how far the screen stretches to the farther side of the ring.
func (v View) span() float64 {
	return max(v.Space.Origin.X-v.Screen.X, v.Screen.Right()-v.Space.Origin.X)/v.Space.Unit() + 20
}

// Scenery is the place where the tournament is held.
type Scenery struct {
	View
	Land Land
	// Idol, if set, looms over the ring in the chief's place.
	Idol Idol
	// Night runs from 0, sunset, to 1.
	Night float64
	// Roar runs from 0, when the crowd only sways, to 1.
	Roar float64
	// Rays runs from 0 to 1, when the sun sends beams across the sky.
	Rays  float64
	Clock float64
}

// shade returns the color of something on the ground, given its colors on the plains.
func (s *Scenery) shade(sunset, night paint.Color) paint.Color {
	return s.Land.climate().earth.recolor(sunset.Mix(night, s.Night))
}

// airShade is shade for something in the sky, or far off.
func (s *Scenery) airShade(sunset, night paint.Color) paint.Color {
	return s.Land.climate().air.recolor(sunset.Mix(night, s.Night))
}

// Landscape paints the sky, the hills and the bare ground. It has no sun, which would glare between panels.
func (s *Scenery) Landscape(c *paint.Canvas) {
	s.sky(c)
	s.land(c)
}

// Wilds is [Scenery.Landscape] with the land's weather.
func (s *Scenery) Wilds(c *paint.Canvas) {
	s.Landscape(c)
	s.weather(c)
}

func (s *Scenery) land(c *paint.Canvas) {
	s.clouds(c)
	if heavens := s.Land.climate().heavens; heavens != nil {
		heavens(s, c)
	}
	s.hills(c)
	ground := s.Screen.Inset(-20, -20)
	ground.CutTop(s.Space.Apply(geom.Pt(0, horizon)).Y-ground.Y, 0)
	near := s.shade(0x3B1838FF, 0x1C1230FF)
	c.Gradient(ground.CutTop(150*s.Space.Unit(), 0), s.haze(), near)
	if ground.H > 0 {
		c.Gradient(ground, near, shadow)
	}
}

// Arena paints the landscape, and on it everything behind the fighters.
func (s *Scenery) Arena(c *paint.Canvas) {
	s.distance(c)
	s.ring(c)
	s.standards(c)
	s.weather(c)
}

func (s *Scenery) weather(c *paint.Canvas) {
	if weather := s.Land.climate().weather; weather != nil {
		weather(s, c)
	}
}

// distance paints all that lies beyond the ring.
func (s *Scenery) distance(c *paint.Canvas) {
	s.sky(c)
	s.sun(c)
	s.land(c)
	s.chief(c)
	s.crowd(c)
}

// standards paints each tribe's banner, totem and fire.
func (s *Scenery) standards(c *paint.Canvas) {
	for side := range duel.Side(2) {
		toward := float64(2*side - 1)
		palette := TribeOf(side).Palette
		s.banner(c, toward*min(s.Reach*0.62, 180), toward, TribeOf(side))
		c.Sprite("totem", s.at(toward*max(s.Reach-8, 190), horizon+14, 0.92), paint.Palette{Main: palette.Main, Trim: firelight, Dark: s.silhouette()})
		s.brazier(c, s.at(toward*34, horizon-48, 0.44), toward)
	}
}

// Foreground paints what stands between the fighters and the viewer.
func (s *Scenery) Foreground(c *paint.Canvas) {
	for _, toward := range [...]float64{-1, 1} {
		s.brazier(c, s.at(toward*(s.Reach*0.86+32), 27, 1.05), 3*toward)
		for i := range 5 {
			x := toward * (s.span() - 14 - 34*float64(i)*geom.Noise(int(toward), i))
			sway := 0.05 * math.Sin(s.Clock*1.3+x)
			c.Sprite("grass", s.at(x, 44+26*geom.Noise(9, i), 1.1).Turn(sway), paint.Solid(shadow))
		}
	}
}

// haze returns the color of the ground at the horizon.
func (s *Scenery) haze() paint.Color { return s.shade(0x93394AFF, 0x47294FFF) }

func (s *Scenery) silhouette() paint.Color { return s.shade(0x2E1231FF, 0x130B24FF) }

func (s *Scenery) ring(c *paint.Canvas) {
	const y, depth = -14, 88
	width := 2*s.Reach*0.86 + 50
	c.Oval(s.box(y+2, width+14, depth+7), s.shade(0x6B2841FF, 0x33203FFF))
	c.Oval(s.box(y, width, depth), s.shade(0xD9734CFF, 0x9A5350FF))
	c.Oval(s.box(y+6, width*0.66, depth*0.62), s.shade(0xEB9258FF, 0xBE6E52FF))
	const rays = 26
	sand := s.at(0, y+6, 1).Scale(width/400, depth/426.0) // on which the inner oval is a circle
	pattern := paint.Solid(s.shade(0xF7B070FF, 0xC98060FF))
	for i := range rays {
		c.Sprite("ray", sand.Turn(2*math.Pi*float64(i)/rays).Move(geom.Pt(139, 0)).Scale(1.3, 1.3), pattern)
	}
	stones := int(width / 13)
	palette := paint.Palette{Main: s.shade(0x542340FF, 0x2B1B3CFF), Trim: s.shade(0xC4665AFF, 0x84506AFF)}
	for i := range stones {
		p := geom.Polar(2*math.Pi*float64(i)/float64(stones), 1)
		size := (0.62 + 0.25*p.Y) * (0.8 + 0.4*geom.Noise(4, i))
		c.Sprite("stone", s.at(p.X*(width/2+3), y+2+p.Y*(depth/2+2), size), palette)
	}
	c.Glow(s.box(y, width*1.2, depth*2.2), firelight.Fade(0.16+0.02*math.Sin(s.Clock*9)))
}

func (s *Scenery) chief(c *paint.Canvas) {
	c.Sprite("rock", s.at(0, horizon-14, 0.8), paint.Palette{Main: s.shade(0x4A1C3CFF, 0x211636FF), Trim: s.shade(0xE08A5AFF, 0x7A5070FF), Dark: s.silhouette()})
	if s.Idol != "" {
		s.Idol.loom(c, s.at(0, horizon-46, 0.9), s.silhouette(), s.Clock, s.Roar)
		return
	}
	seatedChief(c, s.at(0, horizon-45, 0.72), s.silhouette(), s.Clock, s.Roar)
}

func (s *Scenery) crowd(c *paint.Canvas) {
	const spacing = 12
	watchers := [...]string{"watcher.0", "watcher.1", "watcher.2", "watcher.3"}
	for row, color := range [...]paint.Color{s.shade(0x5A2145FF, 0x21183CFF), s.silhouette()} {
		for i := -int(s.span() / spacing); i <= int(s.span()/spacing); i++ {
			x := (float64(i) + 0.7*geom.Noise(row, i)) * spacing
			luck := geom.Noise(row+2, i)
			if math.Abs(x) < 58 {
				continue
			}
			beat := math.Sin(s.Clock*(2+luck) + 9*luck)
			jump := s.Roar * 7 * math.Abs(math.Sin(s.Clock*(6+3*luck)+9*luck))
			at := s.at(x, horizon-7+7*float64(row)-jump, 0.5+0.12*float64(row)+0.1*luck).Turn(0.04 * beat)
			c.Sprite(watchers[int(geom.Noise(row+4, i)*3.6)], at, paint.Solid(color))
			if s.Roar+0.08 > geom.Noise(row+6, i) {
				c.Sprite("watcher.arms", at.Turn(0.1*beat), paint.Solid(color))
			}
		}
	}
	// A low bank hides their feet.
	bank := s.box(horizon+4, 2*s.span(), 9)
	c.Fill(bank, s.silhouette())
	c.Gradient(bank.Shift(0, bank.H), s.silhouette(), s.silhouette().Fade(0))
}

func (s *Scenery) banner(c *paint.Canvas, x, wind float64, tribe Tribe) {
	const links, height = 8, 112
	pole := s.at(x, horizon, 1)
	unit := s.Space.Unit()
	var top, bottom [links + 1]geom.Point
	for i := range top {
		t := float64(i) / links
		wave := geom.Pt(wind*46*t, -height+13+6*t+4.5*t*math.Sin(s.Clock*3.4-5*t+x))
		half := 11 * (1 - t) // Ember's flag ends in a point, and Tide's in a curve
		if tribe.Key != TribeOf(duel.Team1).Key {
			half = 10 * math.Sqrt(1-t*t*t*0.97)
		}
		top[i], bottom[i] = pole.Apply(wave.Sub(geom.Pt(0, half))), pole.Apply(wave.Add(geom.Pt(0, half)))
	}
	c.Ribbon(top[:], bottom[:], tribe.Palette.Main.Mix(tribe.Palette.Trim, s.Night))
	c.Sprite("icon."+tribe.Key, geom.At(top[2].Lerp(bottom[2], 0.5), 0.55*unit), paint.Solid(s.silhouette()))
	c.Line(pole.Origin, pole.Apply(geom.Pt(0, -height-3)), 2.6*unit, 1.8*unit, s.silhouette())
}

func (s *Scenery) brazier(c *paint.Canvas, at geom.Transform, phase float64) {
	fire := at.Move(geom.Pt(0, -20))
	t := s.Clock + phase
	glow := (130 + 60*s.Night + 8*math.Sin(t*11)) * at.Unit()
	c.Glow(geom.Around(fire.Apply(geom.Pt(0, -10)), glow, glow), paint.Color(0xFF8A3CFF).Fade(0.4+0.2*s.Night))
	for i, color := range [...]paint.Color{0xF2502EFF, 0xFFA23AFF, 0xFFEFA8FF} {
		n := float64(i)
		size := 1.2 - 0.34*n
		flip := float64(1 - 2*(i%2))
		tongue := fire.Turn(0.1*math.Sin(t*(7+n)+n)).Scale(flip*size, size*(1+0.14*math.Sin(t*(10+3*n)+2*n)))
		c.Sprite("flame", tongue, paint.Solid(color))
	}
	for i := range 6 {
		age := math.Mod(math.Abs(t*0.5+geom.Noise(7, i)), 1)
		spark := fire.Move(geom.Pt(20*(geom.Noise(8, i)-0.5)+7*age*math.Sin(t*2+float64(i)), -14-66*age))
		c.Sprite("joint", spark.Scale(1.1, 1.1), paint.Solid(firelight.Fade(1-age)))
	}
	c.Sprite("brazier", at, paint.Palette{Main: firelight, Dark: shadow})
}
