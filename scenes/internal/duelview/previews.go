package duelview

import (
	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/ui"
)

// Previews show every pairing: a row for each of a side's fighters, and a column for each rival.
type Previews struct {
	View  duel.View
	Board *play.Board

	orders Orders
	// pairings are the duels that have been previewed in those orders.
	pairings map[[2]duel.FighterID]*Forecast

	rivals    []duel.FighterID
	gap       float64
	headWidth float64
	rows      geom.Rect
}

// SplitForPreviews divides the room of a scene into the previews, a note of up to so many lines, and rows of buttons.
func SplitForPreviews(f *ui.Frame, room geom.Rect, buttonRows, noteLines int) (grid, note, buttons geom.Rect) {
	rowHeight := ui.Pick(f, 52.0, ui.ButtonHeight, ui.ButtonHeight)
	buttonsHeight := ui.Stacked(buttonRows, rowHeight, ui.TightGap)
	switch f.Form {
	case ui.Tall:
		const gridHeight, leastNote, lineHeight, padding = 560, 36, 20, 10
		buttons = room.CutBottom(buttonsHeight, ui.Gap)
		note = room.CutBottom(geom.Clamp(room.H-gridHeight, leastNote, float64(noteLines)*lineHeight)+padding, ui.Gap)
		return room, note, buttons
	case ui.Wide:
		note = room.CutRight(min(290, room.W*0.24), 14)
	case ui.Short:
		note = room.CutRight(min(210, room.W*0.27), ui.Gap)
	}
	buttons = note.CutBottom(buttonsHeight, ui.Gap)
	return room, note, buttons
}

// InsideNote returns the room for text in the note beside the previews.
func InsideNote(f *ui.Frame, note geom.Rect) geom.Rect {
	padding := ui.Pick(f, geom.Pt(14, 12), geom.Pt(6, 5), geom.Pt(8, 4))
	return note.Inset(padding.X, padding.Y)
}

// LayoutTop divides a box, and lays out the key and the rivals along its top. It comes before the rows.
func (p *Previews) LayoutTop(f *ui.Frame, box geom.Rect) {
	p.rivals = p.View.Standing(p.View.Side.Rival())
	p.gap = ui.Pick(f, 6.0, 3, 3)
	p.headWidth = box.W * ui.Pick(f, 0.29, 0.29, 0.365)
	topHeight := ui.Pick(f,
		geom.Clamp(box.H-duel.TeamSize*104, 130, 196),
		geom.Clamp(box.H-duel.TeamSize*60, 56, 96),
		geom.Clamp(box.H*0.27, 102, 160))
	top := box.CutTop(topHeight, p.gap)
	p.rows = box
	p.layoutKey(f, top.CutLeft(p.headWidth, p.gap))
	for i, id := range p.rivals {
		FighterCard(p.Board, id).Show(f, p.column(top, i), p.callable(id))
	}
}

// callable reports whether a rival is one that the next call-out can meet.
func (p *Previews) callable(rival duel.FighterID) bool {
	next := p.View.Next()
	return next.Phase == duel.Answering && rival == next.Opponent || next.Phase == duel.Calling && p.View.Fresh(rival)
}

// Possible reports whether a pairing can come of the next decision.
func (p *Previews) Possible(own, rival duel.FighterID) bool {
	return p.View.Next().Phase == duel.Ordering || p.View.Fresh(own) && p.callable(rival)
}

func (p *Previews) layoutKey(f *ui.Frame, box geom.Rect) {
	const roomForFiveLines = 120
	theirs := paint.Tint(f.Theme.Good, "They lose")
	first, falls := paint.Inline("first"), paint.Inline("falls")
	upgrades := p.Board.Rules.HasUpgrades()
	var key string
	switch f.Form {
	case ui.Wide:
		square := "the exact duel"
		if upgrades {
			square = "the duel, before upgrades,"
		}
		key = "Each square is " + square + " of the fighter on its left with the rival above. " +
			"It shows the HP that each would lose, and " + first + " who is first."
	case ui.Short:
		key = theirs + " over " + paint.Tint(f.Theme.Bad, "you") + "\n" + first + "first  " + falls + "falls"
	case ui.Tall:
		key = theirs + "\n" + paint.Tint(f.Theme.Bad, "You lose") + "\n" + first + " hits first\n" + falls + " falls"
		if upgrades && box.H >= roomForFiveLines {
			key = "Before upgrades\n" + key
		}
	}
	padding := ui.Pick(f, 14.0, 5, 7)
	f.Slab(box, f.Theme.Shadow.Fade(0.75))
	f.Label(box.Inset(padding, 2), key, f.Muted(ui.NoteText))
}

func (p *Previews) column(box geom.Rect, i int) geom.Rect { return box.Column(i, len(p.rivals), p.gap) }

// Row returns the box of a row. Rows spread out as fighters fall.
func (p *Previews) Row(i int) geom.Rect {
	return p.rows.Row(i, max(len(p.View.Standing(p.View.Side)), duel.TeamSize-1), p.gap)
}

// LayoutRow lays out a fighter as a control that spans its row of previews.
// The tag stands before its card, and has its meaning as a hint.
func (p *Previews) LayoutRow(f *ui.Frame, id duel.FighterID, control ui.Control, tag, meaning string) {
	const maskHeight = 36
	card := FighterCard(p.Board, id)
	card.add(f, control)
	row := control.Box
	head := row.CutLeft(p.headWidth, p.gap)
	tagWidth := ui.Pick(f, 30.0, 15, 15)
	tagBox := head.CutLeft(tagWidth, -4).Shift(2, 0)
	if f.Form == ui.Tall { // level with the mask, since the name would touch it
		tagBox.H = min(tagBox.H, maskHeight)
	}
	f.Explain(card.controlID+"-tag", tagBox, meaning)
	f.Label(tagBox, tag, f.Bold(ui.TagText).Center().In(f.Theme.Accent))
	card.fill(f, head)
	for i, rival := range p.rivals {
		p.layoutSquare(f, p.column(row, i).Inset(0, p.gap).Shift(-p.gap, 0), id, rival)
	}
}
