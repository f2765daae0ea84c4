package campus

import (
	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

func openRules(sh *shell.Shell) {
	sh.OpenPages("How to play", shell.WideSheet, func(f *ui.Frame) []ui.Block {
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
		const pictureSize = 46
		var cells []ui.Block
		for _, rule := range rules {
			picture := func(box geom.Rect) {
				box = box.Limit(box.H, box.W)
				f.Oval(box, f.Theme.Raised)
				rule.picture(box.Inset(5, 5))
			}
			cells = append(cells, ui.Beside(geom.Pt(pictureSize, pictureSize), picture, f.TextBlock(rule.text, f.Regular(ui.ItemText))))
		}
		return ui.Rows(ui.Pick(f, 2, 2, 1), ui.WideGap, cells...)
	})
}
