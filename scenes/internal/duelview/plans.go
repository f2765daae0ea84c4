package duelview

import (
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/play"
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

// OpenPlans lets the people here set each of their fighters' standing answers. It calls changed after each.
func OpenPlans(sh *shell.Shell, s *play.Session, board *play.Board, changed func()) {
	const (
		about                             = "What each fighter does with its coins. Best buy is whatever helps most in that duel."
		aboutHeight, rowHeight            = 38, 52
		columnWidth, maskWidth, nameWidth = 340, 34, 46
		plans                             = int(play.BuyWhatWins) + 1
	)
	var cards []Card
	for _, fighter := range board.Cards {
		if s.LedBy(fighter.ID.Side(), play.Person) && !fighter.Defeated() {
			cards = append(cards, FighterCard(board, fighter.ID))
		}
	}
	sh.Open(ui.Still(func(f *ui.Frame) {
		columns := min(ui.Pick(f, 2, 2, 1), (len(cards)+duel.TeamSize-1)/duel.TeamSize)
		rows := (len(cards) + columns - 1) / max(columns, 1)
		room := sh.Sheet(f, "Upgrade plans", columnWidth*float64(columns), aboutHeight+2+float64(rows)*rowHeight)
		f.Text(room.CutTop(aboutHeight, ui.TightGap), about, ui.Regular(15).In(f.Theme.Muted).Top())
		for i, card := range cards {
			row := room.Cell(i, columns, rows, ui.TightGap).Inset(4, 0)
			card.DrawMask(f, row.CutLeft(maskWidth, 4))
			f.Label(row.CutLeft(nameWidth, 2), string(card.Name), ui.Bold(16).In(card.Tribe.Ink))
			plan := s.Plan(card.ID)
			f.Pager("plan-"+strconv.Itoa(int(card.ID)), "plan for "+string(card.Name), row, planName(plan), int(plan), plans, func(to int) {
				s.SetPlan(card.ID, play.Plan(to))
				changed()
			})
		}
	}))
}
