package campus

import (
	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

func openRules(sh *shell.Shell) {
	sh.Open(ui.Still(func(f *ui.Frame) {
		thing := func(name string) func(geom.Rect) {
			return func(box geom.Rect) { paintThing(f, campus.Sight{Name: name}, fitted(box)) }
		}
		person := func(name string) func(geom.Rect) {
			return func(box geom.Rect) { costumeOf(name).paintPortrait(f, box) }
		}
		rules := []struct {
			picture func(geom.Rect)
			text    string
		}{
			{thing(campus.Diploma), goalWords},
			{func(box geom.Rect) { paintPointer(f, box.Center()) }, "Press a sign, a thing or a person, or type commands. This mark shows a good next step."},
			{thing("alarm-clock"), "To walk, wait or hit takes a tick, in which everyone else moves. All else is free."},
			{person("ben-bitdiddle"), "People wander and steal, even the diploma. Take it back: theft always works."},
			{person("suzy"), "Trolls attack whoever they meet, and nobody heals. If the professor dies for good, the game is lost."},
			{thing(campus.Donation), "In Story, the professor stays beside the alumni donation. An armed bomb, once dropped, goes off at footsteps."},
		}
		size := ui.Pick(f, geom.Pt(780, 290), geom.Pt(760, 270), geom.Pt(400, 470))
		columns := ui.Pick(f, 2, 2, 1)
		gap := ui.Pick(f, 16.0, 6, 4)
		pictureWidth := ui.Pick(f, 64.0, 46, 46)
		room := sh.Sheet(f, "How to play", size.X, size.Y)
		for i, rule := range rules {
			row := room.Cell(i, columns, len(rules)/columns, gap)
			picture := row.CutLeft(pictureWidth, 10)
			picture = picture.Limit(picture.W, picture.W)
			f.Oval(picture, f.Theme.Raised)
			rule.picture(picture.Inset(5, 5))
			f.Text(row, rule.text, ruleText(f))
		}
	}))
}
