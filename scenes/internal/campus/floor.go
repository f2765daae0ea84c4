package campus

import (
	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
)

// thingBoxes returns where in its slot a thing lies, and its tag, which has no width if there is no room.
func (r *roomView) thingBoxes(thing campus.Sight, slot geom.Rect) (picture, tag geom.Rect) {
	const squeezed = 0.9 // a name may be set a little narrower to fit
	width := tagWidth(r.f, thingLabel(thing))
	if slot.H+width*squeezed > slot.W {
		width = 0
	}
	tag = slot.Limit(slot.H+width, slot.H)
	picture = tag.CutLeft(slot.H, 0)
	return picture, tag
}

// position returns where a snapshot has a thing: on the floor, or with whoever holds it.
func (r *roomView) position(m *snapshot, name string) geom.Point {
	if slot, ok := r.things(m).find(name); ok {
		picture, _ := r.thingBoxes(m.Things[indexOf(m.Things, name)], slot)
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
func (r *roomView) inFlight(name string) geom.Point {
	from, to := r.position(r.before, name), r.position(r.after, name)
	at := from.Lerp(to, geom.Smooth(r.progress))
	if r.event.Object == name && from != to {
		at.Y -= 36 * r.unit * geom.Arc(r.progress)
	}
	return at
}

func (r *roomView) layoutFloor() {
	things := r.things(r.after)
	size := r.thingsRow.H * 0.9 / thingSize
	for i, thing := range things.shown {
		picture, tag := r.thingBoxes(thing, things.slot(i))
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
	if r.event.Kind == campus.Took && !r.f.ReducedMotion {
		r.f.Opacity = min(1, 5*(1-r.progress))
		paintThing(r.f, campus.Sight{Name: r.event.Object}, geom.At(r.inFlight(r.event.Object), size))
		r.f.Opacity = 1
	}
}

func (s *session) takeButton(thing campus.Sight, box geom.Rect) ui.Control {
	return ui.Control{
		ID: "take-" + thing.Name, Look: ui.Bare, Box: box, Name: "Take: " + thingLabel(thing), Hint: thingHint(thing),
		Press: func() { s.do(campus.Command{Verb: campus.Take, Object: thing.Name}) },
	}
}
