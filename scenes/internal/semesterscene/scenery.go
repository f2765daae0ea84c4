package semesterscene

import (
	"math"

	"tournament-duel/internal/geom"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
)

// A campus is the view behind every screen: mountains, halls and a clock tower.
type campus struct {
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

// backdrop returns the campus that fills the screen, and a little more.
func backdrop(f *ui.Frame, horizon, tower, unit float64) *campus {
	return &campus{box: f.Bounds.Inset(-150*unit, -8), horizon: horizon, tower: tower, unit: unit, hour: 10.15, clock: f.Ambient()}
}

func (c *campus) paint(f *ui.Frame) {
	ground := c.box
	sky := ground.CutTop(c.horizon-c.box.Y, 0)
	haze := c.season.blend(0xD9F3F0FF, 0xFFE0AEFF, 0xF4C9C4FF)
	f.Gradient(sky, c.season.blend(0x3D9BE0FF, 0x4F8FCCFF, 0x34468CFF), haze)
	c.paintClouds(f, sky)
	c.paintRange(f, 1, 150, haze.Mix(0x5870B4FF, 0.5))
	c.paintRange(f, 2, 95, haze.Mix(0x3C5A98FF, 0.68))
	f.Gradient(ground, c.season.blend(0x4FA35AFF, 0x8A9A48FF, 0xC4D2ECFF), c.season.blend(0x1F6650FF, 0x45603FFF, 0x7487BEFF))
	c.paintWalks(f, ground)
	c.paintHalls(f)
	c.paintTower(f)
	c.paintTrees(f)
	c.paintGardens(f)
}

// each calls visit for the places, a spacing apart and counted from the tower, where something so wide fits.
func (c *campus) each(spacing, width float64, visit func(i int, x float64)) {
	spacing, width = spacing*c.unit, width*c.unit
	for i := int((c.box.X - c.tower) / spacing); ; i++ {
		x := c.tower + float64(i)*spacing
		if x+width/2 > c.box.Right() {
			return
		}
		if x-width/2 >= c.box.X {
			visit(i, x)
		}
	}
}

func (c *campus) paintClouds(f *ui.Frame, sky geom.Rect) {
	c.each(190, 220, func(i int, x float64) {
		at := geom.Pt(x+(30*geom.Noise(1, i)+24*math.Sin(c.clock/9+float64(i)))*c.unit, sky.At(0, 0.24+0.3*geom.Noise(2, i)).Y)
		f.Sprite("semester.cloud", geom.At(at, c.unit*(0.8+0.7*geom.Noise(3, i))), paint.Solid(paint.White.Fade(0.75-0.45*c.season.snow())))
	})
}

// polygon paints a shape too large to keep as a sprite, from the x and y of each corner in a space.
func polygon(f *ui.Frame, t geom.Transform, color ui.Color, xy ...float64) {
	corners := make([]geom.Point, 0, 8)
	for i := 0; i < len(xy); i += 2 {
		corners = append(corners, t.Apply(geom.Pt(xy[i], xy[i+1])))
	}
	f.Polygon(color, corners...)
}

// paintRange paints a row of peaks, each with a lit side and a cap of snow.
func (c *campus) paintRange(f *ui.Frame, seed int, height float64, color ui.Color) {
	c.each(height*0.9, 0, func(i int, x float64) {
		rise := height * (0.62 + 0.38*geom.Noise(seed, i)) * c.unit
		x += (geom.Noise(seed+7, i) - 0.5) * rise * 0.6
		if rise = min(rise, (x-c.box.X)/1.2, (c.box.Right()-x)/1.2); rise <= 0 {
			return
		}
		peak := geom.At(geom.Pt(x, c.horizon-rise), rise)
		snow := 0.22 + 0.2*c.season.snow()
		polygon(f, peak, color, 0, 0, 1.2, 1, -1.2, 1)
		polygon(f, peak.Scale(snow, snow), color.Mix(paint.White, 0.8), 0, 0, 1.2, 1, 0.5, 0.8, 0.1, 1.25, -0.45, 0.8, -1.2, 1)
		polygon(f, peak, ink.Fade(0.13), 0, 0, 1.2, 1, 0.3, 1, 0.06, 0.4)
	})
}

func (c *campus) roof() ui.Color { return ui.Color(0x2F7F7AFF).Mix(0xF2F6FCFF, c.season.snow()) }

// stone returns the color of a wall, which dims as the evenings draw in.
func (c *campus) stone(color ui.Color) ui.Color { return color.Mix(0x4A4680FF, 0.3*c.season.snow()) }

func (c *campus) paintHalls(f *ui.Frame) {
	c.each(118, 112, func(i int, x float64) {
		floors, bays := 2+int(2*geom.Noise(4, i)), 4+int(3*geom.Noise(5, i))
		wall := geom.Rect{W: (float64(bays)*16 + 8) * c.unit, H: (float64(floors)*19 + 6) * c.unit}
		wall.X, wall.Y = x-wall.W/2, c.horizon-wall.H
		f.Fill(f.Snap(wall), c.stone([...]ui.Color{0xC9705AFF, 0xE8C79AFF, 0xB25B52FF}[(i%3+3)%3]))
		f.Fill(geom.Rect{X: wall.X, Y: wall.Y, W: wall.W, H: 3 * c.unit}, ink.Fade(0.25))
		half := wall.W/2/c.unit + 4
		polygon(f, geom.At(wall.At(0.5, 0), c.unit), c.roof(), -half, 0, 12-half, -15, half-12, -15, half, 0)
		for n := range floors * bays {
			glass := ui.Color(0x35406EFF)
			if geom.Noise(i, n) < 0.15+0.7*float64(c.season) {
				glass = 0xFFE08AFF
			}
			glyph(f, "semester.window", wall.Inset(4*c.unit, 3*c.unit).Cell(n, bays, floors, 0).Center(), 11*c.unit, glass)
		}
	})
}

func (c *campus) paintTower(f *ui.Frame) {
	t := geom.At(geom.Pt(c.tower, c.horizon), c.unit)
	f.Sprite("semester.tower", t, paint.Palette{Main: c.stone(0xF3DDB4FF), Trim: c.roof(), Dark: ink.Fade(0.16)})
	paintHands(f, t.Move(geom.Pt(0, -131)).Scale(1.45, 1.45), c.hour)
}
