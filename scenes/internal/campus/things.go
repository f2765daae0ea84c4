package campus

import (
	"math"
	"strconv"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/ui"
)

// thingSize is the side of the square that things and emblems are drawn in.
const thingSize = 40

// A thingArt is how a thing is drawn and, where its name will not do, what it is called.
type thingArt struct {
	name, sprite string
	color        ui.Color
	title        string
}

// thingArtOf gives a thing that has no art of its own a parcel.
func thingArtOf(name string) thingArt {
	for _, art := range []thingArt{
		{campus.Diploma, "diploma", 0, ""}, {campus.Donation, "donation", 0, ""},
		{"flag-pole", "flag", 0, ""}, {"fancy-cars", "car", red, ""}, {"white-board", "easel", 0, ""},
		{"engineering-book", "manual", blue, ""}, {"scheme-manual", "book", teal, "Scheme manual"}, {"sicp", "book", violet, "SICP"},
		{"problem-set", "paper", blue, ""}, {"lecture-notes", "paper", leaf, ""}, {"transcript", "paper", amber, ""}, {"final-exam", "exam", violet, ""},
		{"basketball", "basketball", 0, ""}, {"football", "football", 0, ""}, {"umbrella", "umbrella", 0, ""}, {"tons-of-code", "code", 0, ""},
		{"kofte", "kofte", 0, "köfte"}, {"coke", "coke", 0, ""}, {"profiterol", "profiterol", 0, ""}, {"milk", "milk", 0, ""},
		{"chair-of-the-faculty", "chair", 0, ""}, {"student-riot", "riot", 0, ""}, {"inflatable-lambda", "lambda", 0, ""},
		{"comp200-midterm", "exam", red, "COMP200 midterm"}, {"sicp-book", "book", red, "SICP book"}, {"stick-of-chalk", "chalk", 0, ""},
		{"cherry-bomb", "bomb", red, ""}, {"stink-bomb", "bomb", leaf, ""}, {"logic-bomb", "bomb", blue, ""},
		{"zip-bomb", "bomb", violet, ""}, {"fork-bomb", "bomb", 0x4A4F6AFF, ""},
		{"egg-timer", "timer", gold, ""}, {"alarm-clock", "timer", blue, ""}, {"pomodoro", "timer", red, ""}, {"deadline", "timer", 0x4A4F6AFF, ""},
	} {
		if art.name == name {
			return art
		}
	}
	return thingArt{sprite: "parcel"}
}

// paintThing draws a thing around the origin of a space.
func paintThing(f *ui.Frame, thing campus.Sight, t geom.Transform) {
	art := thingArtOf(thing.Name)
	unit := t.Unit()
	if thing.Name == campus.Diploma {
		f.Glow(geom.Around(t.Origin, 80*unit, 80*unit), amber.Fade(0.35))
	}
	f.Sprite("campus."+art.sprite, t, shaded(art.color, gold))
	if thing.Armed {
		f.Sprite("campus.burst", t.Move(geom.Pt(13, -14)).Turn(math.Floor(f.Ambient()*8)).Scale(0.42, 0.42), paint.Palette{Main: red, Light: gold})
	}
	if thing.Countdown > 0 {
		f.Lettering(strconv.Itoa(thing.Countdown), paint.Carved, 20*unit, t.Move(geom.Pt(0, 3)).Scale(20, 20), paper, red)
	}
}

// fitted returns the space in which a thing or an emblem fills a box.
func fitted(box geom.Rect) geom.Transform { return geom.At(box.Center(), min(box.W, box.H)/thingSize) }

// importance ranks what to show when there is no room for everything.
func importance(s campus.Sight) int {
	switch {
	case s.Name == campus.Diploma || s.Holds(campus.Diploma):
		return 100
	case s.Hostile || s.Armed:
		return 90
	case s.Name == campus.Donation || s.Name == campus.Professor:
		return 80
	}
	return s.Damage
}
