package semesterscene

import (
	"math"
	"strconv"

	"tournament-duel/internal/geom"
	"tournament-duel/internal/semester"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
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
func (s *stage) shout(words string, over semester.Cell, t float64, color ui.Color) {
	size, grown := max(s.board.side()*0.46, 18), 1.0
	if !s.f.Calm {
		grown = geom.Overshoot(geom.Progress(t, -0.05, 0.25))
	}
	half := s.f.Typeset(words, paint.Font{Face: paint.Carved, Size: size}, math.Inf(1)).Width / 2
	at := s.board.spot(over).Apply(geom.Pt(0, -72))
	at.X = geom.Clamp(at.X, s.board.X+half+size/2, s.board.Right()-half-size/2)
	s.f.Slab(geom.Around(at, 2*half*grown+size*0.7, size*1.3*grown), ink)
	s.f.Lettering(words, paint.Carved, size, geom.At(at, size*grown), color, paint.Clear)
}

// paintEffects paints what flies over the board and the panels around it.
func (s *stage) paintEffects(p *places) {
	chest := func(c semester.Cell) geom.Transform { return s.board.spot(c).Move(geom.Pt(0, -18)) }
	if e, t, ok := s.moving(semester.Collected); ok {
		strong, pale := colors(e.Item)
		paintSparks(s.f, chest(e.At), t, strong)
		flight := chest(e.At)
		flight.Origin = flight.Origin.Lerp(emblemBox(p.scores, e.Item).At(0.5, 0.9), geom.EaseIn(t))
		if t < 1 {
			sticker(s.f, itemSprite(e.Item, variety(e.At)), flight.Move(geom.Pt(0, -40*geom.Arc(t))))
		}
		s.shout("+1 "+e.Item.String(), e.At, t, pale)
	}
	if e, t, ok := s.moving(semester.Destroyed); ok {
		strong, _ := colors(e.Item)
		paintSparks(s.f, chest(e.At), t, strong.Mix(ink, 0.4))
	}
	if e, t, ok := s.moving(semester.Caught); ok && t > 0.25 {
		t = geom.Progress(t, 0.25, 1)
		s.f.Fill(s.f.Bounds.Inset(-12, -12), alarm.Fade(0.3*(1-t)))
		paintSparks(s.f, chest(e.At), t, alarm)
		s.shout("Caught!", e.At, t, paper)
	}
	if e, t, ok := s.moving(semester.TimePassed); ok && e.Weeks == semester.CaughtWeeks {
		s.shout("Time stolen!", s.Student, t, paper)
		s.paintTheft(&p.calendar, t)
	}
	if _, t, ok := s.moving(semester.PavolManifested); ok {
		s.paintVisit(p.sky, t)
		s.shout("Time stops!", s.Student, t, gold)
	} else if s.stopped && p.sky != p.scores {
		s.paintVisit(p.sky, 1)
	}
}

// paintTheft paints the pages of the stolen weeks on their way from the calendar to the Taminator.
func (s *stage) paintTheft(cal *calendar, t float64) {
	thief := s.board.spot(s.Taminator.At).Apply(geom.Pt(0, -24))
	for i := s.Week; i < min(s.Week+semester.CaughtWeeks-1, semester.Weeks); i++ {
		if flown := t*semester.CaughtWeeks - float64(i-s.Week+1); flown > 0 && flown < 1 {
			at := cal.page(i).Center().Lerp(thief, geom.Smooth(flown)).Sub(geom.Pt(0, 60*geom.Arc(flown)))
			size := max(s.board.side(), 36) / 32 * (1 - geom.EaseIn(flown)*0.7)
			page := geom.At(at, size).Turn(math.Sin(7*flown) / 2)
			sticker(s.f, "semester.page", page)
			s.f.Lettering(strconv.Itoa(i+1), paint.Bold, 32, page.Move(geom.Pt(0, 4)).Scale(15, 15), ink, paint.Clear)
		}
	}
}

// paintVisit paints The Pavol coming down into a box, and the ripple with which time stops.
func (s *stage) paintVisit(sky geom.Rect, t float64) {
	unit := min(sky.W/112, sky.H/96)
	at := geom.At(sky.Center(), unit).Move(geom.Pt(0, 30-hover(s.f.Ambient())))
	ripple := 2 * geom.Pt(s.f.Bounds.W, s.f.Bounds.H).Len() * geom.EaseIn(t)
	s.f.Ring(geom.Around(sky.Center(), ripple+40, ripple+40), 10, gold.Fade(0.9*(1-t)))
	at.Origin.Y -= sky.Bottom() * (1 - geom.Overshoot(geom.Progress(t, 0, 0.6)))
	paintPavol(s.f, at, s.f.Ambient()/5)
}
