package semesterscene

import (
	"math"

	"tournament-duel/internal/geom"
	"tournament-duel/internal/semester"
	"tournament-duel/internal/ui"
)

// A stage is one frame of a playback on a board. All that moves on it is
// drawn from the progress of the event on show, and keeps no state.
type stage struct {
	*playback
	f     *ui.Frame
	board *board
}

// moving is showing for whatever slides, shakes or flashes: under reduced motion it is over at once.
func (s *stage) moving(kind semester.EventKind) (semester.Event, float64, bool) {
	e, t, ok := s.showing(kind)
	if ok && s.f.Calm {
		t = 1
	}
	return e, t, ok
}

// shake returns how far a blow has knocked the board.
func (s *stage) shake() geom.Point {
	force := 0.0
	if _, t, ok := s.moving(semester.Caught); ok && t > 0.25 {
		force = 9 * (1 - t)
	} else if _, t, ok := s.moving(semester.TaminatorAppeared); ok && t > 0.4 {
		force = 7 * (1 - t)
	}
	return geom.Pt(math.Sin(s.age*70), math.Cos(s.age*55)).Mul(force)
}

// paintGround paints what lies flat: the trail, the mats, and the steps that would be caught.
func (s *stage) paintGround() {
	s.board.paintTrail(s.f, s.trail, 0.045, ink.Fade(0.3))
	for _, c := range semester.Cells() {
		if item := s.Item(c); item != semester.Nothing {
			s.board.paintMat(s.f, c, item)
		}
	}
	for _, key := range semester.Keypad() {
		if s.busy() || s.Check(semester.Action{Key: key}) != nil {
			continue
		}
		to, side := s.Student.Step(key), s.board.side()
		box := s.board.box(to).Inset(side*0.04, side*0.04)
		if s.Taminator.Threatens(to) {
			s.f.Slab(box, alarm.Fade(0.8))
			glyph(s.f, "semester.danger", box.Center(), side*0.45, paper)
		} else if s.Item(to) == semester.Nothing && key != semester.Stay {
			paintArrow(s.f, key, box.Center(), side/3, ink.Fade(0.25))
		}
	}
}

// paintAim frames the cell that the next step would end on.
func (s *stage) paintAim(c semester.Cell) {
	s.f.Border(s.board.box(c).Inset(-2, -2), 5, ink)
	s.f.Border(s.board.box(c).Inset(-1, -1), 3, gold)
}

// paintStanding paints things and people from the back row to the front.
func (s *stage) paintStanding() {
	student, taminator := s.Student, s.Taminator.At
	if e, _, ok := s.showing(semester.Stepped); ok {
		student.Row = max(e.From.Row, e.At.Row)
	}
	if e, _, ok := s.showing(semester.TaminatorMoved); ok {
		taminator.Row = max(e.From.Row, e.At.Row)
	} else if e, _, ok := s.showing(semester.TaminatorAppeared); ok {
		taminator = e.At
	}
	for _, c := range semester.Cells() {
		s.paintItem(c)
		if c.Column < semester.Size-1 {
			continue
		}
		if c.Row == taminator.Row {
			s.paintTaminator()
		}
		if c.Row == student.Row {
			s.paintStudent()
		}
	}
}

func (s *stage) paintItem(c semester.Cell) {
	item, spot := s.Item(c), s.board.shelf(c)
	if e, _, ok := s.showing(semester.Collected); item == semester.Nothing || ok && e.At == c {
		return
	}
	if e, t, ok := s.moving(semester.Destroyed); ok && e.At == c {
		spot = spot.Scale(1, 1-geom.EaseOut(t))
	} else if item == semester.Fun {
		spot = spot.Turn(0.07 * math.Sin(2*s.f.Ambient()+float64(variety(c))))
	}
	paintItem(s.f, spot, item, variety(c))
}

func (s *stage) paintStudent() {
	spot, face, toward, lift := s.board.spot(s.Student), calm, s.facing, 0.0
	stretch := 0.98 + 0.02*math.Sin(3*s.f.Ambient())
	if s.Taminator.Hunting() {
		face = scared
	} else if s.stopped {
		face = glad
	}
	if e, t, ok := s.moving(semester.Stepped); ok {
		spot.Origin = spot.Origin.Lerp(s.board.spot(e.At).Origin, geom.Smooth(t))
		toward, lift, stretch = facing(e, toward), 11*geom.Arc(t), 1-0.1*math.Sin(3*math.Pi*t)
	} else if _, t, ok := s.moving(semester.Collected); ok {
		face, lift = glad, 7*geom.Arc(min(1, 1.6*t))
	} else if _, t, ok := s.moving(semester.Caught); ok {
		face, stretch = scared, 1-0.3*geom.Arc(geom.Progress(t, 0.25, 1))
	}
	paintStudent(s.f, spot.Scale(toward, stretch), face, lift)
}

func (s *stage) paintTaminator() {
	spot, lift := s.board.spot(s.Taminator.At), hover(s.f.Ambient())
	if e, t, ok := s.moving(semester.TaminatorAppeared); ok {
		spot = s.board.spot(e.At)
		s.paintBeam(spot, t)
		spot = spot.Scale(geom.Overshoot(geom.Progress(t, 0.3, 0.7)), geom.EaseOut(geom.Progress(t, 0.3, 0.45)))
	} else if !s.Taminator.Present() {
		return
	} else if e, t, ok := s.moving(semester.TaminatorMoved); ok {
		from, to := spot.Origin, s.board.spot(e.At).Origin
		spot.Origin = from.Lerp(to, geom.Smooth(t))
		if tail := from.Lerp(to, geom.EaseIn(t)); tail != spot.Origin {
			chest := geom.Pt(0, -20*spot.Unit())
			s.f.Line(tail.Add(chest), spot.Origin.Add(chest), 1, 26*spot.Unit(), alarm.Fade(0.45))
		}
		spot = spot.Turn(0.12 * float64(e.At.Column-e.From.Column) * geom.Arc(t))
	} else if e, t, ok := s.moving(semester.Caught); ok {
		spot.Origin = spot.Origin.Lerp(s.board.spot(e.At).Origin, 0.45*geom.Arc(geom.Progress(t, 0, 0.55)))
	} else if _, t, ok := s.moving(semester.TaminatorVanished); ok {
		s.paintBeam(spot, t)
		spot, lift = spot.Scale(1-geom.EaseOut(t), 1), lift+40*geom.EaseIn(t)
	}
	if s.Student.Column < s.Taminator.At.Column {
		spot = spot.Scale(-1, 1)
	}
	paintTaminator(s.f, spot, lift)
}

// paintBeam paints the shaft of red light that the Taminator comes and goes by.
func (s *stage) paintBeam(spot geom.Transform, t float64) {
	width := 34 * spot.Unit() * geom.Arc(t)
	s.f.Gradient(geom.Rect{X: spot.Origin.X - width/2, W: width, H: spot.Origin.Y}, alarm.Fade(0.1), alarm.Fade(0.8))
	s.f.Gradient(geom.Rect{X: spot.Origin.X - width/6, W: width / 3, H: spot.Origin.Y}, paper.Fade(0.1), paper)
	wave := (20 + 110*geom.EaseOut(t)) * spot.Unit()
	s.f.Ring(geom.Around(spot.Origin, wave, wave*0.4), 3*spot.Unit(), alarm.Fade(1-t))
}
