package review

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
)

// noteLineups is [round.noteOrders] with powers, when each side's order is a choice.
func (r *round) noteLineups(orders [2]duel.Choice, known ratings) {
	m := &r.start.match
	for side := range duel.Side(2) {
		r.ordered = append(r.ordered, known.of(position{*m, orders[side]}))
		if others := otherLineups(m, side, orders[side]); len(others) > 0 {
			r.noteOrder(side, orders[side], others)
		}
	}
}

// otherLineups returns the orders worth comparing with the one played, since their merit can be
// told: one for each power that it left idle, and one for each other way to choose who rests.
func otherLineups(m *duel.Match, side duel.Side, played duel.Choice) []duel.Choice {
	type merit struct {
		power   duel.Cue
		resting duel.Choice
	}
	var merits []merit // a map alone would give them in no fixed sequence
	orders := map[merit][]duel.Choice{}
	note := func(of merit, order duel.Choice) {
		if orders[of] == nil {
			merits = append(merits, of)
		}
		orders[of] = append(orders[of], order)
	}
	_, duels := larger(m)
	for _, order := range bot.Orders(m, side) {
		for _, cue := range missedCues(m, order, played) {
			note(merit{power: duel.Cue{Power: cue.Power, Owner: cue.Owner}}, order)
		}
		if _, differs := spared(order, played, duels); differs {
			resting := slices.Sorted(slices.Values(order.Fighters()[duels:]))
			note(merit{resting: duel.Order(resting...)}, order)
		}
	}
	var others []duel.Choice
	for _, of := range merits {
		if best := bot.LineUp(m, orders[of], played); !slices.Contains(others, best) {
			others = append(others, best)
		}
	}
	return others
}

// missedCues returns the powers that one order turns on, and the played one leaves idle.
func missedCues(m *duel.Match, order, played duel.Choice) []duel.Cue {
	had := m.Cues(played.Fighters())
	return slices.DeleteFunc(m.Cues(order.Fighters()), func(cue duel.Cue) bool {
		return slices.ContainsFunc(had, func(c duel.Cue) bool { return c.Owner == cue.Owner && c.Power == cue.Power })
	})
}

// beforeLuck rates the round with what its orders chose, but not with whom they
// happened to pair. With powers, each order multiplies the odds by what it does alone.
func (r *round) beforeLuck() *rating {
	if r.ordered == nil {
		return r.fielded
	}
	odds := func(of *rating) float64 { return of.chance.Value / (1 - of.chance.Value) }
	one, two := r.ordered[duel.Team1], r.ordered[duel.Team2]
	both := odds(one) * odds(two) / odds(r.start)
	return &rating{chance: estimate(both / (1 + both)), variance: one.variance + two.variance + r.start.variance}
}
