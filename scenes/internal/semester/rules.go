package semester

import (
	"fmt"

	"tournament-duel/internal/extras/semester"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/ui"
)

// openRules explains the game, a picture and a few lines for each of its parts.
func (s *session) openRules() {
	s.Open(ui.Still(func(f *ui.Frame) {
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
		size := ui.Pick(f, geom.Pt(820, 300), geom.Pt(760, 260), geom.Pt(380, 470))
		columns := ui.Pick(f, 2, 2, 1)
		gap := ui.Pick(f, 16.0, 8, 6)
		pictureWidth := ui.Pick(f, 116.0, 84, 76)
		room := s.Sheet(f, "How to play", size.X, size.Y)
		for i, part := range parts {
			box := room.Cell(i, columns, len(parts)/columns, gap)
			picture := square(box.CutLeft(pictureWidth, 10))
			f.Slab(picture, season(0).lawn())
			part.paint(geom.At(picture.At(0.5, 0.9), picture.W/72))
			f.Text(box, paint.Tint(f.Theme.Accent, part.title)+" "+part.text, ruleText(f))
		}
	}))
}
