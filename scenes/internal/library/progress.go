package library

import (
	"fmt"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
)

// progressBlock shows how much of some long work is done, from 0 to 1, and asks for the frames that do the rest.
func progressBlock(f *ui.Frame, work string, done float64) ui.Block {
	const barHeight, spokenStep = 16, 10 // so that a screen reader is not told of every percent
	f.Animate()
	return ui.Stack(ui.Gap, f.LabelBlock(work+"…", f.Bold(ui.ItemText).Center()), ui.Fixed(barHeight, func(box geom.Rect) {
		f.Describe("progress", box, fmt.Sprintf("%s: %d%%", work, int(100*done)/spokenStep*spokenStep))
		f.Bar(box, done, f.Theme.Accent)
	}))
}
