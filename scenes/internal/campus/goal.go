package campus

import (
	"fmt"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
)

const goalWords = "Stand on the Graduation Stage, holding the diploma, while Professor Yuret is there."

// A condition is one of the three parts of the goal.
type condition struct {
	id, task, status string
	met              bool
}

func (m *snapshot) conditions() []condition {
	stage := "Not found yet"
	if _, visited := m.journal.Visits[campus.Stage]; visited || m.whereabouts != nil {
		stage = "Up from the Great Court"
	}
	conditions := []condition{
		{campus.Diploma, "Hold the diploma", m.lastSeen(campus.Diploma), m.Avatar.Holds(campus.Diploma)},
		{campus.Stage, "Stand on the stage", stage, m.Place == campus.Stage},
		{campus.Professor, "Meet the professor there", m.lastSeen(campus.Professor), m.Place == campus.Stage && includes(m.People, campus.Professor)},
	}
	for i, c := range conditions {
		if c.met {
			conditions[i].status = "Done"
		}
	}
	return conditions
}

func (m *snapshot) lastSeen(name string) string {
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
		f.Sprite("campus.diploma", fitted(inner), shaded(gold, gold))
	default:
		f.Sprite("campus.cap", fitted(inner), shaded(gold, gold))
	}
	if c.met {
		f.Disc(box.At(0.86, 0.84), 7.5, f.Theme.Good)
		f.Icon("check", box.At(0.86, 0.84), 10, f.Theme.Shadow)
	}
}

// layoutGoal lists the conditions, a row each.
func layoutGoal(f *ui.Frame, box geom.Rect, m *snapshot) {
	const largestMedal, textHeight = 38, 34
	conditions := m.conditions()
	for i, c := range conditions {
		row := box.Row(i, len(conditions), 3)
		f.Describe("goal-"+c.id, row, c.String())
		c.paint(f, row.CutLeft(min(row.H, largestMedal), 8))
		row = row.Limit(row.W, textHeight)
		f.Label(row.Row(0, 2, 0), c.task, ui.Bold(labelSize))
		f.Label(row.Row(1, 2, 0), c.status, ui.Regular(smallSize).In(f.Theme.Muted))
	}
}

// layoutMedals shows the conditions side by side, where there is no room to spell them out.
func layoutMedals(f *ui.Frame, box geom.Rect, m *snapshot) {
	conditions := m.conditions()
	for i, c := range conditions {
		medal := box.Column(i, len(conditions), 2)
		f.Add(hintedImage("goal-"+c.id, medal, c.String()))
		c.paint(f, medal)
	}
}
