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

// paintInFlight draws a thing on its way from where it was to where it now is.
func (r *room) paintInFlight(thing campus.Sight) {
	from, to := r.spot(r.before, thing.Name), r.spot(r.after, thing.Name)
	at := from.Lerp(to, geom.Smooth(r.t))
	if r.event.Object == thing.Name && from != to {
		at.Y -= 36 * r.unit * geom.Arc(r.t)
	}
	r.paintAt(thing, at)
}

func (r *room) paintAt(thing campus.Sight, at geom.Point) {
	paintThing(r.f, thing, geom.At(at, r.floor.H*0.9/thingSize))
}

func (r *room) layoutFloor() {
	things := r.things(r.after)
	for i, thing := range things.shown {
		picture, tag := r.split(thing, things.slot(i))
		suggested := r.suggests(campus.Take, thing.Name)
		r.f.Add(suggest(r.takeButton(thing, picture.Union(tag)), suggested))
		r.f.Oval(geom.Around(picture.At(0.5, 0.9), picture.W*0.8, picture.H*0.18), ink.Fade(0.25))
		if r.before == r.after {
			r.paintAt(thing, picture.Center())
		} else {
			r.paintInFlight(thing)
		}
		if tag.W > 0 {
			paintTag(r.f, tag, thingLabel(thing), paper)
		}
		if suggested {
			paintPointer(r.f, picture.At(0.05, 0.2))
		}
	}
	things.layoutRest(r.f, "floor", "things", r.openFloor)
	if r.event.Kind == campus.Took && !r.f.Calm {
		r.f.Opacity = min(1, 5*(1-r.t))
		r.paintInFlight(campus.Sight{Name: r.event.Object})
		r.f.Opacity = 1
	}
}

func (s *session) takeButton(thing campus.Sight, box geom.Rect) ui.Control {
	return ui.Control{
		ID: "take-" + thing.Name, Look: ui.Bare, Box: box, Name: "Take: " + thingLabel(thing), Hint: thingLabel(thing) + ". " + about(thing),
		Press: func() { s.do(campus.Command{Verb: campus.Take, Object: thing.Name}) },
	}
}
