package stage

import (
	"math"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
)

// CloseUp paints a figure in a small window of sunset, for a card or a page.
func CloseUp(c *paint.Canvas, box geom.Rect, figure *Figure, clock float64) {
	unit := min(box.H/136, box.W/120)
	figure.Stand(c, Window(c, box, unit).Move(geom.Pt(7, 4)), OnGuard, clock)
}

// ChiefNiche paints the old chief in such a window.
func ChiefNiche(c *paint.Canvas, box geom.Rect, clock float64) {
	seatedChief(c, Window(c, box, nicheUnit(box)).Scale(1.5, 1.5), shadow, clock, 0)
}

// nicheUnit returns the scale at which one who stands at ease fills a box.
func nicheUnit(box geom.Rect) float64 { return min(box.H/140, box.W/124) }

// A Sitter is a figure caught some seconds into a move, for a [Tableau].
type Sitter struct {
	Figure
	Move    Move
	Seconds float64
	// Turned makes it face left.
	Turned bool
}

// Tableau paints figures in one wide window, each in the middle of an equal share, with room to leap and swing.
func Tableau(c *paint.Canvas, box geom.Rect, sitters []Sitter, clock float64) {
	share := box.W / float64(len(sitters))
	unit := min(box.H/172, share/128)
	middle := Window(c, box, unit)
	for i, sitter := range sitters {
		at := middle.Move(geom.Pt((share*(float64(i)+0.5)-box.W/2)/unit, 0))
		if sitter.Turned {
			at = at.Scale(-1, 1)
		}
		pose := sitter.pose(sitter.Move, sitter.Seconds, clock+float64(i))
		at = at.Move(geom.Pt(8-0.8*pose.shift.X, 0)) // one who charges or is knocked back stays in the picture
		sitter.act(c, at, sitter.Move, sitter.Seconds, clock+float64(i))
	}
}

// Window paints the sunset at a scale, and returns the place on its ground.
func Window(c *paint.Canvas, box geom.Rect, unit float64) geom.Transform {
	return Plains.window(c, box, unit)
}

func (l Land) window(c *paint.Canvas, box geom.Rect, unit float64) geom.Transform {
	air, earth := l.climate().air, l.climate().earth
	box = c.Snap(box)
	ground := box
	sky := ground.CutTop(box.H-28*unit-(box.H-140*unit)*0.3, 0)
	c.Gradient(sky, air.recolor(0x7A2C68FF), air.recolor(0xFF9558FF))
	c.Disc(sky.At(0.5, 1).Sub(geom.Pt(0, 42*unit)), 42*unit, air.recolor(0xFFE3A0FF).Fade(0.55))
	c.Gradient(ground, earth.recolor(0xD9734CFF), earth.recolor(0x93394AFF))
	return geom.At(ground.At(0.5, 0).Add(geom.Pt(0, 17*unit)), unit)
}

// seatedChief paints the chief, who lifts her staff as the crowd roars.
func seatedChief(c *paint.Canvas, seat geom.Transform, dark paint.Color, clock, roar float64) {
	seat = seat.Scale(1, 1+0.012*math.Sin(clock*1.4))
	palette := paint.Palette{Main: 0xFFC65AFF, Dark: dark, Light: Bone}
	c.Sprite("chief.staff", seat.Move(geom.Pt(27, -25-12*roar)).Turn(0.2*roar), palette)
	c.Sprite("chief", seat, palette)
}
