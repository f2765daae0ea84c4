package review

import (
	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
)

// maxEndgame is the most positions that an endgame may take. It is solved
// without a pause, so this must fit well within a frame.
const maxEndgame = 2000

// An endgame finds the exact value of a small position under secret orders.
//
// Either side can make every pairing equally likely by shuffling, so the value
// of a round is the mean over its pairings, with the best choice of who rests.
// That stops being exact when upgrades come between two duels, for then their
// sequence matters too.
type endgame struct {
	visited, limit int
	abandoned      bool
}

// solve returns Team 1's chance, which means nothing if the endgame is abandoned.
func (e *endgame) solve(p *position) float64 {
	m := &p.match
	if winner, over := m.Winner(); over {
		return certain(winner).Value
	}
	side, duels := larger(m)
	e.visited++
	switch next := m.Next(); {
	case e.visited > e.limit, next.Phase == duel.Ordering && duels > 1 && m.Rules().HasUpgrades():
		e.abandoned = true
		return 0
	case next.Phase == duel.Upgrading:
		const upgradeOptions = 4
		return e.best(next.Side, m.AppendChoices(make([]duel.Choice, 0, upgradeOptions)), func(c duel.Choice) float64 { return e.after(m, c) })
	case p.hasOrder():
		return e.overPairings(m, side, p.order)
	}
	return e.best(side, fieldings(m), func(order duel.Choice) float64 { return e.overPairings(m, side, order) })
}

// best returns the value of the option that suits a side most.
func (e *endgame) best(side duel.Side, options []duel.Choice, value func(duel.Choice) float64) float64 {
	var best Chance
	for i := 0; i < len(options) && best.Value < 1 && !e.abandoned; i++ {
		best.Value = max(best.Value, Chance{Value: value(options[i])}.seenBy(side).Value)
	}
	return best.seenBy(side).Value
}

// overPairings returns the mean value of a side's order against all of its rival's.
func (e *endgame) overPairings(m *duel.Match, side duel.Side, order duel.Choice) float64 {
	var both [2]duel.Choice
	both[side] = order
	replies := bot.Orders(m, side.Rival())
	e.visited += len(replies) // listing an order takes as long as playing one
	first, sum := m.Next().Side, 0.0
	for i := 0; i < len(replies) && !e.abandoned; i++ {
		both[side.Rival()] = replies[i]
		sum += e.after(m, both[first], both[first.Rival()])
	}
	return sum / float64(len(replies))
}

func (e *endgame) after(m *duel.Match, choices ...duel.Choice) float64 {
	next := position{match: *m}
	for _, c := range choices {
		advance(&next.match, c)
	}
	return e.solve(&next)
}
