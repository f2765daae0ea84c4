// Package semester holds the screens of Semester: the choice of a world,
// the term itself, and the report card.
package semester

import (
	"tournament-duel/internal/extras/semester"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// Open shows the choice of a world, or first the end of a term whose report card is unread.
func Open(sh *shell.Shell) { showWorlds(&session{Shell: sh}) }

// Cover paints a small illustration of the game.
func Cover(f *ui.Frame, box geom.Rect) {
	unit := min(box.H/170, box.W/270)
	foreground := geom.At(box.At(0.5, 0.9), unit*1.4)
	view := scenery{box: box, horizon: box.Bottom() - 56*unit, tower: box.At(0.7, 0).X, unit: unit * 0.54, season: 0.35}
	view.paint(f)
	paintChase(f, foreground, 0)
}

// paintChase paints the student between the Taminator and the things worth having, about 170 units across.
func paintChase(f *ui.Frame, t geom.Transform, clock float64) {
	paintTaminator(f, t.Move(geom.Pt(-56, 0)), hover(clock))
	paintItem(f, t.Move(geom.Pt(40, -5)), semester.Work, 0)
	paintItem(f, t.Move(geom.Pt(70, 2)), semester.Fun, 0)
	paintStudent(f, t.Move(geom.Pt(2, 0)), glad, 2+hover(clock*2))
}
