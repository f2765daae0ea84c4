package semester

import (
	"tournament-duel/internal/extras/semester"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
)

// What is written on paper, and on the board.
const (
	paper    ui.Color = 0xFFF8E8FF
	ruled    ui.Color = 0xE8DCC0FF
	ink      ui.Color = 0x23203AFF
	pencil   ui.Color = 0x5B5870FF
	redPen   ui.Color = 0xC2302BFF
	alarm    ui.Color = 0xFF4B45FF
	gold     ui.Color = 0xFFC93CFF
	workBlue ui.Color = 0x2456C4FF
	workTint ui.Color = 0xA9D8FFFF
	funPink  ui.Color = 0xD81B69FF
	funTint  ui.Color = 0xFFC2DAFF
)

// theme is navy cloth and chalk, with a highlighter for what matters.
func theme() ui.Theme {
	return ui.Theme{
		Shadow: 0x0E1730FF, Well: 0x14203FFF, Panel: 0x1C2C54FF, Raised: 0x2C4478FF, Edge: 0x5573ABFF,
		Text: paper, Muted: 0xC3D3F0FF, Accent: gold, Good: 0xA8E88AFF, Bad: 0xFFB0A6FF,
	}
}

// The styles of text whose size depends on the form of the screen.

func cardTitleText(f *ui.Frame) ui.Style { return ui.Carved(ui.Pick(f, 19.0, 16, 15)) }
func newsText(f *ui.Frame) ui.Style      { return ui.Bold(ui.Pick(f, 16.0, 14, 15)) }

// The sizes of text that are the same on every screen.
const (
	smallSize = ui.MinTextSize
	blurbSize = 15
	bodySize  = 16
)

// colors returns the strong and the pale color of work or fun.
func colors(item semester.Item) (strong, pale ui.Color) {
	if item == semester.Work {
		return workBlue, workTint
	}
	return funPink, funTint
}

// paintPaper paints a sheet of paper lying on its shadow.
func paintPaper(f *ui.Frame, box geom.Rect) {
	f.Slab(box.Shift(0, 5), f.Theme.Shadow.Fade(0.35))
	f.Slab(box.Shift(0, 2), ruled.Mix(ink, 0.25))
	f.Slab(box, paper)
}

// square returns the largest square in the middle of a box.
func square(box geom.Rect) geom.Rect { return box.Limit(box.H, box.W) }
