package play

import (
	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
)

// A Plan is a standing answer to a fighter's upgrade questions. Saves hold its number.
type Plan int

// The plans. Those for a stat have that stat's number.
const (
	Ask         Plan = 0
	BuyAttack        = Plan(duel.Attack)
	BuyDefense       = Plan(duel.Defense)
	BuySpeed         = Plan(duel.Speed)
	KeepCoins   Plan = 4
	BuyWhatWins Plan = 5
)

// choice returns the plan's answer to the view's question, if it has one.
func (p Plan) choice(view *duel.View) (duel.Choice, bool) {
	switch p {
	case Ask:
		return duel.Choice{}, false
	case KeepCoins:
		return duel.Decline(), true
	case BuyWhatWins:
		return bot.Upgrade(view), true
	default:
		return duel.Buy(duel.Stat(p)), true
	}
}

// Plan returns a fighter's plan.
func (g *Game) Plan(id duel.FighterID) Plan { return g.Plans[id-1] }

// SetPlan sets a fighter's plan.
func (s *Session) SetPlan(id duel.FighterID, plan Plan) {
	s.Plans[id-1] = plan
	s.thought = nil
	s.changes++
}
