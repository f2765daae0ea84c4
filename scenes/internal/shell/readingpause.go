package shell

import (
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
)

// quietTime is how many seconds an ending must be left alone to count as read.
const quietTime = 1.5

// A ReadingPause stands in for an ending's buttons until the player has stopped
// pressing, so that no press meant for the game can dismiss its result.
// The zero ReadingPause has just begun.
type ReadingPause struct {
	quiet   float64 // seconds since the last press
	pressed bool
}

// Over reports whether the ending has been read, and may show its buttons.
func (p *ReadingPause) Over() bool { return p.quiet >= quietTime }

// Advance lets time pass, and reports whether that ended the pause.
func (p *ReadingPause) Advance(dt float64) (ended bool) {
	if p.Over() {
		return false
	}
	p.quiet += dt
	return p.Over()
}

// Layout takes the presses that would land on the buttons, whose place is box.
func (p *ReadingPause) Layout(f *ui.Frame, box geom.Rect) {
	const words = "That was the last move. Stop pressing for a moment to go on."
	f.Add(ui.Control{ID: "reading", Look: ui.Bare, Box: box, Name: words, Default: true, Press: p.restart})
	if p.pressed {
		f.Slab(box, f.Theme.Well)
		f.Label(box.Inset(ui.Gap, 0), words, ui.Bold(ui.MinTextSize).Center())
	}
}

func (p *ReadingPause) restart() {
	p.quiet = 0
	p.pressed = true
}
