package campusscene

import (
	"math"

	"tournament-duel/internal/campus"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
)

func textWidth(f *ui.Frame, text string) float64 {
	return f.Typeset(text, paint.Font{Face: paint.Bold, Size: ui.MinTextSize}, math.Inf(1)).Width
}

// split returns where in its slot a thing lies, and its tag, which has no width if there is no room.
func (r *room) split(thing campus.Sight, slot geom.Rect) (picture, tag geom.Rect) {
	width := textWidth(r.f, thingLabel(thing)) + 14
	if slot.H+width*0.9 > slot.W {
		width = 0
	}
	tag = slot.Limit(slot.H+width, slot.H)
	return tag.CutLeft(slot.H, 0), tag
}

// spot returns where a thing is at a moment: on the floor, or with whoever holds it.
func (r *room) spot(m *moment, name string) geom.Point {
	if slot, ok := r.things(m).find(name); ok {
		picture, _ := r.split(m.Things[indexOf(m.Things, name)], slot)
		return picture.Center()
	}
	holder := m.Avatar.Name
	for _, person := range m.People {
		if person.Holds(name) {
			holder = person.Name
		}
	}
	slot, _ := r.people(m).find(holder)
	return slot.At(0.5, 0.65)
}

// inFlight returns where a thing is on its way from where it was to where it now is.
func (r *room) inFlight(name string) geom.Point {
	from, to := r.spot(r.before, name), r.spot(r.after, name)
	at := from.Lerp(to, geom.Smooth(r.t))
	if r.event.Object == name && from != to {
		at.Y -= 36 * r.unit * geom.Arc(r.t)
	}
	return at
}

func (r *room) layoutFloor() {
	things, size := r.things(r.after), r.floor.H*0.9/thingSize
	for i, thing := range things.shown {
		picture, tag := r.split(thing, things.slot(i))
		suggested := r.suggests(campus.Take, thing.Name)
		r.f.Add(suggest(r.takeButton(thing, picture.Union(tag)), suggested))
		at := picture.Center()
		if r.before != r.after {
			at = r.inFlight(thing.Name)
		}
		r.f.Oval(geom.Around(geom.Pt(at.X, picture.At(0, 0.9).Y), picture.W*0.8, picture.H*0.18), ink.Fade(0.25))
		paintThing(r.f, thing, geom.At(at, size))
		if tag.W > 0 && at.Sub(picture.Center()).Len() < 4 { // a tag waits for its thing to arrive
			paintTag(r.f, tag, thingLabel(thing), paper)
		}
		if suggested {
			paintPointer(r.f, picture.At(0.05, 0.2))
		}
	}
	things.layoutRest(r.f, "floor", "things", r.openFloor)
	if r.event.Kind == campus.Took && !r.f.Calm {
		r.f.Opacity = min(1, 5*(1-r.t))
		paintThing(r.f, campus.Sight{Name: r.event.Object}, geom.At(r.inFlight(r.event.Object), size))
		r.f.Opacity = 1
	}
}

func (s *session) takeButton(thing campus.Sight, box geom.Rect) ui.Control {
	return ui.Control{
		ID: "take-" + thing.Name, Look: ui.Bare, Box: box, Name: "Take: " + thingLabel(thing), Hint: thingLabel(thing) + ". " + about(thing),
		Press: func() { s.do(campus.Command{Verb: campus.Take, Object: thing.Name}) },
	}
}
