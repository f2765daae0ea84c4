package campus

import (
	"fmt"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
)

const vitalsWidth = 76

// hintedImage puts a picture into words, for screen readers and as its hint.
func hintedImage(id string, box geom.Rect, words string) ui.Control {
	return ui.Control{ID: id, Role: ui.RoleImage, Look: ui.Bare, Box: box, Name: words, Hint: words}
}

// layoutVitals shows the avatar's health and lives over the time.
func (s *session) layoutVitals(f *ui.Frame, box geom.Rect) {
	const heartSize, livesWidth = 15, 22
	now := s.now()
	image := hintedImage("vitals", box, fmt.Sprintf("%s. Tick %d.", vitals(now.Avatar), now.Tick))
	image.Hint += " Nobody heals. At no health you drop everything and, if you have a life left, wake where you started."
	f.Add(image)
	health := box.Row(0, 2, 0)
	f.Label(health.CutRight(livesWidth, 0), fmt.Sprintf("×%d", now.Avatar.Lives), ui.Bold(smallSize))
	paintHearts(f, health.Center(), heartSize, now.Avatar.Health)
	f.Label(box.Row(1, 2, 0), fmt.Sprintf("Tick %d", now.Tick), ui.Bold(smallSize).Center())
}

// layoutPockets shows what the avatar holds, in a row of slots.
func (s *session) layoutPockets(f *ui.Frame, box geom.Rect) {
	const gap = 3
	slots := int((box.W + gap) / (box.H + gap))
	held := ranked(s.now().Avatar.Holding, importance)
	for i := range slots {
		switch slot := box.Column(i, slots, gap); {
		case i >= len(held):
			f.Slab(slot, f.Theme.Well)
		case i == slots-1 && len(held) > slots:
			f.Add(moreButton("bag", slot, len(held)-i, "things that you hold", s.openBag))
		default:
			f.Add(s.heldButton(held[i], slot))
			paintThing(f, held[i], fitted(slot.Inset(4, 4)))
		}
	}
}

func iconOnly(c ui.Control) ui.Control {
	c.Label = ""
	return c
}

func (s *session) mapButton() ui.Control {
	return ui.Control{ID: "map", Icon: "campus.map", Label: "Map", Name: "Map", Shortcut: "m", Hint: "The campus map, and deity mode. Key: M.", Press: s.openMap}
}

func (s *session) logButton() ui.Control {
	return ui.Control{ID: "log", Icon: "log", Label: "Log", Name: "Log", Shortcut: "l", Hint: "What has happened so far. Key: L.", Press: s.openLog}
}

func (s *session) deityToggle() ui.Control {
	return ui.Control{
		ID: "deity", Role: ui.RoleToggle, Label: "Deity", Icon: "campus.deity", Name: "Deity mode", Selected: s.game.Screen.Deity, Shortcut: "g",
		Hint: "Deity mode shows everyone moving on the map, and logs all that happens. Key: G.", Press: s.toggleDeity,
	}
}

func (s *session) waitButton() ui.Control {
	return ui.Control{
		ID: "wait", Icon: "campus.clock", Label: "Wait", Shortcut: "z", Hint: "Let one tick pass. Key: Z.",
		Press: func() { s.do(campus.Command{Verb: campus.Wait, Ticks: 1}) },
	}
}

// layoutButtons ends a row of buttons with the two that let time pass.
func (s *session) layoutButtons(f *ui.Frame, row geom.Rect, first ...ui.Control) {
	suggested := s.suggests(campus.Watch, "")
	watch := ui.Control{
		ID: "watch", Icon: "campus.eye", Label: "Watch", Name: "Watch", Shortcut: "x",
		Hint:  fmt.Sprintf("Wait until something happens here, for up to %d ticks. Key: X.", campus.WatchTicks),
		Press: func() { s.do(campus.Command{Verb: campus.Watch, Ticks: campus.WatchTicks}) },
	}
	f.Buttons(row, append(first, s.waitButton(), suggest(watch, suggested))...)
	if suggested {
		paintPointer(f, row.At(1, 0).Add(geom.Pt(-8, 2)))
	}
}
