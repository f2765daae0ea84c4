package semester

import (
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/ui"
)

// How far in front of the halls the walk along them begins and ends, in units.
const walkFar, walkNear = 26, 40

// paintWalks paints the walk along the halls, and the way to it from the tower.
func (s *scenery) paintWalks(f *ui.Frame, ground geom.Rect) {
	paving := s.season.paving().Mix(s.season.lawn(), 0.25)
	door := geom.At(geom.Pt(s.tower, s.horizon), s.unit)
	paintPolygon(f, door, paving, geom.Pt(-9, 0), geom.Pt(9, 0), geom.Pt(22, walkNear-1), geom.Pt(-22, walkNear-1))
	ground.CutTop(walkFar*s.unit, 0)
	f.Fill(f.Snap(ground.CutTop((walkNear-walkFar)*s.unit, 0)), paving)
}

func (s *scenery) paintTrees(f *ui.Frame) {
	s.eachSpot(59, 76, func(i int, x float64) {
		if i != 0 { // the door of the tower stays clear
			at := geom.Pt(x+(geom.Noise(6, i)-0.5)*20*s.unit, s.horizon+(4+12*geom.Noise(7, i))*s.unit)
			s.season.paintTree(f, geom.At(at, s.unit*(0.6+0.3*geom.Noise(8, i))), i)
		}
	})
}

// paintGardens paints lamps and benches by the walk, and beds that grow as they come nearer.
func (s *scenery) paintGardens(f *ui.Frame) {
	s.eachSpot(47, 50, func(i int, x float64) {
		t := geom.At(geom.Pt(x, s.horizon+(walkFar+3)*s.unit), s.unit*0.8)
		switch {
		case i%2 != 0:
			f.Sprite("semester.lamp", t, paint.Palette{})
			f.Glow(geom.Around(t.Apply(geom.Pt(0, -42)), 50*s.unit, 50*s.unit), gold.Fade(0.7*float64(s.season)))
		case i%4 != 0:
			f.Sprite("semester.bench", t, paint.Palette{})
		}
	})
	for row, depth := range []float64{58, 84, 122} {
		if s.horizon+depth*s.unit > s.box.Bottom() {
			return
		}
		size := 0.5 + depth/200
		s.eachSpot(44*size, 70*size, func(i int, x float64) {
			t := geom.At(geom.Pt(x, s.horizon+depth*s.unit), s.unit*size).Move(geom.Pt(24*geom.Noise(row, i)-12, -10*geom.Noise(i, row)))
			if geom.Noise(row+20, i) < 0.4 {
				paintShadow(f, t, 40)
				s.season.paintShrub(f, t)
			} else {
				f.Sprite("semester.tuft", t, paint.Solid(s.season.lawn().Fade(0.6)))
			}
		})
	}
}
