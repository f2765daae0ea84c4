package replay

import (
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/review"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
)

// layoutComparison shows what was played beside the story's other choice.
func (r *reviewScreen) layoutComparison(f *ui.Frame, room geom.Rect) {
	if r.inquiry != nil {
		f.Animate()
		f.Text(room, "Looking for a better move…", f.Muted(ui.BodyText).Center())
		return
	}
	s := &r.story
	left, right := room.Column(0, 2, ui.WideGap), room.Column(1, 2, ui.WideGap)
	if s.Kind.OfOneDuel() && room.H > room.W*0.7 { // one duel each, so there is room for them to be larger
		left, right = room.Row(0, 2, ui.Gap), room.Row(1, 2, ui.Gap)
	}
	forWhom := ""
	if s.Side != r.words.Side || !r.words.ForPlayer {
		forWhom = " for " + duelview.TribeName(s.Side)
	}
	switch s.Kind {
	case review.Sound:
		if s.Round == review.Teams {
			r.layoutTeams(f, room)
		} else {
			r.layoutDuels(f, room.Limit(room.H, room.H), "As played", s.AsPlayed)
		}
	case review.Pick:
		r.layoutRecruit(f, left, "Picked", s.Picked)
		r.layoutRecruit(f, right, "Better", s.Passed)
	case review.Guess:
		r.layoutDuels(f, left, "As played", s.AsPlayed)
		r.layoutDuels(f, right, "Luckier"+forWhom, s.Instead)
	case review.GoodMove, review.GoodOrder:
		r.layoutDuels(f, left, "As played", s.AsPlayed)
		r.layoutDuels(f, right, "Worse"+forWhom, s.Instead)
	default:
		r.layoutDuels(f, left, "As played", s.AsPlayed)
		r.layoutDuels(f, right, "Better"+forWhom, s.Instead)
	}
}

func (r *reviewScreen) layoutRecruit(f *ui.Frame, room geom.Rect, caption string, recruit roster.Recruit) {
	const mostHeight = 300
	card := duelview.RecruitCard(strings.ToLower(caption), recruit, stage.TribeOf(r.story.Side), r.game.Record.Powers()).Under(r.game.Record.Rules)
	ui.Stack(ui.TightGap,
		f.TextBlock(caption, f.Bold(ui.BodyText).Center()),
		ui.Flexible(0, mostHeight, func(box geom.Rect) { card.Show(f, box, recruit == r.story.Passed) }),
	).Center(room)
}

func (r *reviewScreen) layoutDuels(f *ui.Frame, room geom.Rect, caption string, account duel.Account) {
	ui.Stack(ui.TightGap, f.TextBlock(caption, f.Bold(ui.BodyText).Center()), duelview.Outcomes(f, &r.board, strings.ToLower(strings.Fields(caption)[0]), account, 1, room.W*0.8)).Center(room)
}

// layoutTeams shows both teams as they began.
func (r *reviewScreen) layoutTeams(f *ui.Frame, room geom.Rect) {
	for _, card := range r.board.Cards {
		if !card.Absent {
			box := room.Column(int(card.ID.Side()), 2, ui.Gap).Row(card.ID.Slot(), duel.TeamSize, ui.TightGap)
			duelview.FighterCard(&r.board, card.ID).Show(f, box, false)
		}
	}
}
