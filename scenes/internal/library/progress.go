package library

import (
	"fmt"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
)

// layoutProgress shows how much of some long work is done, from 0 to 1, and asks for the frames that do the rest.
func layoutProgress(f *ui.Frame, room geom.Rect, work string, done float64) {
	const barHeight, spokenStep = 16, 10 // so that a screen reader is not told of every percent
	f.Animate()
	f.Describe("progress", room, fmt.Sprintf("%s: %d%%", work, int(100*done)/spokenStep*spokenStep))
	f.Bar(room.CutBottom(barHeight, ui.Gap), done, f.Theme.Accent)
	f.Label(room, work+"…", f.Bold(ui.ItemText).Center())
}
