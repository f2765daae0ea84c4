package review

import (
	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
)

// An orderRound is the two orders of a round, and the match before each.
type orderRound struct {
	asked [2]duel.Match
	given [2]duel.Choice
	// index is that of the first order.
	index int
}

func (g *Graph) ordersAt(m duel.Match, index int) *orderRound {
	round := &orderRound{index: index}
	for turn := range round.asked {
		round.asked[turn], round.given[turn] = m, g.choice(&m, index+turn)
		advance(&m, round.given[turn])
	}
	return round
}

// turnOf returns 0 for the side that ordered first, and otherwise 1.
func (r *orderRound) turnOf(side duel.Side) int {
	if r.asked[0].Next().Side == side {
		return 0
	}
	return 1
}

// inHindsight returns both orders with one of them replaced, and what they lead to.
func (r *orderRound) inHindsight(turn int, order duel.Choice) ([]duel.Choice, *rating) {
	orders := r.given
	orders[turn] = order
	return orders[:], &rating{match: after(after(r.asked[0], orders[0]), orders[1])}
}

func (q *Inquiry) addOrders(round *orderRound) {
	side, first := q.sound.Side, &round.asked[0]
	turn := round.turnOf(side)
	asked := &round.asked[turn]
	story := q.storyOf(Guess, asked, round.index+turn)
	_, asPlayed := round.inHindsight(turn, story.Played)
	asPlanned := asForeseen(asked, side, story.Played)
	shown, rivals := len(shownOrder(asked)), len(first.Standing(side.Rival()))
	// Without powers, equal teams have nothing to choose but who meets whom.
	skillTells := shown > 0 || first.Rules().HasPowers() || len(first.Standing(side)) > rivals

	for _, story.Other = range bot.Orders(first, side) {
		if story.Other == story.Played {
			continue
		}
		orders, instead := round.inHindsight(turn, story.Other)
		add := func(kind Kind, comparisons ...comparison) {
			story.Kind = kind
			q.alternatives = append(q.alternatives, alternative{story, append(comparisons, comparison{asPlayed, instead}), *first, orders})
		}
		foreseen := comparison{asPlanned, asForeseen(asked, side, story.Other)}
		switch {
		case shown == rivals:
			add(ShownOrder)
			continue
		case shown > 0:
			add(ShownOrder, foreseen)
		case skillTells:
			add(SecretOrder, foreseen)
		}
		if rivals > 1 {
			add(Guess)
		}
	}
}

// addWorseOrders adds the other orders of the side that gained ground, if it chose who would rest. Any other pairing is its rival's guess too.
func (q *Inquiry) addWorseOrders(round *orderRound) {
	side, first := q.sound.Side.Rival(), &round.asked[0]
	if len(first.Standing(side)) <= len(first.Standing(side.Rival())) {
		return
	}
	turn := round.turnOf(side)
	story := q.storyOf(GoodOrder, &round.asked[turn], round.index+turn)
	_, asPlayed := round.inHindsight(turn, story.Played)
	for _, story.Other = range bot.Orders(first, side) {
		if story.Other != story.Played {
			orders, instead := round.inHindsight(turn, story.Other)
			q.alternatives = append(q.alternatives, alternative{story, []comparison{{instead, asPlayed}}, *first, orders})
		}
	}
}
