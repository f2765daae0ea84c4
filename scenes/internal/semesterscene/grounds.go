package semesterscene

import (
	"tournament-duel/internal/geom"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
)

// How far in front of the halls the walk along them begins and ends, in units.
const walkFar, walkNear = 26, 40

// paintWalks paints the walk along the halls, and the way to it from the tower.
func (c *campus) paintWalks(f *ui.Frame, ground geom.Rect) {
	paving, door := c.season.paving().Mix(c.season.lawn(), 0.25), geom.At(geom.Pt(c.tower, c.horizon), c.unit)
	polygon(f, door, paving, -9, 0, 9, 0, 22, walkNear-1, -22, walkNear-1)
	ground.CutTop(walkFar*c.unit, 0)
	f.Fill(f.Snap(ground.CutTop((walkNear-walkFar)*c.unit, 0)), paving)
}

func (c *campus) paintTrees(f *ui.Frame) {
	c.each(59, 76, func(i int, x float64) {
		if i != 0 { // the door of the tower stays clear
			at := geom.Pt(x+(geom.Noise(6, i)-0.5)*20*c.unit, c.horizon+(4+12*geom.Noise(7, i))*c.unit)
			c.season.paintTree(f, geom.At(at, c.unit*(0.6+0.3*geom.Noise(8, i))), i)
		}
	})
}

// paintGardens paints lamps and benches by the walk, and beds that grow as they come nearer.
func (c *campus) paintGardens(f *ui.Frame) {
	c.each(47, 50, func(i int, x float64) {
		t := geom.At(geom.Pt(x, c.horizon+(walkFar+3)*c.unit), c.unit*0.8)
		switch {
		case i%2 != 0:
			f.Sprite("semester.lamp", t, paint.Palette{})
			f.Glow(geom.Around(t.Apply(geom.Pt(0, -42)), 50*c.unit, 50*c.unit), gold.Fade(0.7*float64(c.season)))
		case i%4 != 0:
			f.Sprite("semester.bench", t, paint.Palette{})
		}
	})
	for row, depth := range [...]float64{58, 84, 122} {
		if c.horizon+depth*c.unit > c.box.Bottom() {
			return
		}
		size := 0.5 + depth/200
		c.each(44*size, 70*size, func(i int, x float64) {
			t := geom.At(geom.Pt(x, c.horizon+depth*c.unit), c.unit*size).Move(geom.Pt(24*geom.Noise(row, i)-12, -10*geom.Noise(i, row)))
			if geom.Noise(row+20, i) < 0.4 {
				paintShadow(f, t, 40)
				c.season.paintShrub(f, t)
			} else {
				f.Sprite("semester.tuft", t, paint.Solid(c.season.lawn().Fade(0.6)))
			}
		})
	}
}
