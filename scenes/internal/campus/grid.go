package campus

import (
	"fmt"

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

func gridColumns(f *ui.Frame) int { return ui.Pick(f, 3, 3, 2) }

func gridHeight(rows int) float64 { return float64(rows)*(tileHeight+ui.Gap) - ui.Gap }

// block returns the grid, which turns pages where it has too little room.
func (g *tileGrid) block(f *ui.Frame) ui.Block {
	const mostRows = 7
	rows := (len(g.tiles) + gridColumns(f) - 1) / gridColumns(f)
	return ui.Flexible(gridHeight(1), gridHeight(geom.Clamp(rows, 1, mostRows)), func(box geom.Rect) { g.layout(f, box) })
}

func (g *tileGrid) layout(f *ui.Frame, box geom.Rect) {
	if len(g.tiles) == 0 {
		f.Slab(box, f.Theme.Well)
		f.Text(box.Inset(8, 0), g.empty, ui.Regular(labelSize).Center().In(f.Theme.Muted))
		return
	}
	columns := gridColumns(f)
	rows := max(1, int((box.H+ui.Gap+1)/(tileHeight+ui.Gap)))
	box.H = gridHeight(rows)
	tiles := g.tiles
	if len(tiles) > columns*rows { // the last cell turns the page
		each := columns*rows - 1
		pages := (len(tiles) + each - 1) / each
		page := g.page % pages
		tiles = tiles[page*each : min((page+1)*each, len(tiles))]
		f.Add(ui.Control{
			ID: "page", Box: box.Cell(each, columns, rows, ui.Gap), Icon: "next", Label: fmt.Sprintf("Page %d of %d", page+1, pages),
			Press: func() { g.page = page + 1 },
		})
	}
	for i := range tiles {
		tiles[i].layout(f, box.Cell(i, columns, rows, ui.Gap))
	}
}
