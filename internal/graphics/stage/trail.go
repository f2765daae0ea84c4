package stage

import (
	"math"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
)

// Trail paints a path that climbs through the hills to a peak at its last stop.
// Size is the room that a stop takes, and the path is lit as far as the one reached.
func Trail(c *paint.Canvas, screen geom.Rect, stops []geom.Point, size float64, reached int, clock float64) {
	const ranges = 5
	summit := stops[len(stops)-1]
	unit := size / 64
	skyline := geom.Lerp(summit.Y, screen.Bottom(), 0.3)
	sky := Scenery{View: View{Screen: screen, Space: geom.At(geom.Pt(screen.Center().X, skyline-horizon*unit+60*unit), unit)}, Night: 0.15, Clock: clock}
	sky.sky(c)
	for i, radius := range [...]float64{1.9, 1.45, 1.05} {
		c.Disc(summit, radius*size, paint.Color(0xFFE3A0FF).Fade([...]float64{0.1, 0.18, 1}[i]))
	}
	sky.clouds(c)

	for i := range ranges {
		depth := float64(i) / (ranges - 1)
		base := geom.Lerp(skyline, screen.Bottom()-0.9*size, depth)
		ground := func(x float64) float64 {
			rolling := base + unit*(16*math.Sin(x/unit/90+float64(i)*2.1)+7*math.Sin(x/unit/37+float64(i)))
			if i > 0 {
				return rolling
			}
			crags := unit * 46 * peaks(21, x/unit/52)
			top := rolling - crags
			for _, stop := range stops { // none may hang in the sky
				away := math.Abs(x - stop.X)
				rise := -0.62 * size
				if stop == summit {
					rise = 0.3 * size
				}
				top = min(top, stop.Y+rise+away*0.72-crags*min(1, away/size/4))
			}
			return top
		}
		color := paint.Color(0x7C2F62FF).Mix(0x26102DFF, math.Pow(depth, 0.8))
		var ridge []geom.Point
		for x := screen.X - 10; x < screen.Right()+20; x += 8 * unit {
			ridge = append(ridge, geom.Pt(x, ground(x)))
		}
		for j := 0; i > 0 && float64(j)*70*unit < screen.W; j++ {
			x := (float64(j) + geom.Noise(20+i, j)) * 70 * unit
			luck := geom.Noise(30+i, j)
			if luck < 0.64 {
				c.Sprite(Plains.climate().flora[int(luck*6.2)], geom.At(geom.Pt(x, ground(x)+2*unit), unit*(0.5+0.5*depth)), paint.Palette{Main: color, Trim: firelight})
			}
		}
		c.Skyline(ridge, min(base+screen.H*0.3, screen.Bottom()+1), color, color.Mix(0xF2805EFF, 0.3*(1-depth)))
		if i == 0 {
			c.Sprite("peak", geom.At(summit.Add(geom.Pt(0, 0.3*size)), unit), paint.Palette{Main: 0xFFD9B8FF, Trim: 0x83305C70})
		}
	}
	Footprints(c, stops, unit, reached)
}

// Footprints paints a dotted path through some stops, which is lit as far as the one reached.
func Footprints(c *paint.Canvas, stops []geom.Point, unit float64, reached int) {
	for i := range len(stops) - 1 {
		color := Bone.Fade(0.35)
		if i < reached {
			color = CoinColor
		}
		steps := int(stops[i+1].Sub(stops[i]).Len() / (13 * unit))
		for step := range steps {
			at := along(stops, i, float64(step)/float64(steps))
			c.Disc(at.Add(geom.Pt(0, 1.5*unit)), 4.2*unit, shadow.Fade(0.5))
			c.Disc(at, 3.4*unit, color)
		}
	}
}

// along returns a point of the smooth curve through the stops, between one and the next.
func along(stops []geom.Point, i int, t float64) geom.Point {
	at := func(j int) geom.Point { return stops[geom.Clamp(j, 0, len(stops)-1)] }
	a, d := at(i), at(i+1)
	b, c := a.Add(d.Sub(at(i-1)).Mul(0.22)), d.Sub(at(i+2).Sub(a).Mul(0.22))
	middle := b.Lerp(c, t)
	return a.Lerp(b, t).Lerp(middle, t).Lerp(middle.Lerp(c.Lerp(d, t), t), t)
}

// Medallion paints a figure's mask on a round shield: in shadow if it is locked, and glowing if it is next.
func Medallion(c *paint.Canvas, box geom.Rect, figure Figure, locked, next bool, clock float64) {
	center, radius := box.Center(), box.W/2
	rim := figure.Tribe.Palette.Main
	face := figure.Tribe.Palette.Trim.Mix(shadow, 0.6)
	if locked {
		rim = 0x6E4468FF
		face = 0x2A1737FF
		figure.Wash = 0x43264FFF
		radius *= 0.82
	}
	if next {
		rim = CoinColor
		c.Glow(box.Inset(-radius*1.1, -radius*1.1), CoinColor.Fade(0.75+0.2*math.Sin(clock*3)))
	}
	c.Disc(center, radius, shadow)
	c.Disc(center, radius*0.94, rim)
	c.Disc(center, radius*0.84, face)
	figure.Mask(c, geom.At(center.Add(geom.Pt(0, radius*0.1)), radius/33))
	if locked {
		c.Icon("lock", center.Add(geom.Pt(0, radius*0.1)), radius*0.55, 0xD9BFCBFF)
	}
}
