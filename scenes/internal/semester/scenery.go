package semester

import (
	"math"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/ui"
)

// scenery is the view behind every screen: mountains, halls and a clock tower.
type scenery struct {
	// box is what the view fills. Nothing is painted outside it.
	box geom.Rect
	// horizon is the y that the halls stand on, and tower the x of the clock.
	horizon, tower float64
	// unit is a two-hundredth of the tower's height.
	unit   float64
	season season
	// hour is the time on the tower, and clock the seconds that drive the weather.
	hour, clock float64
}

// backdrop returns the scenery that fills the screen, and a little more.
func backdrop(f *ui.Frame, horizon, tower, unit float64) *scenery {
	return &scenery{box: f.Bounds.Inset(-150*unit, -8), horizon: horizon, tower: tower, unit: unit, hour: 10.15, clock: f.Ambient()}
}

func (s *scenery) paint(f *ui.Frame) {
	ground := s.box
	sky := ground.CutTop(s.horizon-s.box.Y, 0)
	haze := s.season.blend(0xD9F3F0FF, 0xFFE0AEFF, 0xF4C9C4FF)
	f.Gradient(sky, s.season.blend(0x3D9BE0FF, 0x4F8FCCFF, 0x34468CFF), haze)
	s.paintClouds(f, sky)
	s.paintRange(f, 1, 150, haze.Mix(0x5870B4FF, 0.5))
	s.paintRange(f, 2, 95, haze.Mix(0x3C5A98FF, 0.68))
	f.Gradient(ground, s.season.blend(0x4FA35AFF, 0x8A9A48FF, 0xC4D2ECFF), s.season.blend(0x1F6650FF, 0x45603FFF, 0x7487BEFF))
	s.paintWalks(f, ground)
	s.paintHalls(f)
	s.paintTower(f)
	s.paintTrees(f)
	s.paintGardens(f)
}

// eachSpot calls visit for the places, a spacing apart and counted from the tower, where something so wide fits.
func (s *scenery) eachSpot(spacing, width float64, visit func(i int, x float64)) {
	spacing, width = spacing*s.unit, width*s.unit
	for i := int((s.box.X - s.tower) / spacing); ; i++ {
		x := s.tower + float64(i)*spacing
		if x+width/2 > s.box.Right() {
			return
		}
		if x-width/2 >= s.box.X {
			visit(i, x)
		}
	}
}

func (s *scenery) paintClouds(f *ui.Frame, sky geom.Rect) {
	s.eachSpot(190, 220, func(i int, x float64) {
		at := geom.Pt(x+(30*geom.Noise(1, i)+24*math.Sin(s.clock/9+float64(i)))*s.unit, sky.At(0, 0.24+0.3*geom.Noise(2, i)).Y)
		f.Sprite("semester.cloud", geom.At(at, s.unit*(0.8+0.7*geom.Noise(3, i))), paint.Solid(paint.White.Fade(0.75-0.45*s.season.snow())))
	})
}

// paintPolygon paints a shape too large to keep as a sprite, from its corners in a space.
func paintPolygon(f *ui.Frame, t geom.Transform, color ui.Color, corners ...geom.Point) {
	placed := make([]geom.Point, len(corners))
	for i, corner := range corners {
		placed[i] = t.Apply(corner)
	}
	f.Polygon(color, placed...)
}

// paintRange paints a row of peaks, each with a lit side and a cap of snow.
func (s *scenery) paintRange(f *ui.Frame, seed int, height float64, color ui.Color) {
	s.eachSpot(height*0.9, 0, func(i int, x float64) {
		rise := height * (0.62 + 0.38*geom.Noise(seed, i)) * s.unit
		x += (geom.Noise(seed+7, i) - 0.5) * rise * 0.6
		rise = min(rise, (x-s.box.X)/1.2, (s.box.Right()-x)/1.2)
		if rise <= 0 {
			return
		}
		peak := geom.At(geom.Pt(x, s.horizon-rise), rise)
		snow := 0.22 + 0.2*s.season.snow()
		top, right, left := geom.Pt(0, 0), geom.Pt(1.2, 1), geom.Pt(-1.2, 1)
		paintPolygon(f, peak, color, top, right, left)
		paintPolygon(f, peak.Scale(snow, snow), color.Mix(paint.White, 0.8), top, right, geom.Pt(0.5, 0.8), geom.Pt(0.1, 1.25), geom.Pt(-0.45, 0.8), left)
		paintPolygon(f, peak, ink.Fade(0.13), top, right, geom.Pt(0.3, 1), geom.Pt(0.06, 0.4))
	})
}

func (s *scenery) roof() ui.Color { return ui.Color(0x2F7F7AFF).Mix(0xF2F6FCFF, s.season.snow()) }

// stone returns the color of a wall, which dims as the evenings draw in.
func (s *scenery) stone(color ui.Color) ui.Color { return color.Mix(0x4A4680FF, 0.3*s.season.snow()) }

func (s *scenery) paintHalls(f *ui.Frame) {
	s.eachSpot(118, 112, func(i int, x float64) {
		floors, bays := 2+int(2*geom.Noise(4, i)), 4+int(3*geom.Noise(5, i))
		wall := geom.Rect{W: (float64(bays)*16 + 8) * s.unit, H: (float64(floors)*19 + 6) * s.unit}
		wall.X, wall.Y = x-wall.W/2, s.horizon-wall.H
		f.Fill(f.Snap(wall), s.stone([]ui.Color{0xC9705AFF, 0xE8C79AFF, 0xB25B52FF}[(i%3+3)%3]))
		f.Fill(geom.Rect{X: wall.X, Y: wall.Y, W: wall.W, H: 3 * s.unit}, ink.Fade(0.25))
		half := wall.W/2/s.unit + 4
		paintPolygon(f, geom.At(wall.At(0.5, 0), s.unit), s.roof(), geom.Pt(-half, 0), geom.Pt(12-half, -15), geom.Pt(half-12, -15), geom.Pt(half, 0))
		for n := range floors * bays {
			glass := ui.Color(0x35406EFF)
			if geom.Noise(i, n) < 0.15+0.7*float64(s.season) {
				glass = 0xFFE08AFF
			}
			paintGlyph(f, "semester.window", wall.Inset(4*s.unit, 3*s.unit).Cell(n, bays, floors, 0).Center(), 11*s.unit, glass)
		}
	})
}

func (s *scenery) paintTower(f *ui.Frame) {
	t := geom.At(geom.Pt(s.tower, s.horizon), s.unit)
	f.Sprite("semester.tower", t, paint.Palette{Main: s.stone(0xF3DDB4FF), Trim: s.roof(), Dark: ink.Fade(0.16)})
	paintHands(f, t.Move(geom.Pt(0, -131)).Scale(1.45, 1.45), s.hour)
}
