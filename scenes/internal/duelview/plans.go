package duelview

import (
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

func planName(plan play.Plan) string {
	switch plan {
	case play.Ask:
		return "Ask me"
	case play.KeepCoins:
		return "Keep coins"
	case play.BuyWhatWins:
		return "Best buy"
	}
	return ui.Capitalized(StatName(duel.Stat(plan)))
}

// OpenPlans lets a side's leader set each fighter's standing answer. It calls changed after each.
func OpenPlans(sh *shell.Shell, s *play.Session, side duel.Side, board *play.Board, changed func()) {
	const plans = int(play.BuyWhatWins) + 1
	var cards []Card
	for _, fighter := range board.Cards {
		if fighter.ID.Side() == side && !fighter.Defeated() {
			cards = append(cards, FighterCard(board, fighter.ID))
		}
	}
	title := "Upgrade plans"
	if s.Shared() {
		title = TribeName(side) + "'s plans"
	}
	about := "What each fighter does with its coins. Best buy is whatever helps most in that duel."
	if len(cards) == 0 {
		about = "All your fighters have fallen, so there is nothing left to plan."
	}
	sh.Open(ui.Still(func(f *ui.Frame) {
		var rows []ui.Block
		for _, card := range cards {
			rows = append(rows, ui.Fixed(ui.Touch, func(row geom.Rect) {
				card.DrawMask(f, row.CutLeft(ui.Touch, 0))
				f.Label(row.CutLeft(ui.Touch, ui.Gap), string(card.Name), f.Bold(ui.CaptionText).In(card.Tribe.Ink))
				plan := s.Plan(card.ID)
				f.Pager("plan-"+strconv.Itoa(int(card.ID)), "plan for "+string(card.Name), row, planName(plan), int(plan), plans, func(to int) {
					s.SetPlan(card.ID, play.Plan(to))
					changed()
				})
			}))
		}
		sh.SheetOf(f, title, shell.MediumSheet, f.TextBlock(about, f.Muted(ui.CaptionText)), ui.Stack(ui.TightGap, rows...))
	}))
}
