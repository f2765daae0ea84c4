package scenes

import (
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
)

// The order scene as a table of every pairing.

func (o *orderScene) layoutTable(f *ui.Frame) {
	const leastNoteLines, mostNoteLines = 2, 5
	rows := o.buttonRows(f)
	noteLines := geom.Clamp(len(o.flow.board().Past)+1, leastNoteLines, mostNoteLines)

	duelview.Backdrop(f, o.flow.animator.Night())
	grid, note, buttons := duelview.SplitForPreviews(f, o.layoutHeader(f), len(rows), noteLines)
	o.previews.LayoutTop(f, grid)
	o.layoutRows(f)
	duelview.LayoutPastOrders(f, note, o.flow.board(), o.side.Rival(), o.flow.Mode.LeaderName(o.side.Rival()))
	f.ButtonRows(buttons, ui.TightGap, rows...)
}

// layoutRows lays out a dragged row last, so that it passes over the others.
func (o *orderScene) layoutRows(f *ui.Frame) {
	order := o.order()
	for place, id := range order {
		if id != o.held || o.carry == nil {
			o.layoutRow(f, o.previews.Row(place), id)
		}
	}
	if o.carry != nil {
		box := o.previews.Row(o.carry.From)
		box.Y = geom.Clamp(box.Y+o.carry.By.Y, o.previews.Row(0).Y, o.previews.Row(len(order)-1).Y)
		o.layoutRow(f, box, o.held)
	}
}

func (o *orderScene) layoutRow(f *ui.Frame, box geom.Rect, id duel.FighterID) {
	tag := strconv.Itoa(o.place(id) + 1)
	if o.rests(id) {
		tag = paint.Inline("rests")
	}
	control := o.fighterControl(id)
	control.Box = box
	o.previews.LayoutRow(f, id, control, tag, "Its place in your order. It meets the rival in the same place, or rests if there is none.")
}
