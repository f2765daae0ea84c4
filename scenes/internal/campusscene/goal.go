package campusscene

import (
	"fmt"
	"slices"

	"tournament-duel/internal/campus"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/ui"
)

const goalText = "Stand on the Graduation Stage, holding the diploma, while Professor Yuret is there."

// counsel puts advice into words.
func (s *session) counsel(a campus.Advice) string {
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
		return "Go " + object + ", to where the diploma was last seen."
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
	return len(s.beats) == 0 && !s.over() && s.advice.Command.Verb == verb && s.advice.Command.Object == object
}

// suggestsAbout reports whether the next step is to be found by looking closer at something.
func (s *session) suggestsAbout(o campus.Sight) bool {
	return s.suggests(campus.Take, o.Name) || s.suggests(campus.Hit, o.Name) ||
		slices.ContainsFunc(o.Holding, s.suggestsAbout)
}

// suggest marks a control as the way to the next step, if it is.
func suggest(c ui.Control, suggested bool) ui.Control {
	if suggested {
		c.Name, c.Default = c.Name+" (suggested)", true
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

// A condition is one of the three parts of the goal.
type condition struct {
	id, task, status string
	met              bool
}

func (m *moment) conditions() []condition {
	stage := "Not found yet"
	if _, visited := m.journal.Visits[campus.Stage]; visited || m.whereabouts != nil {
		stage = "Up from the Great Court"
	}
	conditions := []condition{
		{campus.Diploma, "Hold the diploma", m.lastSeen(campus.Diploma), m.Avatar.Holds(campus.Diploma)},
		{campus.Stage, "Stand on the stage", stage, m.Place == campus.Stage},
		{campus.Professor, "Meet the professor there", m.lastSeen(campus.Professor), m.Place == campus.Stage && m.hasCompany(campus.Professor)},
	}
	for i, c := range conditions {
		if c.met {
			conditions[i].status = "Done"
		}
	}
	return conditions
}

func (m *moment) hasCompany(name string) bool {
	return slices.ContainsFunc(m.People, func(p campus.Sight) bool { return p.Name == name })
}

func (m *moment) lastSeen(name string) string {
	if place, ok := m.whereabouts[name]; ok {
		return "Now: " + landmarkOf(place).short
	}
	switch seen, ok := m.journal.Sightings[name]; {
	case !ok:
		return "Not seen yet"
	case seen.Gone:
		return "Gone from: " + landmarkOf(seen.Place).short
	case seen.Place == m.Place:
		return "In this room"
	default:
		return fmt.Sprintf("Last seen: %s, tick %d", landmarkOf(seen.Place).short, seen.Tick)
	}
}

func (c *condition) String() string { return c.task + ". " + c.status + "." }

// paint draws the condition's medal, which is lit and ticked once it is met.
func (c *condition) paint(f *ui.Frame, box geom.Rect) {
	side := min(box.W, box.H)
	box = box.Limit(side, side)
	face, edge := steel, f.Theme.Edge
	if c.met {
		face, edge = lawn, f.Theme.Good
	}
	f.Oval(box, face)
	f.Ring(box, 2, edge)
	switch inner := box.Inset(side/9, side/9); c.id {
	case campus.Professor:
		costumeOf(c.id).paintPortrait(f, inner)
	case campus.Diploma:
		f.Sprite("campus.diploma", within(inner), shaded(gold, gold))
	default:
		f.Sprite("campus.cap", within(inner), shaded(gold, gold))
	}
	if c.met {
		f.Disc(box.At(0.86, 0.84), 7.5, f.Theme.Good)
		f.Icon("check", box.At(0.86, 0.84), 10, f.Theme.Shadow)
	}
}

// layoutGoal lists the conditions, a row each.
func layoutGoal(f *ui.Frame, box geom.Rect, m *moment) {
	conditions := m.conditions()
	for i, c := range conditions {
		row := box.Row(i, len(conditions), 3)
		f.Describe("goal-"+c.id, row, c.String())
		c.paint(f, row.CutLeft(min(row.H, 38), 8))
		row = row.Limit(row.W, 34)
		f.Label(row.Row(0, 2, 0), c.task, ui.Bold(15))
		f.Label(row.Row(1, 2, 0), c.status, ui.Regular(14).In(f.Theme.Muted))
	}
}

// layoutMedals shows the conditions side by side, where there is no room to spell them out.
func layoutMedals(f *ui.Frame, box geom.Rect, m *moment) {
	conditions := m.conditions()
	for i, c := range conditions {
		medal := box.Column(i, len(conditions), 2)
		f.Add(ui.Control{ID: "goal-" + c.id, Role: ui.RoleImage, Look: ui.Bare, Box: medal, Name: c.String(), Hint: c.String()})
		c.paint(f, medal)
	}
}

func (s *session) layoutAdvice(f *ui.Frame, box geom.Rect) {
	paintPointer(f, box.CutLeft(26, 6).Center())
	words := s.counsel(s.advice)
	if len(s.beats) > 0 { // the last advice may no longer fit what is shown
		words = "Watch what happens, or act now."
	}
	f.Text(box, words, ui.Bold(ui.Pick(f, 16.0, 14, 15)))
}
