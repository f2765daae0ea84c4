package replay

import (
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/record"
	"tournament-duel/internal/review"
	"tournament-duel/internal/roster"
	"tournament-duel/internal/stage"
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
		layoutRecruit(f, "recruit-"+strconv.Itoa(cell+1), room.Cell(cell, columns, 2, ui.TightGap), recruit, tribe, lit)
	}
	f.Text(room.CutTop(ui.Pick(f, 30.0, 20, 20), ui.TightGap), "The picks in order, and two left over", f.Bold(ui.ChartText))
	for side := range duel.Side(2) {
		for slot, recruit := range draft.Picked(side) {
			show(side, slot, recruit, stage.TribeOf(side))
		}
		show(side, duel.TeamSize, draft.Pool[draft.Left()[side]], stage.Unsworn())
	}
}

// layoutRecruit shows a recruit's card or, where its numbers would not fit, its mask and name.
func layoutRecruit(f *ui.Frame, id string, box geom.Rect, recruit roster.Recruit, tribe stage.Tribe, lit bool) {
	const leastCardHeight, nameHeight = 100, 18
	card := duelview.RecruitCard(id, recruit, tribe)
	if box.H >= leastCardHeight {
		card.Show(f, box, lit)
		return
	}
	f.Describe(id, box, tribe.Name+" "+string(recruit.Name))
	if lit {
		f.Border(box, 2, tribe.Palette.Main)
	}
	room := box.Inset(3, 3)
	f.Label(room.CutBottom(nameHeight, 0), string(recruit.Name), ui.Bold(ui.MinTextSize).Center().In(tribe.Ink))
	card.DrawMask(f, room)
}
