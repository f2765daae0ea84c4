package campus

import (
	"math"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/ui"
)

// heading returns the side by which someone leaves or comes in: -1 for the left and 1 for the right.
func (r *roomView) heading() float64 {
	if landmarkOf(r.event.Target).column < landmarkOf(r.event.Place).column {
		return -1
	}
	return 1
}

// layoutPeople draws the people. The avatar is away from its spot by a fraction of a walk.
func (r *roomView) layoutPeople(away float64) {
	before, after := r.people(r.before), r.people(r.after)
	for i, person := range before.shown {
		if _, stays := after.find(person.Name); !stays {
			r.paintLeaving(person, before.slot(i).At(0.5, 1))
		}
	}
	for i, person := range after.shown {
		r.layoutPerson(person, after.slot(i))
	}
	for _, inFront := range []bool{false, true} {
		for _, person := range after.shown {
			if inFront == (person.Name == r.event.Actor) {
				r.paintPerson(person, before, after, away)
			}
		}
	}
	for i, person := range after.shown {
		if away == 0 {
			r.paintBadges(person, after.slot(i))
		}
	}
	after.layoutRest(r.f, "crowd", "people", r.openCrowd)
}

// walkLength is how far people go to leave the picture, in the scenery's units.
const walkLength = 130

func (r *roomView) stride() float64 { return math.Sin(r.progress * 4 * math.Pi) }

// paintPerson draws someone on their way from their place in one lineup to their place in the next.
func (r *roomView) paintPerson(person campus.Sight, before, after *lineup, away float64) {
	to, _ := after.find(person.Name)
	from, wasHere := before.find(person.Name)
	if !wasHere {
		from = to.Shift(walkLength*r.unit, 0)
		r.f.Opacity = min(1, 2*r.progress)
	}
	feet := from.At(0.5, 1).Lerp(to.At(0.5, 1), geom.Smooth(r.progress))
	p := r.poseOf(person)
	if from != to {
		p.stride = r.stride()
	}
	facing := -1.0 // everyone faces the avatar, who faces them
	switch target, aimed := after.find(r.event.Target); {
	case aimed && r.event.Kind == campus.Attacked && r.event.Actor == person.Name:
		reach := target.Center().X - feet.X
		facing = math.Copysign(1, reach)
		if !r.f.ReducedMotion {
			feet.X += (reach - facing*44*r.unit) * geom.Arc(geom.Progress(r.progress, 0.5, 1))
		}
	case person.Name == r.name && away != 0 && person.Health > 0:
		feet.X += away * walkLength * r.unit
		facing = r.heading()
		p.stride = r.stride()
	case person.Name == r.name:
		facing = 1
	}
	r.costume(person.Name).paint(r.f, geom.At(feet, r.unit).Scale(facing, 1), p)
	r.f.Opacity = 1
}

// avatarID is that of the control on the avatar.
const avatarID = "me"

func (r *roomView) layoutPerson(person campus.Sight, slot geom.Rect) {
	const figureWidth = 66
	slot = slot.Limit(max(ui.Touch, figureWidth*r.unit), slot.H)
	box := slot.CutBottom(max(r.costume(person.Name).height()*r.unit, ui.Touch), 0)
	if person.Name == r.name {
		r.f.Add(ui.Control{ID: avatarID, Look: ui.Bare, Box: box, Name: "You, and what you hold", Shortcut: "b", Default: r.busy(), Press: r.openBag})
	} else {
		r.f.Add(suggest(r.personButton(person, box), r.suggestsAbout(person)))
	}
}

// paintBadges draws someone's name, their health if it matters, and the pointer if they are the next step.
func (r *roomView) paintBadges(person campus.Sight, slot geom.Rect) {
	c := r.costume(person.Name)
	crown := slot.At(0.5, 1).Sub(geom.Pt(0, c.height()*r.unit+6))
	if person.Health > 0 && (person.Hostile || person.Health < campus.FullHealth) {
		r.f.Slab(geom.Around(crown, 46, 16), r.f.Theme.Shadow.Fade(0.85))
		paintHearts(r.f, crown, 11, person.Health)
	}
	color := paper
	if person.Name == r.name {
		color = gold
	}
	const squeezed, margin = 0.85, 6 // a name may be set a little narrower to fit
	if textWidth(r.f, c.short)*squeezed+margin < slot.W {
		paintTag(r.f, geom.Rect{X: slot.X, Y: slot.Bottom() + 1, W: slot.W, H: tagHeight}, c.short, color)
	}
	if person.Name != r.name && r.suggestsAbout(person) {
		paintPointer(r.f, slot.At(0.5, 0.8).Add(geom.Pt(8*r.unit, 0)))
	}
}

func (r *roomView) paintLeaving(person campus.Sight, feet geom.Point) {
	r.f.Opacity = 1 - geom.EaseIn(r.progress)
	if person.Health == 0 {
		paintAngel(r.f, r.costume(person.Name), geom.At(feet, r.unit).Move(geom.Pt(0, -90*r.progress)))
	} else {
		p := atEase(person)
		p.stride = r.stride()
		r.costume(person.Name).paint(r.f, geom.At(feet, r.unit).Scale(r.heading(), 1).Move(geom.Pt(walkLength*r.progress, 0)), p)
	}
	r.f.Opacity = 1
}

func paintAngel(f *ui.Frame, c costume, t geom.Transform) {
	f.Sprite("campus.wings", t.Move(geom.Pt(0, figureHeight-c.height()).Mul(0.6)), paint.Palette{})
	c.paint(f, t, pose{face: blink, nearArm: 0.4, farArm: 0.4, airborne: true})
	f.Sprite("campus.halo", t.Move(geom.Pt(0, -c.height()-9)), paint.Palette{})
}

// poseOf returns what someone is doing in the event under way.
func (r *roomView) poseOf(person campus.Sight) pose {
	p := atEase(person)
	if r.event.Actor != person.Name {
		return p
	}
	swell := geom.Arc(r.progress)
	if r.f.ReducedMotion {
		swell = 0.8
	}
	switch r.event.Kind {
	case campus.Greeted:
		p.face = glad
		p.nearArm = 2.3 * geom.EaseOut(swell)
	case campus.Attacked:
		p.face = cross
		p.farArm = 2.4 * swell
		p.inHand = campus.Sight{Name: r.event.Object}
	case campus.Suffered:
		p.face = hurt
		p.lean = -0.3 * swell
		p.nearArm, p.farArm = swell, swell
		if !r.f.ReducedMotion {
			p.flash = paint.White.Fade(0.9 - 3*r.progress)
		}
	case campus.Fainted:
		if !r.f.ReducedMotion {
			p.lean *= geom.EaseIn(geom.Progress(r.progress, 0.2, 0.8))
		}
	case campus.Fumed, campus.Lost, campus.Strained:
		if person.Health > 0 {
			p.face = cross
			p.nearArm, p.farArm = 2*swell, 2*swell
		}
	case campus.Took, campus.Dropped, campus.Primed, campus.Defused:
		p.face = talking
		p.farArm = 1.3 * swell
	}
	return p
}
