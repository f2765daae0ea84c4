package semester

import (
	"math"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/ui"
)

// A season runs from 0, the start of term, through autumn to the snow of 1.
type season float64

// blend returns the color of something that is one way in summer, one in autumn and one in winter.
func (s season) blend(summer, autumn, winter ui.Color) ui.Color {
	return summer.Mix(autumn, geom.Progress(float64(s), 0.08, 0.42)).Mix(winter, s.snow())
}

// snow is how much of it has fallen, from 0 to 1.
func (s season) snow() float64 { return geom.Progress(float64(s), 0.7, 0.76) }

func (s season) lawn() ui.Color { return s.blend(0x86C95EFF, 0xAFC955FF, 0xEAF2FAFF) }

func (s season) paving() ui.Color { return s.blend(0xF0DFBBFF, 0xF0DFBBFF, 0xC9CFE6FF) }

// leafColor returns the color of an autumn leaf, for a shade from 0 to 1.
func leafColor(shade float64) ui.Color { return gold.Mix(0xE2532FFF, shade) }

// paintTree paints a spruce or a leafy tree, whichever its number gives.
func (s season) paintTree(f *ui.Frame, t geom.Transform, number int) {
	sprite := "semester.spruce"
	leaves := ui.Color(0x24705AFF)
	light := leaves.Mix(paint.White, s.snow())
	if geom.Noise(9, number) < 0.62 {
		sprite = "semester.tree"
		leaves = s.blend(0x4DAF55FF, leafColor(geom.Noise(10, number)), 0xE6ECFAFF)
		light = leaves.Mix(paint.White, 0.25)
	}
	paintShadow(f, t, 40)
	f.Sprite(sprite, t, paint.Palette{Main: leaves, Trim: leaves.Mix(0x2B3A67FF, 0.25), Dark: 0x5A3324FF, Light: light})
}

func (s season) paintShrub(f *ui.Frame, t geom.Transform) {
	leaves := s.blend(0x3C9A58FF, 0x4C8F4CFF, 0x3F7A6CFF)
	f.Sprite("semester.shrub", t, paint.Palette{
		Main: leaves.Mix(0xF2F6FCFF, s.snow()), Trim: leaves.Mix(ink, 0.3), Light: s.blend(funTint, 0xFF9D5CFF, alarm),
	})
}

// paintWeather paints falling leaves, or later snow. Under reduced motion the air is clear.
func (s season) paintWeather(f *ui.Frame) {
	if f.ReducedMotion {
		return
	}
	clock := f.Ambient()
	for i := range int(8 + 50*s*s) {
		fall := math.Mod(geom.Noise(11, i)+clock*(0.04+0.04*geom.Noise(12, i)), 1)
		at := f.Bounds.At(geom.Noise(13, i), fall).Add(geom.Pt(22*math.Sin(clock*0.9+float64(i)), 0))
		if geom.Noise(14, i) < s.snow() {
			f.Disc(at, 1.4+1.6*geom.Noise(15, i), paint.White.Fade(0.9))
		} else {
			leaf := geom.At(at, 1.1).Turn(clock+float64(i)).Scale(1, math.Cos(clock*2+float64(i)))
			f.Sprite("semester.leaf", leaf, paint.Solid(leafColor(geom.Noise(15, i))))
		}
	}
}
