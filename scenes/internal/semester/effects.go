package semester

import (
	"math"
	"strconv"

	"tournament-duel/internal/extras/semester"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/ui"
)

// paintSparks throws sparks from a point, and has them gone when t is 1.
func paintSparks(f *ui.Frame, from geom.Transform, t float64, color ui.Color) {
	const count = 12
	for i := range count {
		throw := geom.Polar(2*math.Pi*float64(i)/count, 24+22*geom.Noise(1, i))
		at := from.Move(throw.Mul(geom.EaseOut(t)).Add(geom.Pt(0, 12*t*t)))
		f.Sprite("semester.spark", at.Turn(3*t).Scale(0.6, 0.6), paint.Solid(color.Mix(paper, float64(i%2)).Fade(3-3*t)))
	}
}

// shout letters a few words over a cell, where they pop up and stay on the screen.
func (v *boardView) shout(words string, over semester.Cell, t float64, color ui.Color) {
	size := max(v.board.cellSize()*0.46, 18)
	grown := 1.0
	if !v.f.ReducedMotion {
		grown = geom.Overshoot(geom.Progress(t, -0.05, 0.25))
	}
	half := v.f.TextWidth(words, ui.Carved(size)) / 2
	at := v.board.spot(over).Apply(geom.Pt(0, -72))
	at.X = geom.Clamp(at.X, v.board.X+half+size/2, v.board.Right()-half-size/2)
	v.f.Slab(geom.Around(at, 2*half*grown+size*0.7, size*1.3*grown), ink)
	v.f.Lettering(words, paint.Carved, size, geom.At(at, size*grown), color, paint.Clear)
}

// paintEffects paints what flies over the board and the panels around it.
func (v *boardView) paintEffects(l *termLayout) {
	e, t := v.event, v.progress
	chest := v.board.spot(e.At).Move(geom.Pt(0, -18))
	strong, pale := colors(e.Item)
	switch {
	case e.Kind == semester.Collected:
		paintSparks(v.f, chest, t, strong)
		flight := chest
		flight.Origin = flight.Origin.Lerp(emblemBox(l.scores, e.Item).At(0.5, 0.9), geom.EaseIn(t))
		if t < 1 {
			paintOutlined(v.f, itemSprite(e.Item, variety(e.At)), flight.Move(geom.Pt(0, -40*geom.Arc(t))))
		}
		v.shout("+1 "+e.Item.String(), e.At, t, pale)
	case e.Kind == semester.Destroyed:
		paintSparks(v.f, chest, t, strong.Mix(ink, 0.4))
	case e.Kind == semester.Caught && t > blowLands:
		t = geom.Progress(t, blowLands, 1)
		v.f.Fill(v.f.Bounds.Inset(-12, -12), alarm.Fade(0.3*(1-t)))
		paintSparks(v.f, chest, t, alarm)
		v.shout("Caught!", e.At, t, paper)
	case e.Kind == semester.TimePassed && e.Weeks == semester.CaughtWeeks:
		v.shout("Time stolen!", v.Student, t, paper)
		v.paintTheft(&l.calendar, t)
	}
	if e.Kind == semester.PavolManifested {
		v.paintVisit(l.sky, t)
		v.shout("Time stops!", v.Student, t, gold)
	} else if v.stopped && l.sky != l.scores {
		v.paintVisit(l.sky, 1)
	}
}

// paintTheft paints the pages of the stolen weeks on their way from the calendar to the Taminator.
func (v *boardView) paintTheft(cal *calendar, t float64) {
	thief := v.board.spot(v.Taminator.At).Apply(geom.Pt(0, -24))
	for i := v.Week; i < v.theftEnd(); i++ {
		if flown := t*semester.CaughtWeeks - float64(i-v.Week+1); flown > 0 && flown < 1 {
			at := cal.page(i).Center().Lerp(thief, geom.Smooth(flown)).Sub(geom.Pt(0, 60*geom.Arc(flown)))
			size := max(v.board.cellSize(), 36) / 32 * (1 - geom.EaseIn(flown)*0.7)
			page := geom.At(at, size).Turn(math.Sin(7*flown) / 2)
			paintOutlined(v.f, "semester.page", page)
			v.f.Lettering(strconv.Itoa(i+1), paint.Bold, 32, page.Move(geom.Pt(0, 4)).Scale(15, 15), ink, paint.Clear)
		}
	}
}

// paintVisit paints The Pavol coming down into a box, and the ripple with which time stops.
func (v *boardView) paintVisit(sky geom.Rect, t float64) {
	unit := min(sky.W/112, sky.H/96)
	at := geom.At(sky.Center(), unit).Move(geom.Pt(0, 30-hover(v.f.Ambient())))
	ripple := 2 * geom.Pt(v.f.Bounds.W, v.f.Bounds.H).Len() * geom.EaseIn(t)
	v.f.Ring(geom.Around(sky.Center(), ripple+40, ripple+40), 10, gold.Fade(0.9*(1-t)))
	at.Origin.Y -= sky.Bottom() * (1 - geom.Overshoot(geom.Progress(t, 0, 0.6)))
	paintPavol(v.f, at, v.f.Ambient()/5)
}
