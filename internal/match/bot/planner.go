package bot

import (
	"slices"

	"tournament-duel/duel"
)

// Odds are how often an order is given, in proportion to the others of a mix.
type Odds struct {
	Order  duel.Choice
	Weight int
}

// evenOdds is the mix of a rival who shuffles.
func evenOdds(view *duel.View) []Odds {
	var mix []Odds
	for _, order := range rivalOrders(view) {
		mix = append(mix, Odds{Order: order, Weight: 1})
	}
	return mix
}

// MasksElderShufflesInFive is in how many rounds of five the elder hides its plan behind a shuffle, under Masks.
const MasksElderShufflesInFive = 2

// warriorOdds is the mix of a rival who orders as some warrior would.
func (l *Leader) warriorOdds(view *duel.View) []Odds {
	var mix []Odds
	orders := rivalOrders(view)
	for _, habit := range Warrior.profile().habits {
		if usual, ok := habit.order(standing(&view.Match, view.Side.Rival()), &l.memory.history); ok {
			mix = append(mix, Odds{Order: bestLineUp(&view.Match, orders, duel.Order(usual...)), Weight: 1})
		}
	}
	return mix
}

// A planner finds the order that does best on average against a known mix.
type planner struct {
	orderTable
	mix []Odds
}

func newPlanner(view *duel.View, mix []Odds) *planner {
	var rival []duel.Choice
	for _, odds := range mix {
		rival = append(rival, odds.Order)
	}
	return &planner{newOrderTable(view, rival), mix}
}

func (p *planner) finished() bool { return p.full() }

func (p *planner) best() duel.Choice {
	var totals [duel.MaxChoices]int
	for row, scores := range p.scores {
		for column, score := range scores {
			totals[row] += p.mix[column].Weight * payoff(score)
		}
	}
	return p.own[slices.Index(totals[:], slices.Max(totals[:len(p.own)]))]
}

// Reply is [Counter] against a rival who draws its order from a mix.
func Reply(view *duel.View, mix []Odds) duel.Choice {
	p := newPlanner(view, mix)
	p.fill()
	return p.best()
}
