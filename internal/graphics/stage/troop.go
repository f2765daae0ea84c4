package stage

import (
	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
)

// Troop paints figures in their own stances in one window on the land, each in the middle of an equal share.
// Those of the second side face left.
func (l Land) Troop(c *paint.Canvas, box geom.Rect, side duel.Side, figures []Figure, clock float64) {
	share := box.W / float64(len(figures))
	unit := min(box.H/138, share/108)
	if len(figures) > 0 && figures[0].Name.IsGiant() {
		unit /= GiantScale
	}
	middle := l.window(c, box, unit)
	for i, figure := range figures {
		at := middle.Move(geom.Pt((share*(float64(i)+0.5)-box.W/2)/unit, 0)).Scale(float64(1-2*side), 1)
		breath := clock + 1.37*float64(i)
		figure.Stand(c, at.Move(geom.Pt(5, 0)), OnGuard, breath)
	}
}

// Portrait paints the arena, with a team side by side in it.
func (s *Scenery) Portrait(c *paint.Canvas, team []Figure) {
	s.Arena(c)
	for i, figure := range team {
		breath := s.Clock + 1.37*float64(i)
		figure.Stand(c, s.abreast(i, len(team)), OnGuard, breath)
	}
	s.Foreground(c)
}
