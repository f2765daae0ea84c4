package semester

import (
	"fmt"

	"tournament-duel/internal/extras/semester"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// openRules explains the game, a picture and a few lines for each of its parts.
func (s *session) openRules() {
	s.OpenPages("How to play", shell.WideSheet, func(f *ui.Frame) []ui.Block {
		parts := []struct {
			title, text string
			paint       func(t geom.Transform)
		}{
			{
				"You", "have 13 weeks, one to a step. Tap the lawn or the keys, type on a keypad or the nine leftmost letters, or aim with the arrows and press Enter.",
				func(t geom.Transform) { paintStudent(f, t.Scale(1.2, 1.2), calm, 0) },
			},
			{
				"Work and fun", fmt.Sprintf("give a point each, and %d work is an A. Go for the best letter first, and then for the most fun.", semester.TopGrade),
				func(t geom.Transform) {
					paintItem(f, t.Move(geom.Pt(12, -24)), semester.Fun, 0)
					paintItem(f, t.Move(geom.Pt(-10, -4)), semester.Work, 0)
				},
			},
			{
				"The Taminator", fmt.Sprintf("hunts for two turns, up to two cells at a time, and destroys what it lands on. "+
					"If it ends up beside you, the turn takes %d weeks.", semester.CaughtWeeks),
				func(t geom.Transform) { paintTaminator(f, t, 0) },
			},
			{
				"The Pavol", "sometimes stops the clock, and then your step costs no time at all.",
				func(t geom.Transform) { paintPavol(f, t.Move(geom.Pt(0, -10)).Scale(0.62, 0.62), 0) },
			},
		}
		const pictureSize = 76
		var cells []ui.Block
		for _, part := range parts {
			picture := func(box geom.Rect) {
				box = square(box)
				f.Slab(box, season(0).lawn())
				part.paint(geom.At(box.At(0.5, 0.9), box.W/72))
			}
			text := f.TextBlock(paint.Tint(f.Theme.Accent, part.title)+" "+part.text, f.Regular(ui.StoryText))
			cells = append(cells, ui.Beside(geom.Pt(pictureSize, pictureSize), picture, text))
		}
		return ui.Rows(ui.Pick(f, 2, 2, 1), ui.WideGap, cells...)
	})
}
