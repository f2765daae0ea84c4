package scenes

import (
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/play"
	"tournament-duel/internal/ui"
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
	return ui.Capitalized(duel.Stat(plan).String())
}

// openPlans lets the people set each of their fighters' standing answers.
func (t *table) openPlans() {
	var fighters []duel.FighterID
	for _, card := range t.director.board.Cards {
		if t.session.Local(card.ID.Side()) && !card.Defeated() {
			fighters = append(fighters, card.ID)
		}
	}
	t.Open(ui.Still(func(f *ui.Frame) {
		columns := min(ui.Pick(f, 2, 2, 1), (len(fighters)+3)/4)
		rows := (len(fighters) + columns - 1) / max(columns, 1)
		room := t.Sheet(f, "Upgrade plans", 340*float64(columns), 40+float64(rows)*52)
		f.Text(room.CutTop(38, 4), "What each fighter does with its coins. Best buy is whatever helps most in that duel.", ui.Regular(15).In(f.Theme.Muted).Top())
		for i, id := range fighters {
			row, plan, c := room.Cell(i, columns, rows, 4).Inset(4, 0), t.session.Plans[id-1], fighterCard(&t.director.board, id)
			c.mask(f, row.CutLeft(34, 4))
			f.Label(row.CutLeft(46, 2), string(c.Name), ui.Bold(16).In(c.tribe.Ink))
			f.Pager("plan-"+strconv.Itoa(int(id)), "plan for "+string(c.Name), row, planName(plan), int(plan), int(play.BuyWhatWins)+1, func(to int) {
				t.session.SetPlan(id, play.Plan(to))
				t.save()
			})
		}
	}))
}
