package campus

import (
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
)

const tileHeight = 48

// A tile is a button with a picture beside its label.
type tile struct {
	button    ui.Control
	label     string
	suggested bool
	paint     func(f *ui.Frame, box geom.Rect)
}

func (t *tile) layout(f *ui.Frame, box geom.Rect) {
	const padding = 4
	button := t.button
	button.Look = ui.Card
	button.Box = box
	button.Selected = t.suggested
	f.Add(suggest(button, t.suggested))
	room := box.Inset(padding, padding)
	t.paint(f, room.CutLeft(room.H, padding))
	f.Label(room, t.label, ui.Bold(smallSize))
	if t.suggested {
		paintCornerPointer(f, box)
	}
}

// A tileGrid shows tiles a page at a time.
type tileGrid struct {
	tiles []tile
	page  int
	// empty is what it says when there are none.
	empty string
}

// block returns the grid, which turns pages where it has too little room.
func (g *tileGrid) block(f *ui.Frame) ui.Block {
	if len(g.tiles) > 0 {
		return f.ListBlock(ui.Pick(f, 3, 3, 2), tileHeight, len(g.tiles), &g.page, func(i int, box geom.Rect) { g.tiles[i].layout(f, box) })
	}
	return ui.Fixed(tileHeight, func(box geom.Rect) {
		f.Slab(box, f.Theme.Well)
		f.Text(box.Inset(8, 0), g.empty, ui.Regular(labelSize).Center().In(f.Theme.Muted))
	})
}
