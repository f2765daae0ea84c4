package replay

import (
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/review"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
)

// layoutDraft shows a row for each team, in the order of its picks, with a recruit whom nobody
// picked at its end. It lights the two recruits that the worst pick compares, if there is one.
func layoutDraft(f *ui.Frame, room geom.Rect, r *record.Record, worst *review.TurningPoint) {
	draft, err := r.Draft()
	if err != nil {
		return // such a record has no review
	}
	var compared review.WrongPick
	if worst != nil {
		compared, _ = worst.Reason.(review.WrongPick)
	}
	const columns = duel.TeamSize + 1
	show := func(side duel.Side, column int, recruit roster.Recruit, tribe stage.Tribe) {
		cell := int(side)*columns + column
		lit := recruit == compared.Picked || recruit == compared.Better
		card := duelview.RecruitCard("recruit-"+strconv.Itoa(cell+1), recruit, tribe, r.Powers()).Under(r.Rules)
		layoutRecruit(f, room.Cell(cell, columns, 2, ui.TightGap), card, lit)
	}
	f.Text(room.CutTop(ui.Pick(f, 30.0, 20, 20), ui.TightGap), "The picks in order, and two left over", f.Bold(ui.ChartText))
	for side := range duel.Side(2) {
		for slot, recruit := range draft.Picked(side) {
			show(side, slot, recruit, stage.TribeOf(side))
		}
		left := draft.Pool[draft.Left()[side]]
		show(side, duel.TeamSize, left, stage.Unsworn(left.Name))
	}
}

// layoutRecruit shows a recruit's card or, where its numbers would not fit, its mask and name.
func layoutRecruit(f *ui.Frame, box geom.Rect, card duelview.Card, lit bool) {
	const leastCardHeight, nameHeight = 100, 18
	if box.H >= leastCardHeight {
		card.Show(f, box, lit)
		return
	}
	f.Add(card.Picture(box))
	if lit {
		f.Border(box, 2, card.Tribe.Palette.Main)
	}
	room := box.Inset(3, 3)
	f.Label(room.CutBottom(nameHeight, 0), string(card.Name), ui.Bold(ui.MinTextSize).Center().In(card.Tribe.Ink))
	card.DrawMask(f, room)
}
