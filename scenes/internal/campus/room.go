package campus

import (
	"math"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
)

// A roomView is one picture of the avatar's place: signposts around a row of
// people, with a row of things at their feet.
type roomView struct {
	*session
	f *ui.Frame
	// unit is the size on the screen of one of the scenery's.
	unit                             float64
	bubbleArea, peopleRow, thingsRow geom.Rect
	upperSigns, lowerSigns           geom.Rect

	// The picture has come so far, from 0 to 1, on its way from before to after.
	before, after *snapshot
	progress      float64
	// event is the one under way, if it is in sight.
	event campus.Event
}

func (s *session) layoutRoom(f *ui.Frame, box geom.Rect) {
	const horizonAboveFeet = 30 // in the scenery's units
	r := roomView{session: s, f: f, before: s.last, after: s.now(), progress: s.beatProgress()}
	if s.busy() && s.beats[0].near {
		r.event = s.beats[0].Event
	}
	if f.ReducedMotion {
		r.before = r.after
	}
	r.measure(box)
	away := r.travel()

	f.Offset = r.shake()
	horizon := geom.Pt(box.Center().X, r.peopleRow.Bottom()-horizonAboveFeet*r.unit)
	paintPlace(f, r.after.Place, geom.At(horizon, r.unit))
	r.layoutPeople(away)
	r.layoutFloor()
	r.paintBlow()
	f.Offset = geom.Point{}
	r.layoutExits()
	r.paintBubbles()
	if away != 0 {
		f.Fill(f.Bounds, f.Theme.Shadow.Fade(geom.EaseIn(math.Abs(away))))
	}
}

// travel shows a change of place in two halves: the avatar leaves the one, and then enters the
// other. It returns how far the avatar is from its spot, from -1 on the left to 1 on the right.
func (r *roomView) travel() (away float64) {
	if r.before.Place == r.after.Place {
		return 0
	}
	away = r.heading() * (1 - math.Abs(2*r.progress-1))
	if r.progress < 0.5 {
		r.after = r.before
		return away
	}
	r.before = r.after
	return -away
}

func (r *roomView) measure(box geom.Rect) {
	const (
		leastBubbleArea = 52
		rowGap          = 2
		// These are in the scenery's units.
		leastView, thingHeight = 290, 34
	)
	signHeight := ui.Pick(r.f, 52.0, 44, 44)
	largestUnit := min(box.W, box.H) / leastView
	r.lowerSigns = box.CutBottom(signHeight, rowGap)
	if r.f.Form != ui.Short {
		r.upperSigns = box.CutTop(signHeight, rowGap)
	}
	r.unit = min(largestUnit, (box.H-ui.Touch-tagHeight-leastBubbleArea)/figureHeight)
	r.thingsRow = box.CutBottom(max(ui.Touch, thingHeight*r.unit), tagHeight)
	r.peopleRow = box.CutBottom(figureHeight*r.unit, 0)
	r.bubbleArea = box
}

// rank keeps the avatar and the next step in view, whatever else is left out.
func (s *session) rank(o campus.Sight) int {
	if o.Name == s.name || s.suggestsAbout(o) {
		return math.MaxInt
	}
	return importance(o)
}

func (r *roomView) people(m *snapshot) *lineup {
	const leastWidth, mostWidth = 50, 96 // in the scenery's units
	everyone := append([]campus.Sight{m.Avatar}, oldestFirst(m.People)...)
	l := lineUp(everyone, r.peopleRow, max(ui.Touch, leastWidth*r.unit), mostWidth*r.unit, r.rank)
	if len(m.People) == 0 { // so as not to hide the middle of the scenery
		l.row.X -= l.row.W / 2
	}
	return l
}

func (r *roomView) things(m *snapshot) *lineup {
	const gap, widestTag = 2, 150
	side := r.thingsRow.H
	return lineUp(oldestFirst(m.Things), r.thingsRow, side+gap, side+widestTag, r.rank)
}
