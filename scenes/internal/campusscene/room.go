package campusscene

import (
	"math"
	"slices"
	"strconv"

	"tournament-duel/internal/campus"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/ui"
)

// tagHeight is that of the name under a person or beside a thing.
const tagHeight = 20

// A room lays out the avatar's place: signposts around a row of people, with a row of things at their feet.
type room struct {
	*session
	f *ui.Frame
	// unit is the size on the screen of one of the scenery's.
	unit float64
	// air is where the bubbles go.
	air, cast, floor       geom.Rect
	upperSigns, lowerSigns geom.Rect

	before, after *moment
	event         campus.Event // that is under way in sight, if any is
	t             float64      // its progress
}

func (s *session) layoutRoom(f *ui.Frame, box geom.Rect) {
	r := room{session: s, f: f, before: s.last, after: s.now(), t: s.progress()}
	if len(s.beats) > 0 && s.beats[0].near {
		r.event = s.beats[0].Event
	}
	r.measure(box)
	if f.Calm {
		r.before = r.after
	}
	// A change of place shows the avatar leave the one, and then enter the other.
	var dusk, stride float64
	if r.before.Place != r.after.Place {
		dusk, stride = 1-math.Abs(2*r.t-1), r.heading()
		if r.t < 0.5 {
			r.after = r.before
		} else {
			r.before, stride = r.after, -stride
		}
	}

	f.Offset = r.quake()
	paintPlace(f, r.after.Place, geom.At(geom.Pt(box.Center().X, r.cast.Bottom()-30*r.unit), r.unit))
	r.layoutCast(stride * dusk)
	r.layoutFloor()
	r.paintBlow()
	f.Offset = geom.Point{}
	r.layoutExits()
	r.paintBubbles()
	if dusk > 0 {
		f.Fill(f.Bounds, f.Theme.Shadow.Fade(geom.EaseIn(dusk)))
	}
}

func (r *room) measure(box geom.Rect) {
	const bubbleRoom = 52
	signHeight, scale := ui.Pick(r.f, 52.0, 44, 44), min(box.W, box.H)/290
	r.lowerSigns = box.CutBottom(signHeight, 2)
	if r.f.Form != ui.Short {
		r.upperSigns = box.CutTop(signHeight, 2)
	}
	r.unit = min(scale, (box.H-ui.Touch-tagHeight-bubbleRoom)/figureHeight)
	r.floor = box.CutBottom(max(ui.Touch, 34*r.unit), tagHeight)
	r.cast = box.CutBottom(figureHeight*r.unit, 0)
	r.air = box
}

// A lineup is as many objects as fit side by side, and then a place for a button to the rest.
type lineup struct {
	shown, rest []campus.Sight
	row         geom.Rect
}

// lineUp gives each object from least to most of a row's width. They keep
// their order, and any that must be left out are those that rank lowest.
func lineUp(objects []campus.Sight, row geom.Rect, least, most float64, rank func(campus.Sight) int) *lineup {
	l, room := &lineup{shown: objects}, int(row.W/least)
	if len(objects) > room {
		l.rest = ranked(objects, rank)[room-1:]
		l.shown = slices.DeleteFunc(slices.Clone(objects), func(o campus.Sight) bool { return indexOf(l.rest, o.Name) >= 0 })
	}
	l.row = row.Limit(float64(l.slots())*most, row.H)
	return l
}

// ranked returns the objects in order, highest first. It sorts plain numbers,
// because a sort of any other type adds kilobytes to the download.
func ranked(objects []campus.Sight, rank func(campus.Sight) int) []campus.Sight {
	n := len(objects)
	keys, sorted := make([]int, n), make([]campus.Sight, n)
	for i, o := range objects {
		keys[i] = (topRank-rank(o))*n + i
	}
	slices.Sort(keys)
	for i, key := range keys {
		sorted[i] = objects[key%n]
	}
	return sorted
}

func indexOf(objects []campus.Sight, name string) int {
	return slices.IndexFunc(objects, func(o campus.Sight) bool { return o.Name == name })
}

func (l *lineup) slots() int { return len(l.shown) + min(len(l.rest), 1) }

func (l *lineup) slot(i int) geom.Rect { return l.row.Column(i, l.slots(), 0) }

// find returns the slot of an object, or that of the button which stands for it.
func (l *lineup) find(name string) (geom.Rect, bool) {
	if i := indexOf(l.shown, name); i >= 0 {
		return l.slot(i), true
	}
	return l.slot(len(l.shown)), indexOf(l.rest, name) >= 0
}

// layoutRest adds the button for what did not fit, if anything did not.
func (l *lineup) layoutRest(f *ui.Frame, id, name string, open func()) {
	if len(l.rest) > 0 {
		n := strconv.Itoa(len(l.rest))
		f.Add(ui.Control{ID: id, Box: l.slot(len(l.shown)).Limit(ui.Touch, ui.Touch), Label: "+" + n, Name: n + " more " + name, Press: open})
	}
}

// rank keeps the avatar and the next step in view, whatever else is left out.
func (s *session) rank(o campus.Sight) int {
	if o.Name == s.name || s.suggestsAbout(o) {
		return topRank
	}
	return importance(o)
}

// oldestFirst turns a view's list around, so that newcomers join the end of a row.
func oldestFirst(objects []campus.Sight) []campus.Sight {
	objects = slices.Clone(objects)
	slices.Reverse(objects)
	return objects
}

func (r *room) people(m *moment) *lineup {
	l := lineUp(append([]campus.Sight{m.Avatar}, oldestFirst(m.People)...), r.cast, max(ui.Touch, 50*r.unit), 96*r.unit, r.rank)
	if len(m.People) == 0 { // so as not to hide the middle of the scenery
		l.row.X -= l.row.W / 2
	}
	return l
}

func (r *room) things(m *moment) *lineup {
	return lineUp(oldestFirst(m.Things), r.floor, r.floor.H+2, r.floor.H+150, r.rank)
}

// paintTag draws a name on a dark strip, centered in a box.
func paintTag(f *ui.Frame, box geom.Rect, name string, color ui.Color) {
	box = box.Limit(textWidth(f, name)+14, tagHeight)
	f.Slab(box, f.Theme.Shadow.Fade(0.94))
	f.Label(box.Inset(3, 0), name, ui.Bold(ui.MinTextSize).Center().In(color))
}
