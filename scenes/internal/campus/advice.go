package campus

import (
	"slices"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
)

// adviceWords puts advice into words.
func (s *session) adviceWords(a campus.Advice) string {
	object := a.Command.Object
	switch a.Reason {
	case campus.TakeDiploma:
		return "The diploma is here. Take it!"
	case campus.TakeDonation:
		return "Take the donation: the professor stays wherever it is."
	case campus.TakeWeapon:
		return "Take the " + thingName(object) + ", to fight off trolls."
	case campus.Fight:
		return s.personName(object) + " is a troll, and you are armed. Strike first!"
	case campus.Flee:
		return "A troll! Get away: go " + object + "."
	case campus.ChaseDiploma:
		return "Go " + object + ", toward where the diploma was last seen."
	case campus.SeekDiploma:
		return "Explore to find the diploma. Next: go " + object + "."
	case campus.SeekDonation:
		return "The donation may be holding up the professor. Look for it: go " + object + "."
	case campus.SeekStage:
		return "Now find the Graduation Stage. Next: go " + object + "."
	case campus.ReachStage:
		return "Bring the diploma to the stage: go " + object + "."
	}
	return "Watch here until the professor comes. Beware of thieves."
}

// suggests reports whether the next step is a verb on an object, once the screen has caught up with the game.
func (s *session) suggests(verb campus.Verb, object string) bool {
	return !s.busy() && !s.over() && s.advice.Command.Verb == verb && s.advice.Command.Object == object
}

// suggestsAbout reports whether the next step is to be found by looking closer at something.
func (s *session) suggestsAbout(o campus.Sight) bool {
	return s.suggests(campus.Take, o.Name) || s.suggests(campus.Hit, o.Name) ||
		slices.ContainsFunc(o.Holding, s.suggestsAbout)
}

// suggest marks a control as the way to the next step, if it is.
func suggest(c ui.Control, suggested bool) ui.Control {
	if suggested {
		c.Name += " (suggested)"
		c.Default = true
	}
	return c
}

// paintPointer draws the badge that marks the next step, the same one that stands by the advice.
func paintPointer(f *ui.Frame, at geom.Point) {
	f.Glow(geom.Around(at, 56, 56), gold.Fade(0.55))
	f.Disc(at, 12.5, f.Theme.Shadow)
	f.Disc(at, 10.5, gold)
	f.Icon("idea", at, 15, f.Theme.Shadow)
}

// paintCornerPointer puts the badge on the corner of a button.
func paintCornerPointer(f *ui.Frame, box geom.Rect) {
	paintPointer(f, box.At(1, 0).Add(geom.Pt(-8, 6)))
}

func (s *session) layoutAdvice(f *ui.Frame, box geom.Rect) {
	const pointerWidth = 26
	paintPointer(f, box.CutLeft(pointerWidth, ui.Gap).Center())
	words := s.adviceWords(s.advice)
	if s.busy() { // the last advice may no longer fit what is shown
		words = "Watch what happens, or act now."
	}
	f.Text(box, words, adviceText(f))
}
