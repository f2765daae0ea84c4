package semester

import (
	"math"

	"tournament-duel/internal/extras/semester"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
)

// How far along its event the Taminator's blow lands, and it touches the ground.
const blowLands, taminatorLands = 0.25, 0.4

// A boardView is one picture of a playback on a board. All that moves on it is
// drawn from the progress of the event on show, and keeps no state.
type boardView struct {
	*playback
	f     *ui.Frame
	board *board
	event semester.Event
	// progress runs from 0 to 1. Under reduced motion it is 1 at once.
	progress float64
}

func newBoardView(f *ui.Frame, p *playback) *boardView {
	v := &boardView{playback: p, f: f}
	v.event, v.progress = p.showing()
	if f.ReducedMotion {
		v.progress = 1
	}
	return v
}

// shake returns how far a blow has knocked the board.
func (v *boardView) shake() geom.Point {
	force := 0.0
	switch t := v.progress; {
	case v.event.Kind == semester.Caught && t > blowLands:
		force = 9 * (1 - t)
	case v.event.Kind == semester.TaminatorAppeared && t > taminatorLands:
		force = 7 * (1 - t)
	}
	return geom.Pt(math.Sin(v.age*70), math.Cos(v.age*55)).Mul(force)
}

// paintGround paints what lies flat: the trail, the mats, and the steps that would be caught.
func (v *boardView) paintGround() {
	v.board.paintTrail(v.f, v.trail, 0.045, ink.Fade(0.3))
	for _, c := range semester.Cells() {
		if item := v.Item(c); item != semester.Nothing {
			v.board.paintMat(v.f, c, item)
		}
	}
	size := v.board.cellSize()
	for _, key := range semester.Keypad() {
		if v.busy() || v.Check(semester.Action{Key: key}) != nil {
			continue
		}
		to := v.Student.Step(key)
		box := v.board.box(to).Inset(size*0.04, size*0.04)
		if v.Taminator.Threatens(to) {
			v.f.Slab(box, alarm.Fade(0.8))
			paintGlyph(v.f, "semester.danger", box.Center(), size*0.45, paper)
		} else if v.Item(to) == semester.Nothing && key != semester.Stay {
			paintArrow(v.f, key, box.Center(), size/3, ink.Fade(0.25))
		}
	}
}

// paintAim frames the cell that the next step would end on.
func (v *boardView) paintAim(c semester.Cell) {
	v.f.Border(v.board.box(c).Inset(-2, -2), 5, ink)
	v.f.Border(v.board.box(c).Inset(-1, -1), 3, gold)
}

// paintStanding paints things and people from the back row to the front.
func (v *boardView) paintStanding() {
	studentRow, taminatorRow := v.Student.Row, v.Taminator.At.Row
	switch e := v.event; e.Kind {
	case semester.Stepped:
		studentRow = max(e.From.Row, e.At.Row)
	case semester.TaminatorMoved:
		taminatorRow = max(e.From.Row, e.At.Row)
	case semester.TaminatorAppeared:
		taminatorRow = e.At.Row
	}
	for row := range semester.Size {
		for column := range semester.Size {
			v.paintItem(semester.Cell{Row: row, Column: column})
		}
		if row == taminatorRow {
			v.paintTaminator()
		}
		if row == studentRow {
			v.paintStudent()
		}
	}
}

func (v *boardView) paintItem(c semester.Cell) {
	item := v.Item(c)
	spot := v.board.itemSpot(c)
	switch here := v.event.At == c; {
	case item == semester.Nothing, here && v.event.Kind == semester.Collected:
		return
	case here && v.event.Kind == semester.Destroyed:
		spot = spot.Scale(1, 1-geom.EaseOut(v.progress))
	case item == semester.Fun:
		spot = spot.Turn(0.07 * math.Sin(2*v.f.Ambient()+float64(variety(c))))
	}
	paintItem(v.f, spot, item, variety(c))
}

func (v *boardView) paintStudent() {
	face := calm
	if v.Taminator.Hunting() {
		face = scared
	} else if v.stopped {
		face = glad
	}
	spot := v.board.spot(v.Student)
	toward := v.facing
	stretch := 0.98 + 0.02*math.Sin(3*v.f.Ambient())
	lift := 0.0
	switch t := v.progress; v.event.Kind {
	case semester.Stepped:
		spot.Origin = spot.Origin.Lerp(v.board.spot(v.event.At).Origin, geom.Smooth(t))
		toward = facing(v.event, toward)
		stretch = 1 - 0.1*math.Sin(3*math.Pi*t)
		lift = 11 * geom.Arc(t)
	case semester.Collected:
		face = glad
		lift = 7 * geom.Arc(min(1, 1.6*t))
	case semester.Caught:
		face = scared
		stretch = 1 - 0.3*geom.Arc(geom.Progress(t, blowLands, 1))
	}
	paintStudent(v.f, spot.Scale(toward, stretch), face, lift)
}

func (v *boardView) paintTaminator() {
	e, t := v.event, v.progress
	if !v.Taminator.Present() && e.Kind != semester.TaminatorAppeared {
		return
	}
	spot := v.board.spot(v.Taminator.At)
	lift := hover(v.f.Ambient())
	switch e.Kind {
	case semester.TaminatorAppeared:
		spot = v.board.spot(e.At)
		v.paintBeam(spot)
		spot = spot.Scale(geom.Overshoot(geom.Progress(t, 0.3, 0.7)), geom.EaseOut(geom.Progress(t, 0.3, 0.45)))
	case semester.TaminatorMoved:
		from, to := spot.Origin, v.board.spot(e.At).Origin
		spot.Origin = from.Lerp(to, geom.Smooth(t))
		if tail := from.Lerp(to, geom.EaseIn(t)); tail != spot.Origin {
			chest := geom.Pt(0, -20*spot.Unit())
			v.f.Line(tail.Add(chest), spot.Origin.Add(chest), 1, 26*spot.Unit(), alarm.Fade(0.45))
		}
		spot = spot.Turn(0.12 * float64(e.At.Column-e.From.Column) * geom.Arc(t))
	case semester.Caught:
		spot.Origin = spot.Origin.Lerp(v.board.spot(e.At).Origin, 0.45*geom.Arc(geom.Progress(t, 0, 0.55)))
	case semester.TaminatorVanished:
		v.paintBeam(spot)
		spot = spot.Scale(1-geom.EaseOut(t), 1)
		lift += 40 * geom.EaseIn(t)
	}
	if v.Student.Column < v.Taminator.At.Column {
		spot = spot.Scale(-1, 1)
	}
	paintTaminator(v.f, spot, lift)
}

// paintBeam paints the shaft of red light that the Taminator comes and goes by.
func (v *boardView) paintBeam(spot geom.Transform) {
	width := 34 * spot.Unit() * geom.Arc(v.progress)
	v.f.Gradient(geom.Rect{X: spot.Origin.X - width/2, W: width, H: spot.Origin.Y}, alarm.Fade(0.1), alarm.Fade(0.8))
	v.f.Gradient(geom.Rect{X: spot.Origin.X - width/6, W: width / 3, H: spot.Origin.Y}, paper.Fade(0.1), paper)
	wave := (20 + 110*geom.EaseOut(v.progress)) * spot.Unit()
	v.f.Ring(geom.Around(spot.Origin, wave, wave*0.4), 3*spot.Unit(), alarm.Fade(1-v.progress))
}
