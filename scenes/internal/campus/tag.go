package campus

import (
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
)

// A tag is the name under a person or beside a thing.
const tagHeight, tagPadding = 20, 7

func textWidth(f *ui.Frame, text string) float64 { return f.TextWidth(text, ui.Bold(smallSize)) }

func tagWidth(f *ui.Frame, name string) float64 { return textWidth(f, name) + 2*tagPadding }

// paintTag draws a name on a dark strip, centered in a box.
func paintTag(f *ui.Frame, box geom.Rect, name string, color ui.Color) {
	box = box.Limit(tagWidth(f, name), tagHeight)
	f.Slab(box, f.Theme.Shadow.Fade(0.94))
	f.Label(box.Inset(3, 0), name, ui.Bold(smallSize).Center().In(color))
}
