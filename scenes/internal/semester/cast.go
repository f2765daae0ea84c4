package semester

import (
	"math"

	"tournament-duel/internal/extras/semester"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/ui"
)

// cellUnits is the width of a cell in the units that the cast is drawn in.
const cellUnits = 40

// A mood is the name of one of the student's faces.
type mood string

const (
	calm   mood = "semester.face.calm"
	glad   mood = "semester.face.glad"
	scared mood = "semester.face.scared"
)

// paintGlyph paints a sprite of one ink, drawn like an icon in a square of 20, at any size.
func paintGlyph(f *ui.Frame, name string, center geom.Point, side float64, color ui.Color) {
	f.Sprite(name, geom.At(center, side/20), paint.Solid(color))
}

// paintOutlined paints a sprite with a dark outline, which sets it off from grass and snow alike.
func paintOutlined(f *ui.Frame, name string, t geom.Transform) {
	const copies, width = 6, 1.2
	for i := range copies {
		f.Sprite(name, t.Move(geom.Polar(2*math.Pi*float64(i)/copies, width)), paint.Palette{Wash: ink})
	}
	f.Sprite(name, t, paint.Palette{})
}

func paintStar(f *ui.Frame, center geom.Point, side float64) {
	paintOutlined(f, "semester.star", geom.At(center, side/20))
}

func paintShadow(f *ui.Frame, t geom.Transform, width float64) {
	f.Oval(geom.Around(t.Origin, width*t.Unit(), 0.3*width*t.Unit()), ink.Fade(0.28))
}

// hover is how high something floats at a time.
func hover(clock float64) float64 { return 2 + 1.6*math.Sin(clock*2.6) }

func paintStudent(f *ui.Frame, t geom.Transform, face mood, lift float64) {
	paintShadow(f, t, 26)
	t = t.Move(geom.Pt(0, -lift))
	paintOutlined(f, "semester.student", t)
	f.Sprite(string(face), t, paint.Palette{})
}

func paintTaminator(f *ui.Frame, t geom.Transform, lift float64) {
	paintShadow(f, t, 34)
	t = t.Move(geom.Pt(0, -lift))
	paintOutlined(f, "semester.taminator", t)
	f.Glow(geom.Around(t.Apply(geom.Pt(0, -39)), 40*t.Unit(), 16*t.Unit()), alarm.Fade(0.3))
}

// paintPavol paints The Pavol in a wheel of light, turned by an angle.
func paintPavol(f *ui.Frame, t geom.Transform, angle float64) {
	const rays = 12
	halo := t.Move(geom.Pt(0, -30))
	for i := range rays {
		tip := geom.Polar(angle+2*math.Pi*float64(i)/rays, 46+6*float64(i%2))
		f.Line(halo.Origin, halo.Apply(tip), t.Unit(), 11*t.Unit(), gold.Fade(0.7))
	}
	f.Glow(geom.Around(halo.Origin, 150*t.Unit(), 150*t.Unit()), gold.Fade(0.6))
	paintOutlined(f, "semester.pavol", t)
	paintHands(f, t.Move(geom.Pt(23, -40)).Scale(0.7, 0.7), 2)
}

// paintHands paints the hands of a clock whose face has a radius of 11.
func paintHands(f *ui.Frame, t geom.Transform, hour float64) {
	hand := func(turns, length, width float64) {
		f.Line(t.Origin, t.Apply(geom.Polar(2*math.Pi*(turns-0.25), length)), width*t.Unit(), width*t.Unit()/2, ink)
	}
	hand(hour/12, 6.5, 2.4)
	hand(hour, 9.5, 1.8)
	f.Disc(t.Origin, 1.6*t.Unit(), redPen)
}

// itemSprite returns one of the pictures of work or fun. Any number picks one.
func itemSprite(item semester.Item, variety int) string {
	names := []string{"semester.fun.0", "semester.fun.1", "semester.fun.2", "semester.fun.3"}
	if item == semester.Work {
		names = []string{"semester.work.0", "semester.work.1", "semester.work.2"}
	}
	return names[variety%len(names)]
}

func paintItem(f *ui.Frame, t geom.Transform, item semester.Item, variety int) {
	paintShadow(f, t, 28)
	paintOutlined(f, itemSprite(item, variety), t)
}

// paintEmblem paints the picture that stands for all work or all fun, in the middle of a box.
func paintEmblem(f *ui.Frame, box geom.Rect, item semester.Item) {
	unit := min(box.W, box.H) / 32
	paintOutlined(f, itemSprite(item, 0), geom.At(box.Center(), unit).Move(geom.Pt(0, 13)))
}

// paintMark paints the plain shape of an item: a square for work, a disc for fun.
func paintMark(f *ui.Frame, box geom.Rect, item semester.Item, color ui.Color) {
	if item == semester.Work {
		f.Fill(f.Snap(box), color)
	} else {
		f.Oval(box.Inset(-box.W/20, -box.H/20), color)
	}
}
